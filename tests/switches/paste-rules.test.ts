// What a paste takes from its own signs, and what from the board that is already drawn.
import { describe, expect, it } from 'vitest';
import { english } from '@/lib/shared/english';
import { range } from '@/lib/shared/lists';
import { formatRows } from '@/lib/switches/board-link';
import { formatDrawingLink, parseDrawingLink } from '@/lib/switches/drawing';
import { parsePaste } from '@/lib/switches/paste/paste';
import { parOf } from '@/lib/switches/solver';
import { TODAY } from './support';

const paste = (text, drawn = 'cross', isSwapped = false) =>
  parsePaste(text, parseDrawingLink(`board=${drawn}`, TODAY).value, TODAY, isSwapped);

function read(...given) {
  const parsed = paste(...given);
  return parsed.ok ? formatDrawingLink(parsed.value.drawing).replace('board=', '') : english(parsed.error);
}

describe('the number of states', () => {
  it.each([
    ['012/120/201', '012-120-201&states=3'],
    ['0123\n1230\n2301\n3012', '0123-1230-2301-3012&states=4'],
    ['0 1 2 3\n1 2 3 0\n2 3 0 1\n3 0 1 2', '0123-1230-2301-3012&states=4'],
    ['1 0 0\n2 3 1\n3 0 1', '100-231-301&states=4'],
    ['4x4\n1023\n0103\n1103\n0003', '1023-0103-1103-0003&states=4'],
    ['  1 2 3 4\n1 0 3 0 2\n2 1 1 0 0\n3 3 3 2 0\n4 0 0 0 1', '0302-1100-3320-0001&states=4'],
    ['[[0,3,2],[1,1,5],[4,0,0]]', '032-115-400&states=6'],
    ['0.0,3.0,2.0\n1.0,1.0,5.0\n4.0,0.0,0.0', '032-115-400&states=6'],
    ['3 0 2 1 2', '30212&states=4'],
    ['↑→↓\n←↑↑\n→→↓', '301-233-001&states=4'],
    ['↑ → ↓\n← → ↑\n→ → ↓', '301-203-001&states=4'],
    ['⬆️➡️⬇️\n⬅️⬆️⬆️\n➡️➡️⬇️', '301-233-001&states=4'],
  ])('follows %j', (text, board) => {
    expect(read(text)).toBe(board);
  });

  it('is never lowered by a paste that happens to lack the highest digit', () => {
    expect(read('012\n120\n201', '000-000-000&states=4')).toBe('012-120-201&states=4');
  });
});

it('reads any two signs', () => {
  const signs = [...'~*`,;|[](){}"\'=:<>&\\/-+.#_x─'];
  const rows = ['1011', '0010', '1100', '0001'];
  const wrong = signs.flatMap((first, index) =>
    signs
      .slice(index + 1)
      .filter((second) => {
        const text = rows.map((row) => [...row].map((light) => (light === '1' ? first : second)).join('')).join('\n');
        return !['1011-0010-1100-0001', '0100-1101-0011-1110'].includes(read(text));
      })
      .map((second) => first + second),
  );
  expect(wrong).toEqual([]);
  expect(read('~*~/**~/~~*')).toBe('010-110-001');
});

it.each(['101\n001\n110', 'x.x\n..x\nxx.', '/?board=101-001-110'])('swaps lit and dark in %j', (text) => {
  expect(read(text, 'cross', true)).toBe('010-110-001');
});

describe('a paste of the drawn board’s size', () => {
  const RING = '000-0h0-000';

  it.each([
    '101\n0 1\n110',
    '101\n011\n110',
    '101\n0?1\n110',
    '101\n051\n110',
    '1 0 1\n0   1\n1 1 0',
    '1,0,1\n0,,1\n1,1,0',
    'x\t\tx\n\t\tx\nx\tx\t',
    'Mine:\n1 0 1\n0 hole 1\n1 1 0',
    '101/0-1/110',
    '[[1,0,1],[0,null,1],[1,1,0]]',
    '| x |   | x |\n|---|---|---|\n|   | - | x |\n| x | x |   |',
  ])('keeps its hole: %j', (text) => {
    expect(read(text, RING)).toBe('101-0h1-110');
  });

  it('keeps a hole whose sign makes its row look like a decimal', () => {
    expect(read('101\n1.0\n110', RING)).toBe('101-1h0-110');
  });

  it('is not cut out of a larger board', () => {
    expect(read('101\n011\n110\n111', RING)).toBe('101-011-110-111');
    expect(read('101\n0 1\n110\n111', RING)).toMatch(/Line 4 looks like one row more/);
  });

  it('keeps its honeycomb, its wires and its goal', () => {
    expect(read(' 1 0\n0 5 1\n 2 0', 'hex-00-000-00')).toBe('hex-10-051-20&states=6');
    expect(read('3,0,2', 'wired-000&states=4&wires=1.3-0-2&goal=123')).toBe(
      'wired-302&states=4&wires=1.3-0-2&goal=123',
    );
  });
});

it.each([
  ['x', '', '\t', 'checked'],
  ['x', '', ',', 'yes'],
  ['x', '', ',', '"seen, and right"'],
  ['x', '', ',', ''],
  ['O', '', ';', 'ok'],
  ['1', '0', ',', 'checked'],
  ['#', '.', ' ', 'checked'],
])('reads every row of a sheet in %j and %j, beside a column of remarks', (lit, dark, gap, remark) => {
  const lines = ['1010', '0101', '1100', '0011'].map((row, index) =>
    [...[...row].map((light) => (light === '1' ? lit : dark)), index === 0 ? 'Remarks' : remark].join(gap),
  );
  expect(read(lines.join('\n'))).toBe('1010-0101-1100-0011');
});

it('names each line that it leaves out', () => {
  expect(paste('My board\n\n1 2 3\n1 0 1\n0 0 1\n1 1 0\n---\nThanks').value.linesLeftOut).toEqual([1, 3, 8]);
});

describe('a Flip game ID with random shapes', () => {
  it('brings its wiring', () => {
    const { board } = paste(
      '5x5:c6000072000018c000073000018c0004310003084000630000198000042300018c000007100001c4000231000108c000431000118c00046100030c200046300018c000087000011c0000a70000318,3db2a20',
    ).value.drawing;
    expect([board.press, formatRows(board), parOf(board)]).toEqual(['wired', '11000-01001-00110-10101-11011', 9]);
  });

  it('is refused if it has over 100 lights', () => {
    const hex = (bits) =>
      range(Math.ceil(bits / 4))
        .fill('8')
        .join('');
    expect(read(`11x10:${hex(110 ** 2)},${hex(110)}`)).toMatch(/random shapes and 110 lights/);
  });
});
