// Words that several games need.
import { type Message, msg } from './messages';
import type { Translator } from './translator';

/** A number on its own, with the language's separator for thousands. In a sentence, write `{count, number}`. */
export const describeCount = (count: number): Message => msg('{count, number}', { count });

/** Quotes text from a link or a paste in a message. It is cut short, so that a long one cannot crowd out the rest. */
export function quote(text: string): Message {
  const characters = [...text.slice(0, 60)];
  // Translators: Use your language's quotation marks. The text comes from a link or a paste, in any script.
  return msg('“{text}”', { text: characters.slice(0, 24).join('') + (characters.length > 24 ? '…' : '') });
}

/** For a label that has been worded already, and that also appears in the middle of a sentence. */
export const capitalise = (text: string): string => text.replace(/^./, (initial) => initial.toUpperCase());

/** How a score did against the `beat` of a friend's link. A positive `lead` is better, whichever way a game counts. */
export function describeChallenge(beat: number, lead: number): Message {
  if (lead === 0) return msg('You matched your friend’s {score}.', { score: beat });
  if (lead > 0) return msg('You beat your friend’s {score}!', { score: beat });
  return msg('Your friend’s {score} still wins.', { score: beat });
}

/** The title of a browser's tab or of a link preview. The front page has no name of its own. */
export const pageTitleOf = (t: Translator, name?: Message): string => (name ? `${t(name)} · Switches` : 'Switches');
