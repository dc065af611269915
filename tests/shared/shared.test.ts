import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LISTINGS } from '@/app/catalogue';
import { addDays, isLocalDate } from '@/lib/shared/dates';
import { english } from '@/lib/shared/english';
import { ARROWS, moveInGrid } from '@/lib/shared/grid';
import { range } from '@/lib/shared/lists';
import { parseQuery, parseSeed } from '@/lib/shared/query';
import { createRandom, sample } from '@/lib/shared/random';
import { routeOf, routesOf } from '@/lib/shared/routes';

const ROUTES = routesOf(LISTINGS);

describe('the random source', () => {
  it('draws what released links rely on', () => {
    const random = createRandom('switches é');
    expect(range(6).map(() => random(1000))).toEqual([486, 346, 465, 465, 396, 586]);
  });

  it('is even, and samples without repeats', () => {
    const random = createRandom('even');
    const counts = Array(6).fill(0);
    range(60_000).forEach(() => counts[random(6)]++);
    expect(counts.filter((count) => Math.abs(count - 10_000) > 300)).toEqual([]);
    expect(sample(random, range(9), 9).sort()).toEqual(range(9));
  });
});

it('refuses a seed that would change when its link is read again', () => {
  expect(english(parseSeed(parseQuery('?seed=％41', ['seed']).value.seed).error)).toMatch(/would not survive/);
  expect(parseSeed('café & 100%').value).toBe('café & 100%');
});

it.each([
  [2027, 365],
  [2028, 366],
  [2100, 365],
])('knows the dates of %i, and no others', (year, days) => {
  const twoDigits = range(100).map((number) => String(number).padStart(2, '0'));
  const written = twoDigits.flatMap((month) => twoDigits.map((day) => `${year}-${month}-${day}`));
  expect(written.filter(isLocalDate)).toEqual(range(days).map((day) => addDays(`${year}-01-01`, day)));
});

it('finds the page that a mangled path means', () => {
  expect(['/Levels/', '/levels/).', '/levels%20', '/nowhere/'].map((path) => routeOf(path, ROUTES))).toEqual([
    '/levels/',
    '/levels/',
    '/levels/',
    undefined,
  ]);
});

it('moves in a grid and stops at its edges', () => {
  const from = (cell) =>
    ['arrowup', 'arrowdown', 'arrowleft', 'arrowright', 'home', 'end'].map((key) =>
      moveInGrid({ rows: 3, columns: 4 }, cell, key),
    );
  expect([from(0), from(5), from(11)]).toEqual([
    [0, 4, 0, 1, 0, 3],
    [1, 9, 4, 6, 4, 7],
    [7, 11, 10, 11, 8, 11],
  ]);
});

it('steps over holes, and stops where only holes are left', () => {
  const ring = { rows: 3, columns: 4, holes: [0, 5, 6] };
  const moves = [
    [4, 'arrowright'],
    [1, 'arrowdown'],
    [1, 'arrowleft'],
    [4, 'arrowup'],
    [3, 'home'],
    [7, 'arrowright'],
  ];
  expect(moves.map(([cell, key]) => moveInGrid(ring, cell, key))).toEqual([7, 9, 1, 4, 1, 7]);
});

it('leads the arrows to every cell, whatever the holes', () => {
  const cells = [...Array(20).keys()];
  fc.assert(
    fc.property(
      fc.oneof(fc.subarray(cells, { maxLength: 19 }), fc.constant(cells.filter((cell) => cell % 2))),
      (holes) => {
        const reached = new Set([cells.findLast((cell) => !holes.includes(cell))]);
        for (const cell of reached)
          for (const key of ARROWS) reached.add(moveInGrid({ rows: 4, columns: 5, holes }, cell, key));
        expect(reached.size).toBe(20 - holes.length);
      },
    ),
    { numRuns: 500 },
  );
});
