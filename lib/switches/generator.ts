import { range } from '@/lib/shared/lists';
import { createRandom, type Random, sample } from '@/lib/shared/random';
import { cacheByShape, shapeKeyOf } from './board-link';
import { solutionCount } from './elimination';
import { type Board, boardSolvedBy, lightsPerPress, pressableCells, type Shape, switchesOf } from './rules';
import { requireSolution } from './solver';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The range of par for each difficulty. */
export type Bands = Record<Difficulty, { least: number; most: number }>;

/** Roughly how many cell updates a search may spend, so that the boards with most solutions get fewest tries. */
const SEARCH_BUDGET = 20_000_000;
const MOST_TRIES = 3000;

/**
 * Works out a shape's bands by scaling those of the plain 5×5, which are 3–6, 7–10 and 11–15.
 *
 * Easy never has more than six presses. It has fewer if they would cover the lights more densely than six do on the
 * 5×5, so that each press can still be picked out by eye. Hard ends at the highest par that a search has found.
 */
export function bandsOf(shape: Shape): Bands {
  const highest = highestParSolution(shape).length;
  const scale = highest / 15;
  // This is the number of lights divided by the number that one press changes, scaled to be 1 on the plain 5×5.
  const relativeRoom = switchesOf(shape).length / 5 / lightsPerPress(shape);
  const easy = Math.max(1, Math.round(6 * Math.min(1, scale, relativeRoom)));
  const medium = Math.max(easy, Math.round(10 * Math.min(scale, Math.sqrt(scale))));
  // A shape may have too few possible pars for three separate bands. Then `Math.min` lets the bands overlap.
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
 * Deals a board, with each par of the band equally likely. Any part of a shortest solution is itself a shortest
 * solution, because a shorter one could otherwise take its place. So `par` presses that are taken from a long enough
 * shortest solution give a board of exactly that par.
 */
export function generateBoard(shape: Shape, difficulty: Difficulty, random: Random): Board {
  const { least, most } = bandsOf(shape)[difficulty];
  const par = least + random(most - least + 1);
  const found = searchForLongSolution(shape, par, random);
  const longSolution = found.length >= par ? found : highestParSolution(shape);
  return boardSolvedBy(shape, sample(random, longSolution, par));
}

/** The shortest solution of the hardest board that the search finds. Its seed is the shape, so it never varies. */
const highestParSolution = cacheByShape((shape) =>
  searchForLongSolution(shape, Infinity, createRandom(shapeKeyOf(shape))),
);

/**
 * Searches for a board of at least `targetPar` by hill climbing, and returns the shortest solution of the best board
 * that it finds. It starts from a random board and tries random presses, keeping each that does not lower par. One time
 * in twelve it keeps one that does, so that it can escape a local maximum.
 */
function searchForLongSolution(shape: Shape, targetPar: number, random: Random): number[] {
  const cells = pressableCells(shape);
  const size = cells.length;
  const pressEach = (times: () => number): number[] => cells.flatMap((cell) => range(times()).map(() => cell));
  const solutions = solutionCount(shape);
  // With no quiet patterns every solution is the shortest, so the highest par comes from pressing every cell the most.
  if (solutions === 1) return pressEach(() => shape.states - 1);

  const shorten = (presses: number[]): number[] => requireSolution(boardSolvedBy(shape, presses));
  let current = shorten(pressEach(() => random(shape.states)));
  let best = current;
  const tries = Math.min(MOST_TRIES, SEARCH_BUDGET / (size * (solutions + 3 * size)));
  for (let tried = 0; tried < tries && best.length < targetPar; tried++) {
    const next = shorten([...current, cells[random(size)]]);
    if (next.length >= current.length || random(12) === 0) current = next;
    if (current.length > best.length) best = current;
  }
  return best;
}
