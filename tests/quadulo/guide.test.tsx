import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { Play } from '@/app/quadulo/play';
import { lastPlayed } from '@/lib/platform/game-store';
import { quadulo } from '@/lib/quadulo/definition';
import { firstPositionOf, movesLeft } from '@/lib/quadulo/game';
import { exampleCellOf, GUIDED_PICKS, sumFor } from '@/lib/quadulo/guide';
import { CELLS, drawStart, pick, sharesRowOrColumn } from '@/lib/quadulo/rules';
import { range } from '@/lib/shared/lists';
import { createRandom } from '@/lib/shared/random';
import { QUERY } from './known';

function open(query) {
  cleanup();
  history.replaceState(null, '', `/quadulo/?${query}`);
  render(<Play />);
}

const guide = () => document.querySelector('[data-guide]');
const follow = () => fireEvent.click(document.querySelector('[data-shown]'));
const press = (name) => fireEvent.click(screen.getAllByRole('button', { name }).at(-1));

it('shows true sums, on examples that outlast it, with the first wrap at the 3', () => {
  for (const seed of range(200)) {
    let position = firstPositionOf(drawStart(createRandom(`start ${seed}`)));
    const wraps = range(GUIDED_PICKS).map(() => {
      const [before, cell] = [position, exampleCellOf(position)];
      position = pick(before, cell);
      const line = CELLS.filter((other) => sharesRowOrColumn(cell, other));
      const told = line.map((other) => sumFor(before, other).label.replace('−', '-').split(' ').map(Number));
      expect(told.map(([added, taken = 0], index) => before.values[line[index]] + added + taken)).toEqual(
        line.map((other) => position.values[other]),
      );
      return line.some((other) => sumFor(before, other).wraps);
    });
    expect(wraps.indexOf(true)).toBe(2);
  }
});

it('never leads into a certain loss', () => {
  const reported = [...'0000111101101000'].map(Number);
  for (const start of [reported, ...range(2000).map((seed) => drawStart(createRandom(`start ${seed}`)))]) {
    const position = range(GUIDED_PICKS).reduce(
      (before) => pick(before, exampleCellOf(before)),
      firstPositionOf(start),
    );
    expect(movesLeft(position, 60)).toBe(60);
  }
});

it('lasts four picks, through a reload, is not help, and does not return after Undo', () => {
  open(QUERY);
  for (const number of [1, 2, 3, 4]) {
    const sums = [...document.querySelectorAll('[data-sum]')].map(({ dataset }) => dataset.tag.slice(0, 2));
    expect(sums).toEqual(Array(7).fill(`+${number}`));
    follow();
    if (number === 2) open(QUERY);
  }
  expect([guide(), document.querySelector('[data-sum]'), lastPlayed(quadulo).attempt.helped]).toEqual([
    null,
    null,
    false,
  ]);
  press('Undo');
  open(QUERY);
  expect(guide()).toBeNull();
});

it('leaves a friend’s score in sight', () => {
  open(`${QUERY}&beat=20`);
  expect(guide()).not.toBeNull();
  expect(screen.getAllByText(/^20 to beat/)).toHaveLength(1);
  press('Skip');
  expect(screen.getAllByText(/^20 to beat/)).toHaveLength(1);
});

it('can be skipped for good', () => {
  open(QUERY);
  press('Skip');
  expect(guide()).toBeNull();
  open('');
  expect(guide()).toBeNull();
});

it('stays away from a player who has a game from before there was a guide', () => {
  open(QUERY);
  follow();
  expect(localStorage.getItem('switches:preference:quadulo-guide-over')).toBeNull();
  open('board=1111-1110-0000-0000');
  expect([screen.getByRole('main').dataset.state, guide()]).toEqual(['playing', null]);
});
