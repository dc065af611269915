import { range } from '@/lib/shared/lists';
import { BOTTOM_ROWS, bottomAfterChase, nextChase, solveByChasing, withoutPairs } from './chase';
import { type Board, boardSolvedBy, isLit, PLAIN, pressAll } from './rules';
import { parOf } from './solver';

export interface Advice {
  text: string;
  /** What to press next. */
  cells: number[];
  /** The player should find the cells; they get dots only on request. */
  unaided?: boolean;
  /** The line of the bottom-row table to look at. */
  bottomRow?: string;
  passed?: boolean;
}

export interface Lesson {
  id: string;
  title: string;
  start: Board;
  aid?: 'table' | 'patterns';
  /** `pattern` is the quiet pattern that the player has chosen, in the lesson that offers them. */
  advise: (start: Board, moves: readonly number[], pattern: readonly number[]) => Advice;
}

const [A, B, LAST] = [6, 8, 17];
const SCRIPT: [cell: number, text: string][] = [
  [A, 'Press the dotted switch. It flips itself and its four neighbours.'],
  [B, 'Now this one. The light between the two flips a second time.'],
  [A, 'Remember this picture. Now press the first switch again.'],
  [B, 'And the second one again.'],
  [B, 'Back at the start: two presses cancel. Now try the other order, right one first.'],
  [A, 'Then the left one.'],
  [LAST, 'The same picture: order does not matter. One more press wins.'],
];

function advisePairs(start: Board, moves: readonly number[]): Advice {
  if (isLit(pressAll(start, moves))) {
    return {
      text: 'Order does not matter and pairs cancel, so no switch ever needs a second press.',
      cells: [],
      passed: true,
    };
  }
  let step = 0;
  let strays: number[] = [];
  for (const cell of moves) {
    if (strays.length === 0 && cell === SCRIPT[step][0]) step++;
    else strays = withoutPairs([...strays, cell]);
  }
  if (strays.length > 0)
    return { text: 'That was another switch. No harm done: press it again to cancel it.', cells: strays };
  return { text: SCRIPT[step][1], cells: [SCRIPT[step][0]] };
}

function adviseChase(start: Board, moves: readonly number[]): Advice {
  const board = pressAll(start, moves);
  if (isLit(board))
    return { text: 'That is chasing. It lights every row but the last, on any board.', cells: [], passed: true };
  if (bottomAfterChase(board).includes('0')) {
    const cells = withoutPairs(moves).filter((cell) => cell < PLAIN.columns);
    return { text: 'A chase never presses in the top row. Press there again to cancel it.', cells };
  }
  const cells = nextChase(board);
  const row = Math.floor(cells[0] / PLAIN.columns);
  if (row === 1) return { text: 'Work down from the top. Press the switch under each dark light in row 1.', cells };
  if (row === 2) return { text: 'Row 1 is lit, and will stay so. Now press under each dark light in row 2.', cells };
  return { text: `On your own now: press under each dark light in row ${row}.`, cells, unaided: true };
}

function adviseBottomRow(start: Board, moves: readonly number[]): Advice {
  const board = pressAll(start, moves);
  if (isLit(board))
    return { text: 'Chase, look up, chase again: that solves every solvable 5×5.', cells: [], passed: true };
  const bottomRow = bottomAfterChase(board);
  const top = BOTTOM_ROWS.get(bottomRow);
  if (!top)
    return {
      text: 'Now chase down from the top. This time the bottom row comes out lit.',
      cells: nextChase(board),
      unaided: true,
    };
  const hasChased = range(moves.length + 1).some(
    (count) => nextChase(pressAll(start, moves.slice(0, count))).length === 0,
  );
  if (!hasChased)
    return { text: 'Chase first: from the top, press under each dark light.', cells: nextChase(board), unaided: true };
  const text = `The table gives the top switch for the bottom row that a chase leaves: press column ${top.map((cell) => cell + 1).join(' and ')} in row 1.`;
  return { text, cells: top, bottomRow };
}

function advisePar(start: Board, moves: readonly number[], pattern: readonly number[]): Advice {
  const chased = solveByChasing(start);
  const par = parOf(start);
  if (isLit(pressAll(start, moves))) {
    if (moves.length !== par)
      return {
        text: `Solved in ${moves.length}, but par is ${par}. Restart, and find the fewest dots first.`,
        cells: [],
      };
    return {
      text: `Par: ${par} presses, not ${chased.length}. One of these four choices always reaches it.`,
      cells: [],
      passed: true,
    };
  }
  const plan = withoutPairs([...chased, ...pattern]);
  const cells = withoutPairs([...plan, ...moves]);
  if (plan.length === par) return { text: `${par} dots: that is par. Press them, in any order.`, cells };
  if (pattern.length > 0)
    return { text: `That flips the dots to another solution, of ${plan.length}. Is there a shorter one?`, cells };
  const text = `Chasing takes ${chased.length} presses, or these ${plan.length} without pairs. Add a quiet pattern: its presses change nothing.`;
  return { text, cells };
}

export const LESSONS: Lesson[] = [
  { id: 'pairs', title: 'Order and pairs', start: boardSolvedBy(PLAIN, [A, B, LAST]), advise: advisePairs },
  { id: 'chase', title: 'Chase the lights', start: boardSolvedBy(PLAIN, [6, 8, 12, 15, 19, 22]), advise: adviseChase },
  {
    id: 'bottom-row',
    title: 'The bottom row',
    start: boardSolvedBy(PLAIN, [0, 5, 12]),
    aid: 'table',
    advise: adviseBottomRow,
  },
  {
    id: 'par',
    title: 'Reach par',
    start: boardSolvedBy(PLAIN, [0, 4, 10, 14, 22]),
    aid: 'patterns',
    advise: advisePar,
  },
];
