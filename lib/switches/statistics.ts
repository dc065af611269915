import { lowest, sum } from '@/lib/shared/lists';
import { type Message, msg, verbatim } from '@/lib/shared/messages';
import type { SwitchesResult } from './definition';
import { chapterOf, PATH } from './path';
import { starsFor } from './rules';

/** Returns the most stars earned for each key, such as a level or a date. A puzzle won only with help has 0. */
export function starsBy<Key>(
  results: readonly SwitchesResult[],
  keyOf: (result: SwitchesResult) => Key | undefined,
): Map<Key, number> {
  const stars = new Map<Key, number>();
  for (const result of results) {
    const key = keyOf(result);
    const earned = result.helped ? 0 : starsFor(result.presses, result.par);
    if (key !== undefined) stars.set(key, Math.max(stars.get(key) ?? 0, earned));
  }
  return stars;
}

const BARS: [label: Message, most: number][] = [
  [msg('Par'), 0],
  [verbatim('+1–2'), 2],
  [verbatim('+3–4'), 4],
  [verbatim('+5–8'), 8],
  [verbatim('+9–16'), 16],
  [verbatim('+17…'), Infinity],
];

/** Counts the wins without help by how many presses over par they took. The first bar is the wins at par. */
export function pressesOverPar(results: readonly SwitchesResult[]): { label: Message; count: number }[] {
  const bars = BARS.map(([label]) => ({ label, count: 0 }));
  for (const { helped, presses, par } of results) {
    if (!helped) bars[BARS.findIndex(([, most]) => presses - par <= most)].count++;
  }
  return bars;
}

/** Returns the first level of the path that has not been won, or undefined once they all have. */
export function nextLevel(results: readonly SwitchesResult[]): number | undefined {
  const won = new Set(results.map(({ level }) => level));
  return PATH.find((level) => !won.has(level));
}

export const starsOfLevels = (stars: ReadonlyMap<number, number>, levels: readonly number[]): number =>
  sum(levels.map((level) => stars.get(level) ?? 0));

/**
 * Returns the words for a win that ends a chapter, or undefined for any other. A win ends a chapter if it is of the
 * chapter's last level, or of the only level in it that had not been won.
 */
export function describeChapterEnd(results: readonly SwitchesResult[], level: number): Message | undefined {
  const { name: chapter, levels } = chapterOf(level);
  // A map keeps its keys in the order that they were added, so these levels are in the order of their first wins.
  const won = [...starsBy(results, (result) => result.level).keys()].filter((other) => levels.includes(other));
  const isLast = level === levels.at(-1);
  if (won.length < levels.length) return isLast ? msg('This is the end of “{chapter}”!', { chapter }) : undefined;
  return isLast || level === won.at(-1) ? msg('You won all of “{chapter}”!', { chapter }) : undefined;
}

export function bestPresses(results: readonly SwitchesResult[]): number | undefined {
  return lowest(results.filter(({ helped }) => !helped).map(({ presses }) => presses));
}
