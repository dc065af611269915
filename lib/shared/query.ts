import { accept, type Parsed, refuse } from './parsed';
import { quote } from './words';

/** The parameters that a link gave, by name. */
export type Query<Name extends string> = Partial<Record<Name, string>>;

/** The longest link of ours is a board of 100 lights that are all wired to each other. */
export const MAX_QUERY_LENGTH = 32_000;
/** Characters of no width, such as soft hyphens and marks of direction, which chat apps slip into text. */
export const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
export const DASHES = /[\u2010-\u2015\u2212]/g;
/** The punctuation that a sentence, a quotation or chat formatting leaves at either end of a link. */
const OPENING = /[\s"'“”‘’«»<([*_~`]/.source;
const CLOSING = /[\s"'“”‘’«»>)\]}*_~`.,;:!?/\\|。]/.source;
/** The look behind stops a long run of punctuation from being searched again from each of its signs. */
const WRAPPING = new RegExp(`^${OPENING}+|(?<!${CLOSING})${CLOSING}+$`, 'g');

/**
 * Reads the named parameters of a link, in lower case, and undoes what chat apps, mail and retyping do to them. Any
 * other parameter is taken for a tracker's, and ignored. But one that looks like a typo of one of our names is refused,
 * because ignoring it would open a different game from the one that was meant.
 */
export function parseQuery<Name extends string>(search: string, names: readonly Name[]): Parsed<Query<Name>> {
  if (search.length > MAX_QUERY_LENGTH) return refuse('This link is too long to be one of ours.');
  const query: Query<Name> = {};
  for (const [key, value] of parametersOf(search)) {
    const name = names.find((known) => known === key);
    if (name) {
      if (name in query && query[name] !== value) {
        return refuse('This link gives {name} twice, with different values.', { name: quote(name) });
      }
      query[name] = value;
    } else {
      const meant = names.find((known) => isTypoOf(key, known));
      if (meant) {
        return refuse('This link says {typed} where it should probably say {meant}.', {
          typed: quote(key),
          meant: quote(meant),
        });
      }
    }
  }
  return accept(query);
}

/** Every name and value of a link, in order, made plain as `parseQuery` describes. */
export function parametersOf(search: string): [string, string][] {
  const [written] = search.split('#');
  // A query with no `=` left in it has been escaped once too often.
  const query = written.includes('=') ? written : decode(written);
  return restoreAmpersands(query)
    .split(/[?&]|;(?=\w+=)/)
    .map((pair): [string, string] => {
      const [key, ...value] = decode(pair.replaceAll('+', ' ')).split('=');
      return [tidy(key), tidy(value.join('='))];
    });
}

/** Turns `&amp;`, and a `%26` that comes before a parameter, back into `&`. */
function restoreAmpersands(query: string): string {
  const unescaped = query.replace(/&(amp(;|%3b))+/gi, '&');
  return unescaped.replace(/%26(?=[a-z]+(=|%3d))/gi, (escaped, _, index: number) => {
    // A tracker's value may hold a whole escaped link. That link's parameters are not ours, so they stay escaped.
    const parameterSoFar = unescaped.slice(unescaped.lastIndexOf('&', index) + 1, index);
    const isInsideLink = /%3f|%2f/i.test(parameterSoFar);
    return isInsideLink ? escaped : '&';
  });
}

/** Undoes one round of percent escapes. Unlike `decodeURIComponent`, it never throws. */
export const decodeOnce = (escaped: string): string => new URLSearchParams(`x=${escaped}`).get('x') ?? escaped;

/** Undoes percent escapes however many times they were applied, so that `%253D` and `%3D` both become `=`. */
function decode(text: string): string {
  return text.replace(/(%(25)*[\da-f]{2})+/gi, (run) => decodeOnce(run.replace(/%(25)+(?=[\da-f]{2})/gi, '%')));
}

/** Makes text plain and lower case, and strips the punctuation from its ends. */
export function tidy(text: string): string {
  return text.normalize('NFKC').replace(INVISIBLE, '').replace(DASHES, '-').replace(WRAPPING, '').toLowerCase();
}

/** Whether `typed` is `name` with one letter added, dropped, changed or swapped with the next. */
function isTypoOf(typed: string, name: string): boolean {
  let same = 0;
  while (same < name.length && typed[same] === name[same]) same++;
  const [typedRest, nameRest] = [typed.slice(same), name.slice(same)];
  const isAdded = typedRest.slice(1) === nameRest;
  const isDropped = typedRest === nameRest.slice(1);
  const isChanged = typedRest.slice(1) === nameRest.slice(1);
  const isSwapped = typedRest === nameRest[1] + nameRest[0] + nameRest.slice(2);
  return isAdded || isDropped || isChanged || isSwapped;
}

export function parseFlag(name: string, text: string | undefined): Parsed<boolean> {
  if (text === undefined || /^(0|false|no|off)$/.test(text)) return accept(false);
  if (/^(1|true|yes|on)$/.test(text)) return accept(true);
  return refuse('In this link, {name} must be 1 or 0, not {text}.', { name: quote(name), text: quote(text) });
}

export function parseWhole(name: string, text: string, least: number, most?: number): Parsed<number> {
  const number = /^\d+$/.test(text) ? Number(text) : NaN;
  if (number >= least && number <= (most ?? Number.MAX_SAFE_INTEGER)) return accept(number);
  const values = { name: quote(name), text: quote(text), least };
  return most === undefined
    ? refuse('In this link, {name} must be a whole number of {least} or more, not {text}.', values)
    : refuse('In this link, {name} must be a whole number from {least} to {most}, not {text}.', { ...values, most });
}

/** Leaves out whatever is undefined or false, and writes true as 1. */
export function formatQuery(values: Record<string, string | number | boolean | undefined>): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(values)) {
    if (value !== undefined && value !== false) query.set(name, value === true ? '1' : String(value));
  }
  return query.toString();
}

export function parseSeed(text: string): Parsed<string> {
  if (text === '') return refuse('The seed in this link is empty. The link may have been cut short.');
  if (text.length > 200) return refuse('The seed in this link is longer than 200 characters.');
  // The seed must read back the same once it has been written into a link. Otherwise a reload, or the friend that the
  // link is shared with, would get another game.
  const reread = parseQuery(formatQuery({ seed: text }), ['seed']);
  if (reread.ok && reread.value.seed === text) return accept(text);
  return refuse('The seed in this link, {seed}, has signs that would not survive being shared.', { seed: quote(text) });
}
