import { range } from '@/lib/shared/lists';
import { createRandom, type Random, sample } from '@/lib/shared/random';
import { cacheByShape, shapeKeyOf } from './board-link';
import { solutionCount } from './elimination';
import { type Board, boardSolvedBy, lightsPerPress, type Shape, switchesOf } from './rules';
import { requireSolution } from './solver';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export type Bands = Record<Difficulty, { least: number; most: number }>;

/** Roughly how many cell updates a search may spend, so that the boards with most solutions get fewest tries. */
const SEARCH_BUDGET = 20_000_000;
const MOST_TRIES = 3000;

/**
 * The plain 5×5's bands of par are 3–6, 7–10 and 11–15. Easy never goes past six presses, nor covers the lights more
 * thickly than six do there, so that each press can be picked out by eye. Hard ends at the highest par found.
 */
export function bandsOf(shape: Shape): Bands {
  const highest = longestKnown(shape).length;
  const scale = highest / 15;
  const room = switchesOf(shape).length / 5 / lightsPerPress(shape);
  const easy = Math.max(1, Math.round(6 * Math.min(1, scale, room)));
  const medium = Math.max(easy, Math.round(10 * Math.min(scale, Math.sqrt(scale))));
  // Where hardly any par is possible, bands overlap.
  return {
    easy: { least: Math.ceil(easy / 2), most: easy },
    medium: { least: Math.min(easy + 1, medium), most: medium },
    hard: { least: Math.min(medium + 1, highest), most: highest },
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

const longestKnown = cacheByShape((shape) => searchForLongSolution(shape, Infinity, createRandom(shapeKeyOf(shape))));

/** Climbs from a random board by presses that raise its par, and now and then steps down to leave a low summit. */
function searchForLongSolution(shape: Shape, enough: number, random: Random): number[] {
  const cells = switchesOf(shape);
  const size = cells.length;
  const pressEach = (times: () => number): number[] => cells.flatMap((cell) => range(times()).map(() => cell));
  const solutions = solutionCount(shape);
  if (solutions === 1) return pressEach(() => shape.states - 1);

  const shorten = (presses: number[]): number[] => requireSolution(boardSolvedBy(shape, presses));
  let current = shorten(pressEach(() => random(shape.states)));
  let best = current;
  const tries = Math.min(MOST_TRIES, SEARCH_BUDGET / (size * (solutions + 3 * size)));
  for (let tried = 0; tried < tries && best.length < enough; tried++) {
    const next = shorten([...current, cells[random(size)]]);
    if (next.length >= current.length || random(12) === 0) current = next;
    if (current.length > best.length) best = current;
  }
  return best;
}
