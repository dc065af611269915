/** Small counts skip `Intl`, whose first use stalls a slow phone. */
export const formatCount = (count: number): string => (count < 1000 ? String(count) : count.toLocaleString('en'));

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** Quotes outside text in a message, cut short so that it cannot crowd out the rest. */
export function quote(text: string): string {
  const characters = [...text.slice(0, 60)];
  return `“${characters.slice(0, 24).join('')}${characters.length > 24 ? '…' : ''}”`;
}
