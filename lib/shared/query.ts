import { accept, type Parsed, refuse } from './parsed';
import { quote } from './words';

export type Query<Name extends string> = Partial<Record<Name, string>>;

const MAX_LENGTH = 4000;
export const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
export const DASHES = /[\u2010-\u2015\u2212]/g;
/** What a sentence, a quotation or chat formatting leaves around a link. */
const WRAPPING = /^[\s"'“”‘’«»<([*_~`]+|[\s"'“”‘’«»>)\]}*_~`.,;:!?/\\|。]+$/g;

/**
 * Reads the named parameters of a link, in lower case, undoing what chat apps, mail and fingers do to them.
 * Other parameters are trackers' and are ignored, unless one looks like a slip for a name of ours.
 */
export function parseQuery<Name extends string>(search: string, names: readonly Name[]): Parsed<Query<Name>> {
  if (search.length > MAX_LENGTH) return refuse('This link is too long to be one of ours.');
  const query: Query<Name> = {};
  for (const [key, value] of parameters(search)) {
    const name = names.find((known) => known === key);
    if (name) {
      if (name in query && query[name] !== value) {
        return refuse(`This link gives ${quote(name)} twice, with different values.`);
      }
      query[name] = value;
    } else {
      const meant = names.find((known) => isTypoOf(key, known));
      if (meant) return refuse(`This link says ${quote(key)} where it should probably say ${quote(meant)}.`);
    }
  }
  return accept(query);
}

function parameters(search: string): [string, string][] {
  const query = search.split('#')[0];
  // With no `=` left, the whole query has been escaped once too often.
  return (query.includes('=') ? query : decode(query))
    .replace(/&(amp(;|%3b))+/gi, '&')
    .replace(/%26(?=[a-z]+(=|%3d))/gi, (escaped, _, at: number, whole: string) =>
      // A tracker's value may hold a whole escaped link, whose parameters are not ours.
      /%3f|%2f/i.test(whole.slice(whole.lastIndexOf('&', at) + 1, at)) ? escaped : '&',
    )
    .split(/[?&]|;(?=\w+=)/)
    .map((pair): [string, string] => {
      const [key, ...value] = decode(pair.replaceAll('+', ' ')).split('=');
      return [tidy(key), tidy(value.join('='))];
    });
}

/** Unlike `decodeURIComponent`, it never throws. */
export const decodeOnce = (escaped: string): string => new URLSearchParams(`x=${escaped}`).get('x') ?? escaped;

function decode(text: string): string {
  return text.replace(/(%(25)*[\da-f]{2})+/gi, (run) => decodeOnce(run.replace(/%(25)+(?=[\da-f]{2})/gi, '%')));
}

export function tidy(text: string): string {
  return text.normalize('NFKC').replace(INVISIBLE, '').replace(DASHES, '-').replace(WRAPPING, '').toLowerCase();
}

/** One letter added, dropped, changed or swapped with the next. */
function isTypoOf(typed: string, name: string): boolean {
  let same = 0;
  while (same < name.length && typed[same] === name[same]) same++;
  const [a, b] = [typed.slice(same), name.slice(same)];
  return a.slice(1) === b || a === b.slice(1) || a.slice(1) === b.slice(1) || a === b[1] + b[0] + b.slice(2);
}

export function parseFlag(name: string, text: string | undefined): Parsed<boolean> {
  if (text === undefined || /^(0|false|no|off)$/.test(text)) return accept(false);
  if (/^(1|true|yes|on)$/.test(text)) return accept(true);
  return refuse(`In this link, ${quote(name)} must be 1 or 0, not ${quote(text)}.`);
}

export function parseWhole(name: string, text: string, least: number, most?: number): Parsed<number> {
  const number = /^\d+$/.test(text) ? Number(text) : NaN;
  if (number >= least && number <= (most ?? Number.MAX_SAFE_INTEGER)) return accept(number);
  const bounds = most === undefined ? `of ${least} or more` : `from ${least} to ${most}`;
  return refuse(`In this link, ${quote(name)} must be a whole number ${bounds}, not ${quote(text)}.`);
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
  // Otherwise it would open another game after a reload, or for the friend it is shared with.
  const reread = parseQuery(formatQuery({ seed: text }), ['seed']);
  if (reread.ok && reread.value.seed === text) return accept(text);
  return refuse(`The seed in this link, ${quote(text)}, has signs that would not survive being shared.`);
}
