/** A count under 1,000 needs no separator, so it avoids `Intl`, whose first use stalls a slow phone. */
export const formatCount = (count: number): string => (count < 1000 ? String(count) : count.toLocaleString('en'));

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** Gives words such as “1, 2 and 3”. */
export const formatList = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);

/** Quotes text from a link or a paste in a message. It is cut short, so that a long one cannot crowd out the rest. */
export function quote(text: string): string {
  const characters = [...text.slice(0, 60)];
  return `“${characters.slice(0, 24).join('')}${characters.length > 24 ? '…' : ''}”`;
}

export const capitalise = (text: string): string => text.replace(/^./, (initial) => initial.toUpperCase());

/** How a score did against the `beat` of a friend's link. A positive `lead` is better, whichever way a game counts. */
export function describeChallenge(beat: number, lead: number): string {
  if (lead === 0) return `You matched your friend’s ${beat}.`;
  return lead > 0 ? `You beat your friend’s ${beat}!` : `Your friend’s ${beat} still wins.`;
}
