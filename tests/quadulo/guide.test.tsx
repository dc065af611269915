import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { Play } from '@/app/quadulo/play';
import { lastPlayed } from '@/lib/platform/game-store';
import { quadulo } from '@/lib/quadulo/definition';
import { firstPositionOf, movesLeft } from '@/lib/quadulo/game';
import { exampleCellOf, GUIDED_PICKS, guideLabels } from '@/lib/quadulo/guide';
import { drawStart, pick } from '@/lib/quadulo/rules';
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

it('labels only what is true: seven blocks gain 1, and the 3 becomes 6 − 5', () => {
  for (const seed of range(200)) {
    let position = firstPositionOf(drawStart(createRandom(`start ${seed}`)));
    const [one, two, three] = range(3).map(() => {
      const [before, cell] = [position, exampleCellOf(position)];
      position = pick(before, cell);
      return Object.entries(guideLabels(position, cell)).map(([at, label]) => ({
        label,
        gain: position.values[at] - before.values[at],
      }));
    });
    expect([one, two, three]).toEqual([Array(7).fill({ label: '+1', gain: 1 }), [], [{ label: '6 − 5', gain: -2 }]]);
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
    expect(document.querySelectorAll('[data-tag], .quad-preview')).toHaveLength([0, 7, 0, 1][number - 1]);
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
  expect(screen.getAllByText(/20 to beat/)).toHaveLength(1);
  press('Skip');
  expect(screen.getAllByText(/20 to beat/)).toHaveLength(1);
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
