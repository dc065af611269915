import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { english } from '@/lib/shared/english';
import { cellAt } from '@/lib/shared/grid';
import { range } from '@/lib/shared/lists';
import { knownBoard } from '@/lib/switches/board-link';
import { solveByChasing } from '@/lib/switches/chase';
import { switches } from '@/lib/switches/definition';
import { describeRule } from '@/lib/switches/describe';
import { boardOf, goForPar, goForParDots, restart } from '@/lib/switches/game';
import { dailyPuzzle } from '@/lib/switches/puzzle';
import { fewQuietPatterns } from '@/lib/switches/quiet';
import { reasonFor } from '@/lib/switches/reason';
import { affectedCells, boardSolvedBy, isLit, PLAIN, pressAll } from '@/lib/switches/rules';
import { shareText } from '@/lib/switches/share';
import { parOf, shortestSolution } from '@/lib/switches/solver';
import { ATTEMPT, cellsOn, CROSS, CROSS_SOLUTION, gameOn, solvableBoard } from './support';

const pencilled = (won) => ({ ...won, ...goForPar(won, { ...ATTEMPT, id: 'b' }) });

describe('going for par', () => {
  it('reaches par from any chase, under one of the quiet patterns', () => {
    fc.assert(
      fc.property(cellsOn(PLAIN), (cells) => {
        const start = boardSolvedBy(PLAIN, cells);
        const game = pencilled(gameOn(start, solveByChasing(start)));
        const counts = fewQuietPatterns(PLAIN).map(
          (pattern) => goForParDots({ ...game, pencil: { ...game.pencil, pattern } }).length,
        );
        expect(Math.min(...counts)).toBe(parOf(start));
      }),
    );
  });

  it('leaves dots that win, on any shape and after any slips', () => {
    fc.assert(
      fc.property(
        solvableBoard.chain((board) => fc.tuple(fc.constant(board), cellsOn(board))),
        ([start, moves]) => {
          const game = { ...pencilled(gameOn(start, shortestSolution(start))), moves };
          expect(isLit(pressAll(boardOf(game), goForParDots(game)))).toBe(true);
        },
      ),
    );
  });

  it('is help only after a helped win, and outlasts a Restart but not a win', () => {
    const won = gameOn(CROSS, [0, 0, ...CROSS_SOLUTION]);
    const helped = { ...won, attempt: { ...ATTEMPT, helped: true } };
    expect([won, helped].map((game) => pencilled(game).attempt.helped)).toEqual([false, true]);
    const after = (moves) => goForParDots({ ...pencilled(won), ...restart({ ...pencilled(won), moves }, ATTEMPT) });
    expect([after([1]), after(CROSS_SOLUTION)]).toEqual([CROSS_SOLUTION, []]);
  });

  it('refuses a save whose pencil marks are no solution', () => {
    const data = { attempt: ATTEMPT, moves: [], undone: [], pencil: { presses: CROSS_SOLUTION, pattern: [0] } };
    expect(english(switches.parse(data, 'board=cross', 1).error)).toMatch(/pencil/);
  });

  it('offers no patterns where there are too many to try', () => {
    const counts = [3, 4, 5, 9].map((side) => fewQuietPatterns({ ...PLAIN, rows: side, columns: side })?.length);
    expect(counts).toEqual([1, 16, 4, undefined]);
  });
});

describe('the reason for a hint', () => {
  const wordedReason = (board, solution, moves) => {
    const reason = reasonFor(board, solution, moves);
    return reason && english(reason);
  };

  it.each([
    [[12], [], 'It turns the last lights on.'],
    [[7, 20], [], 'No other press is left to change the dark light above it.'],
    [[7, 20], [7], 'It takes back what you pressed there.'],
    [[2, 20], [], undefined],
  ])('for %j after %j', (solution, moves, reason) => {
    expect(wordedReason(boardSolvedBy(PLAIN, solution), solution, moves)).toBe(reason);
  });

  it('names the light that another press shape leaves no other way to', () => {
    const board = boardSolvedBy({ ...PLAIN, press: 'knight' }, [11, 24]);
    expect(wordedReason(board, [11, 24], [])).toBe(
      'No other press is left to change the dark light in row 1, column 1.',
    );
  });

  it('follows the wires into a light, and not those out of it', () => {
    // Light 1 changes only lights 1 and 2, but light 3 changes both of those too.
    expect(wordedReason(knownBoard('wired-110', { wires: '1.2-2-1.2.3' }), [0, 2], [])).toBeUndefined();
  });

  it('blames a light only when it is unlit and no later press reaches it', () => {
    fc.assert(
      fc.property(solvableBoard, (board) => {
        const solution = shortestSolution(board);
        const reason = solution.length > 1 ? wordedReason(board, solution, []) : undefined;
        if (!reason) return;
        const [, row, column] = /row (\d+), column (\d+)/.exec(reason) ?? [];
        const near = reason.includes('above') ? solution[0] - board.columns : solution[0];
        const blamed = row ? cellAt(board, { row: row - 1, column: column - 1 }) : near;
        expect(board.lights[blamed]).toBeLessThan(board.states - 1);
        expect(new Set(solution.filter((cell) => affectedCells(board, cell).includes(blamed))).size).toBe(1);
      }),
      { numRuns: 300 },
    );
  });
});

it('puts every rule of a board into words', () => {
  expect(english(describeRule({ ...PLAIN, states: 3, wrap: true }))).toBe(
    'A press changes a light and the ones next to it. They go from dark to half to lit. It works across the edges too.',
  );
});

it('shares a daily with its streak and a short row of squares', () => {
  const puzzle = dailyPuzzle('classic', '2027-01-12');
  const solution = shortestSolution(puzzle.start);
  const stray = range(25).find((cell) => parOf(pressAll(puzzle.start, [cell])) > 6);
  const text = (strays) => {
    const moves = [...Array(strays).fill(stray), ...solution];
    return english(shareText(puzzle, 6, { first: { presses: moves.length, helped: false, moves } }, 3));
  };
  expect(text(2)).toBe(
    'Switches · Classic Daily · 12 Jan 2027\n8 presses, par 6 ⭐⭐\n⬜🟪🟪🟪🟪🟪🟪🟪\n🔥 3-day streak',
  );
  expect(text(30).split('\n')[2]).toBe(`${'⬜🟪'.repeat(10)} +16`);
});
