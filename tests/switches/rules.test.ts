import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatRows, knownBoard } from '@/lib/switches/board-link';
import { filledBoard, isLit, PLAIN, pressAll, starsFor } from '@/lib/switches/rules';
import { anyBoard, cellsOn, RING } from './support';

describe('a press', () => {
  it('follows the worked example', () => {
    expect(formatRows(pressAll(RING, [11]))).toBe('00000-00110-10110-00110-00000');
    expect(formatRows(pressAll(RING, [11, 0]))).toBe('11000-10110-10110-00110-00000');
  });

  it('reaches the far edges when they wrap', () => {
    expect(formatRows(pressAll(filledBoard({ ...PLAIN, rows: 3, wrap: true }, 0), [0]))).toBe('11001-10000-10000');
  });

  it.each([
    ['diagonal-00000-00000-00000-00000-00000', 12, '00000-01010-00100-01010-00000'],
    ['king-00000-00000-00000-00000-00000', 12, '00000-01110-01110-01110-00000'],
    ['knight-00000-00000-00000-00000-00000', 12, '01010-10001-00100-10001-01010'],
    ['lines-0000-00h0-0000', 4, '1000-11h1-1000'],
    ['hex-000-0000-00000-0000-000', 4, '110-1110-01100-0000-000'],
    ['hex-000-00-000', 3, '110-11-110'],
    ['000-0h0-000', 1, '111-0h0-000'],
    ['knight-0h0-hh0-000', 0, '1h0-hh1-010'],
  ])('on %s at %i makes %s', (rows, cell, after) => {
    expect(formatRows(pressAll(knownBoard(rows), [cell]))).toBe(after);
  });

  it.each([
    ['00-00', '11-10'],
    ['knight-0000-0000-0000-0000', '1000-0010-0101-0010'],
  ])('steps a light once where wrapping reaches it twice, on %s', (rows, after) => {
    expect(formatRows(pressAll(knownBoard(rows, { wrap: true, states: 3 }), [0]))).toBe(after);
  });

  it('steps three-state lights 0, 1, 2, 0, and only 2 is lit', () => {
    const dark = filledBoard({ ...PLAIN, states: 3 }, 0);
    expect([[0], [0, 0], [0, 0, 0]].map((cells) => pressAll(dark, cells).lights[1])).toEqual([1, 2, 0]);
    expect([0, 1, 2].map((light) => isLit(filledBoard(dark, light)))).toEqual([false, false, true]);
  });

  it('commutes with any other, and cancels after a full cycle', () => {
    const boardAndCells = anyBoard.chain((board) => fc.tuple(fc.constant(board), cellsOn(board)));
    fc.assert(
      fc.property(boardAndCells, ([board, cells]) => {
        expect(pressAll(board, cells)).toEqual(pressAll(board, cells.toReversed()));
        expect(pressAll(board, Array(board.states).fill(cells).flat())).toEqual(board);
      }),
    );
  });
});

it('gives three stars at par, two within four more, else one', () => {
  expect([9, 10, 13, 14].map((presses) => starsFor(presses, 9))).toEqual([3, 2, 2, 1]);
});
