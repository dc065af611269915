import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { addDays } from '@/lib/shared/dates';
import { english } from '@/lib/shared/english';
import { range } from '@/lib/shared/lists';
import { formatBoardQuery } from '@/lib/switches/board-link';
import { whyUnplayable } from '@/lib/switches/playable';
import { parOf } from '@/lib/switches/solver';
import { twistBoard, twistNameOf } from '@/lib/switches/twist';
import pinned from '../fixtures/switches/puzzles.json';
import { winRate } from './casual-model';
import { isWinnable } from './support';

const FIRST_MONDAY = '2026-12-28';
const WEEKS_IN_CYCLE = 260;
const WEEKS_IN_THREE_YEARS = 157;

const CYCLE = range(WEEKS_IN_CYCLE * 7).map((day) => twistBoard(addDays(FIRST_MONDAY, day)));
const QUERIES = CYCLE.map(formatBoardQuery);

const rulesOf = ({ holes, press, wrap, states }) =>
  [holes.length > 0 && 'holes', press !== 'plus' && press, wrap && 'wrap', states === 3 && 'three states']
    .filter(Boolean)
    .join('+');

it('deals the Twists that were released', () => {
  for (const [date, query] of Object.entries(pinned.twists))
    expect(formatBoardQuery(twistBoard(date)), date).toBe(query);
  expect(createHash('sha256').update(QUERIES.join('\n')).digest('hex')).toBe(pinned.twistCycleSha256);
});

it('deals no board twice in five years, and none that is a level', () => {
  expect(new Set([...QUERIES, ...pinned.levels]).size).toBe(QUERIES.length + pinned.levels.length);
});

describe.each([
  { day: 0, name: 'Cut-out', rules: /^holes$/, leastPar: 3, rates: [80, 100] },
  { day: 1, name: 'Criss-cross', rules: /^diagonal$/, leastPar: 3, rates: [50, 100] },
  { day: 2, name: 'Wraparound', rules: /^wrap$/, leastPar: 3, rates: [50, 100] },
  { day: 3, name: 'King', rules: /^king$/, leastPar: 3, rates: [50, 100] },
  { day: 4, name: 'Knight', rules: /^knight$/, leastPar: 3, rates: [50, 100] },
  { day: 5, name: 'Half light', rules: /^three states$/, leastPar: 6, rates: [15, 50] },
  { day: 6, name: 'Double trouble', rules: /^[^+]+\+[^+]+$/, leastPar: 6, rates: [15, 50] },
])('$name', ({ day, name, rules, leastPar, rates: [leastRate, mostRate] }) => {
  const boards = CYCLE.filter((_, index) => index % 7 === day);

  it(`has its own rules, can be won, and has a par of at least ${leastPar}`, () => {
    expect(english(twistNameOf(addDays(FIRST_MONDAY, day)))).toBe(name);
    expect(boards.map(rulesOf).filter((text) => !rules.test(text))).toEqual([]);
    expect(boards.filter((board) => whyUnplayable(board) || !isWinnable(board))).toEqual([]);
    expect(Math.min(...boards.map(parOf))).toBeGreaterThanOrEqual(leastPar);
  });

  it(`is won by the model ${leastRate} to ${mostRate} times in a hundred, each week for three years`, () => {
    const rates = boards.slice(0, WEEKS_IN_THREE_YEARS).map((board) => winRate(board));
    expect(rates.filter((rate) => rate < leastRate || rate > mostRate)).toEqual([]);
  });
});
