import { expect, it } from 'vitest';
import { formatBackup, parseBackup } from '@/lib/shared/backup';
import { english } from '@/lib/shared/english';
import { range } from '@/lib/shared/lists';
import { switches } from '@/lib/switches/definition';
import { ATTEMPT, win } from '../switches/support';

const parse = (results, entries = {}) => parseBackup(formatBackup(results, entries, ''), [switches]);
const entriesOf = (count, key, value) => Object.fromEntries(range(count).map((index) => [key + index, value]));
const saveOf = (presses) =>
  JSON.stringify({ version: 1, savedAt: 1, data: { attempt: ATTEMPT, moves: Array(presses).fill(0), undone: [] } });

it.each([
  ['too many records', () => parse(Array(1e6).fill({}))],
  ['too many records', () => parse([], { 'save:switches:board=ring': saveOf(3e6) })],
  ['over 120,000 results', () => parse(Array(120_001).fill(0))],
  ['over 5,000 saves and settings', () => parse([], entriesOf(5001, 'preference:', '1'))],
  ['a saved game of over 100,000 characters', () => parse([], { 'save:switches:board=ring': saveOf(2e6) })],
  ['over 2,000,000 characters of saved games', () => parse([], entriesOf(30, 'save:switches:level=', saveOf(40_000)))],
  ['over 100,000 characters of settings', () => parse([], entriesOf(50, 'preference:', `"${'a'.repeat(1e5)}"`))],
  ['over 100,000 characters of settings', () => parse([], entriesOf(50, `helped:a:${'a'.repeat(1e4)}`, '2027-01-15'))],
])('refuses an export that holds %s, case %#', (cause, parsing) => {
  expect(english(parsing().error)).toContain(cause);
});

it('takes thirty wins a day for ten years, and a game of 40,000 presses', () => {
  const wins = range(30 * 3653).map((index) =>
    win({ id: `${index}`, ...(index % 30 ? { level: 1 } : { daily: '2027-01-15', moves: Array(40).fill(12) }) }),
  );
  const { results, entries } = parse(wins, { 'save:switches:board=ring': saveOf(40_000) }).value;
  expect([results.length, Object.keys(entries).length]).toEqual([wins.length, 1]);
});
