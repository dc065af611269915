import { lowest, sum } from '@/lib/shared/lists';
import type { SwitchesResult } from './definition';
import { CHAPTERS, LEVELS } from './levels';
import { starsFor } from './rules';

/** 0 stands for a puzzle that was completed only with help. */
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

const BARS: [label: string, most: number][] = [
  ['Par', 0],
  ['+1–2', 2],
  ['+3–4', 4],
  ['+5–8', 8],
  ['+9–16', 16],
  ['+17…', Infinity],
];

/** How many unhelped wins took how many presses over par. The first bar is wins at par. */
export function pressesOverPar(results: readonly SwitchesResult[]): { label: string; count: number }[] {
  const bars = BARS.map(([label]) => ({ label, count: 0 }));
  for (const { helped, presses, par } of results) {
    if (!helped) bars[BARS.findIndex(([, most]) => presses - par <= most)].count++;
  }
  return bars;
}

/** The first level not yet won after the one won last, or else before it. Undefined once all are won. */
export function nextLevel(results: readonly SwitchesResult[]): number | undefined {
  const won = results.flatMap(({ level }) => level ?? []);
  const open = LEVELS.map((_, index) => index + 1).filter((level) => !won.includes(level));
  return open.find((level) => level > (won.at(-1) ?? 0)) ?? open[0];
}

export const starsOfLevels = (stars: ReadonlyMap<number, number>, levels: readonly number[]): number =>
  sum(levels.map((level) => stars.get(level) ?? 0));

/** Words for a win that ends a chapter: of its last level, or of the last one that was left. */
export function describeChapterEnd(results: readonly SwitchesResult[], level: number): string | undefined {
  const chapter = CHAPTERS.find(({ levels }) => levels.includes(level));
  if (!chapter) return undefined;
  const { levels } = chapter;
  // In the order of their first wins.
  const won = [...starsBy(results, (result) => result.level).keys()].filter((other) => levels.includes(other));
  const isLast = level === levels.at(-1);
  if (won.length < levels.length) return isLast ? `End of “${chapter.name}”!` : undefined;
  return isLast || level === won.at(-1) ? `“${chapter.name}” complete!` : undefined;
}

export function bestPresses(results: readonly SwitchesResult[]): number | undefined {
  return lowest(results.filter(({ helped }) => !helped).map(({ presses }) => presses));
}
