import { range } from '@/lib/shared/lists';
import { createRandom, type Random, sample } from '@/lib/shared/random';
import { describeShape } from './describe';
import { eliminate } from './elimination';
import { type Board, boardSolvedBy, cellCount, cellsOf, type Shape } from './rules';
import { shortestSolution } from './solver';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export type Bands = Record<Difficulty, { least: number; most: number }>;

/** Roughly how many cell updates a search may spend, so that the boards with most solutions get fewest tries. */
const SEARCH_BUDGET = 20_000_000;
const MOST_TRIES = 3000;

/** The plain 5×5's bands of par (3–6, 7–10 and 11–15), scaled to the highest par found for this shape. */
export function bandsOf(shape: Shape): Bands {
  const reach = longestKnown(shape).length;
  const [least, easy, medium] = [3, 6, 10].map((par) => Math.max(1, Math.round((par * reach) / 15)));
  return {
    easy: { least, most: easy },
    medium: { least: easy + 1, most: medium },
    hard: { least: medium + 1, most: reach },
  };
}

export function difficultyOf(shape: Shape, par: number): Difficulty {
  const bands = bandsOf(shape);
  return DIFFICULTIES.find((difficulty) => par <= bands[difficulty].most) ?? 'hard';
}

/**
 * Picks each par of the band equally often. Any part of a shortest solution is itself a shortest solution (a shorter
 * one could replace it), so `par` presses taken from a long enough one give a board of exactly that par.
 */
export function generateBoard(shape: Shape, difficulty: Difficulty, random: Random): Board {
  const { least, most } = bandsOf(shape)[difficulty];
  const par = least + random(most - least + 1);
  const found = searchForLongSolution(shape, par, random);
  return boardSolvedBy(shape, sample(random, found.length >= par ? found : longestKnown(shape), par));
}

const longest = new Map<string, number[]>();

function longestKnown(shape: Shape): number[] {
  const name = describeShape(shape);
  const solution = longest.get(name) ?? searchForLongSolution(shape, Infinity, createRandom(name));
  longest.set(name, solution);
  return solution;
}

/** Climbs from a random board by presses that raise its par, and now and then steps down to leave a low summit. */
function searchForLongSolution(shape: Shape, enough: number, random: Random): number[] {
  const size = cellCount(shape);
  const everyPress = range(size * (shape.states - 1)).map((press) => press % size);
  const solutions = shape.states ** eliminate(shape).quiet.length;
  if (solutions === 1) return everyPress;

  const shorten = (presses: number[]): number[] => shortestSolution(boardSolvedBy(shape, presses)) ?? [];
  let current = shorten(cellsOf(range(size).map(() => random(shape.states))));
  let best = current;
  const tries = Math.min(MOST_TRIES, SEARCH_BUDGET / (size * (solutions + 3 * size)));
  for (let tried = 0; tried < tries && best.length < enough; tried++) {
    const next = shorten([...current, random(size)]);
    if (next.length >= current.length || random(12) === 0) current = next;
    if (current.length > best.length) best = current;
  }
  return best;
}
