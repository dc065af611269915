import { joinSentences, listOf, type Message, msg } from '@/lib/shared/messages';
import { BOTTOM_ROWS, bottomAfterChase, finishedChase, isInTopRow, nextChase, solveByChasing } from './chase';
import { type Board, boardSolvedBy, isLit, netPresses, PLAIN, pressAll, remainingPresses } from './rules';
import { requirePar } from './solver';

export interface Advice {
  text: Message;
  /** What to press next. */
  cells: number[];
  /** Whether the player should find the cells alone. They then get dots only after a press of Hint. */
  unaided?: boolean;
  /** The entry of the bottom-row table to highlight. */
  bottomRow?: string;
  passed?: boolean;
}

export interface Lesson {
  id: string;
  title: Message;
  start: Board;
  aid?: 'table' | 'patterns';
  /** `pattern` is the quiet pattern that the player has chosen, in the lesson that offers them. */
  advise: (start: Board, moves: readonly number[], pattern: readonly number[]) => Advice;
}

const [LEFT_CELL, RIGHT_CELL, LAST_CELL] = [6, 8, 17];
/** The steps of the first lesson. Each has the cell to press, and the words that are shown until it is pressed. */
const PAIRS_STEPS: [cell: number, text: Message][] = [
  [LEFT_CELL, msg('Press the dot. Five lights change: that one, and the four next to it.')],
  [RIGHT_CELL, msg('Press the new dot. Watch the light in between change back.')],
  [LEFT_CELL, msg('Look at this picture. Now press the first one again.')],
  [RIGHT_CELL, msg('Press the second one again, too.')],
  [RIGHT_CELL, msg('You are back at the start! Now try the other order. Press the right one first.')],
  [LEFT_CELL, msg('Now press the left one.')],
  [LAST_CELL, msg('It is the same picture as before. One more press wins.')],
];

const WRONG_PRESS_TEXT = msg('Oops, not that one. Press it again to take it back.');

const pass = (text: Message): Advice => ({ text, cells: [], passed: true });

function advisePairs(start: Board, moves: readonly number[]): Advice {
  if (isLit(pressAll(start, moves)))
    return pass(msg('Well done! You can press in any order. You never need to press a light twice.'));
  let step = 0;
  let wrongPresses: number[] = [];
  for (const cell of moves) {
    if (wrongPresses.length === 0 && cell === PAIRS_STEPS[step][0]) step++;
    else wrongPresses = netPresses(start, [...wrongPresses, cell]);
  }
  if (wrongPresses.length > 0) return { text: WRONG_PRESS_TEXT, cells: wrongPresses };
  return { text: PAIRS_STEPS[step][1], cells: [PAIRS_STEPS[step][0]] };
}

function adviseChase(start: Board, moves: readonly number[]): Advice {
  const board = pressAll(start, moves);
  if (isLit(board)) return pass(msg('Well done! That is called chasing. It always works until the last row.'));
  if (bottomAfterChase(board).includes('0')) {
    const cells = netPresses(start, moves).filter(isInTopRow);
    return { text: msg('Oops, not in the top row. Press there again to take it back.'), cells };
  }
  const cells = nextChase(board);
  const row = Math.floor(cells[0] / PLAIN.columns);
  if (row === 1) return { text: msg('Look at the top row. Press just under each dark light.'), cells };
  if (row === 2) return { text: msg('The top row is lit. Now press under each dark light in row 2.'), cells };
  return {
    text: msg('Now try it with no dots. Press under each dark light in row {row}.', { row }),
    cells,
    unaided: true,
  };
}

function adviseBottomRow(start: Board, moves: readonly number[]): Advice {
  const board = pressAll(start, moves);
  if (isLit(board)) return pass(msg('Well done! Chase, look in the table, chase again. That wins any 5×5 puzzle.'));
  const continueChasing = (text: Message): Advice => ({ text, cells: nextChase(board), unaided: true });
  if (!BOTTOM_ROWS.has(bottomAfterChase(board)))
    return continueChasing(msg('Now chase down from the top. This time every light will come on.'));

  const finished = finishedChase(start, moves);
  if (!finished) return continueChasing(msg('Chase to the bottom: start at the top, and press under each dark light.'));
  const { bottomRow, topPresses } = finished;
  const wanted = BOTTOM_ROWS.get(bottomRow) ?? [];
  const cells = remainingPresses(start, wanted, topPresses);
  const wrongPresses = cells.filter((cell) => !wanted.includes(cell));
  if (wrongPresses.length > 0) return { text: WRONG_PRESS_TEXT, cells: wrongPresses, bottomRow };
  return {
    // Translators: The numbers are those of the lights to press, such as "4" or "1 and 2".
    text: msg(
      'Find your bottom row in the table. It says: in the top row, press {count, plural, one {number {numbers}} other {number {numbers}}}.',
      { count: cells.length, numbers: listOf(cells.map((cell) => cell + 1)) },
    ),
    cells,
    bottomRow,
  };
}

function advisePar(start: Board, moves: readonly number[], pattern: readonly number[]): Advice {
  const par = requirePar(start);
  if (isLit(pressAll(start, moves))) {
    if (moves.length === par) return pass(msg('That is par! After any win, Go for par gives you these same tools.'));
    return {
      text: msg(
        'You took {presses, plural, one {{presses} press} other {{presses} presses}}, but par is {par}. Restart, and find the fewest dots first.',
        { presses: moves.length, par },
      ),
      cells: [],
    };
  }
  const plan = netPresses(start, [...solveByChasing(start), ...pattern]);
  const cells = remainingPresses(start, plan, moves);
  const dots = cells.length;
  const total = moves.length + cells.length;
  if (total === par) {
    const text =
      moves.length > 0
        ? msg('Good. {dots, plural, one {# dot} other {# dots}} to go.', { dots })
        : msg('{dots, plural, one {# dot} other {# dots}}: that is par! Press them in any order.', { dots });
    return { text, cells };
  }
  if (moves.length > 0) {
    const count = msg(
      '{dots, plural, one {# dot} other {# dots}} to go makes {total, plural, one {{total} press} other {{total} presses}}, but par is {par}.',
      { dots, total, par },
    );
    const way =
      plan.length === par ? msg('This pattern is right. Restart to use it.') : msg('Restart, and try another pattern.');
    return { text: joinSentences([count, way]), cells };
  }
  const text =
    pattern.length > 0
      ? msg(
          '{dots, plural, one {This # dot wins} other {These # dots win}} too. But par is {par}, so try another pattern.',
          { dots, par },
        )
      : msg(
          '{dots, plural, one {This # dot wins} other {These # dots win}}, but par is {par}. Pick a pattern to get other dots that win.',
          { dots, par },
        );
  return { text, cells };
}

const [WHOLE_PLUS, CORNER, ...SHARING_PAIR] = [6, 4, 21, 23];
const SHAPE_PRESSES = [WHOLE_PLUS, CORNER, ...SHARING_PAIR];

function adviseShape(start: Board, moves: readonly number[]): Advice {
  if (isLit(pressAll(start, moves)))
    return pass(msg('Well done! Every rule has its own shape. Look for it, and press its middle.'));
  const left = remainingPresses(start, SHAPE_PRESSES, moves);
  const wrongPresses = left.filter((cell) => !SHAPE_PRESSES.includes(cell));
  if (wrongPresses.length > 0) return { text: WRONG_PRESS_TEXT, cells: wrongPresses };
  if (left.includes(WHOLE_PLUS)) {
    return {
      text: msg('A press has the shape of a plus. Here is a dark plus. Press its middle.'),
      cells: [WHOLE_PLUS],
    };
  }
  if (left.includes(CORNER)) {
    const text = msg('In a corner, a plus has only three lights. Find that shape, and press the corner.');
    return { text, cells: [CORNER], unaided: true };
  }
  const text =
    left.length > 1
      ? msg('Two shapes at the bottom share a light, so that light is on. Press the middle of one.')
      : msg('Now the last shape is whole. Press its middle.');
  return { text, cells: left, unaided: true };
}

/** A link names a lesson by its place in this list, counted from 1, so a new lesson goes at the end. */
export const LESSONS: Lesson[] = [
  {
    id: 'pairs',
    title: msg('Order and pairs'),
    start: boardSolvedBy(PLAIN, [LEFT_CELL, RIGHT_CELL, LAST_CELL]),
    advise: advisePairs,
  },
  {
    id: 'chase',
    title: msg('Chase the lights'),
    start: boardSolvedBy(PLAIN, [6, 8, 12, 15, 19, 22]),
    advise: adviseChase,
  },
  {
    id: 'bottom-row',
    title: msg('The bottom row'),
    start: boardSolvedBy(PLAIN, [0, 5, 12]),
    aid: 'table',
    advise: adviseBottomRow,
  },
  {
    id: 'par',
    title: msg('Reach par'),
    start: boardSolvedBy(PLAIN, [0, 4, 10, 14, 22]),
    aid: 'patterns',
    advise: advisePar,
  },
  { id: 'shape', title: msg('Spot the shape'), start: boardSolvedBy(PLAIN, SHAPE_PRESSES), advise: adviseShape },
];

export const LESSON_NUMBERS = { pairs: 1, chase: 2, bottomRow: 3, par: 4, shape: 5 };
