import { fireEvent, screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { droppedGames } from '@/lib/platform/game-store';
import { readAllRecords } from '@/lib/platform/results';
import { takeTurns } from '@/lib/simon/turns-definition';
import { fakeWakeLock } from '../fake-wake-lock';
import { click, hideTab, open, pad, readout, settle, state, wait } from '../simon/page';

const display = () => document.querySelector('.simon-message').textContent;
const lit = () => document.querySelector('[data-lit]')?.dataset.pad;
const press = (...pads) => pads.forEach((number) => fireEvent.click(pad(number)));

/** The seed "abc" begins with 1. */
function begin(players) {
  open(`?levels=turns-${players}&seed=abc`);
  click('Play');
  wait(5000);
}

function turn(...pads) {
  press(...pads);
  wait(5000);
}

it('plays to a winner, who is the last one left, and sets no solo best', async () => {
  begin(3);
  const shown = [display()];
  for (const pads of [
    [1, 4],
    [1, 3],
    [1, 4, 2],
    [1, 4, 2, 2],
    [1, 4, 2, 1],
  ]) {
    turn(...pads);
    shown.push(display());
  }
  expect(shown).toEqual(['Player 1', 'Player 2', 'Player 3', 'Player 1', 'Player 3', 'Player 1 wins']);
  await settle();
  expect(await readAllRecords()).toMatchObject([{ game: 'simon-turns', players: 3, winner: 1, steps: 4 }]);
  click('One player');
  await settle();
  expect(readout('best')).toBe('0');
});

it('tells a screen reader each new step, by its colour or by its tag', () => {
  const spoken = () => screen.getAllByRole('status').map(({ textContent }) => textContent);
  begin(3);
  expect(spoken()).toContain('Simon gave green. Player 1: repeat 1 step, then add one.');
  turn(1, 4);
  expect(spoken()).toContain('Player 1 added blue. Player 2: repeat 2 steps, then add one.');
  click('Settings');
  fireEvent.click(screen.getByLabelText('Tags'));
  click('Close');
  expect(spoken()).toContain('Player 1 added 4. Player 2: repeat 2 steps, then add one.');
  turn(2);
  expect(spoken()).toContain('Player 3: repeat 2 steps, then add one.');
});

it.each([
  ['a turn', [1, 4]],
  ['a mistake', [2]],
])('lights nothing of its own after %s', (_, pads) => {
  begin(3);
  press(...pads);
  const seen = new Set();
  for (let passed = 0; passed < 6000; passed += 50) {
    wait(50);
    seen.add(lit());
  }
  expect([...seen].filter(Boolean)).toEqual(pads.slice(1).map(String));
});

it.each([
  ['a bounce on the added step', [1, 4, 4]],
  ['the rest of a quick run after a mistake', [2, 3, 3]],
])('does not put the next player out for %s', (_, pads) => {
  begin(3);
  turn(...pads);
  expect([state(), display()]).toEqual(['listening', 'Player 2']);
});

it('starts an interrupted turn again after a reload, with or without the link', () => {
  begin(2);
  turn(1, 4);
  for (const link of [location.search, '']) {
    press(1);
    open(link);
    expect([display(), readout('steps'), lit()]).toEqual(['Player 2', '2', undefined]);
    expect(screen.getByText(/0 of 2/)).toBeTruthy();
  }
});

it('does not give the first step to a hidden tab', () => {
  open('?levels=turns-2&seed=abc');
  click('Play');
  hideTab();
  wait(5000);
  expect(state()).toBe('idle');
});

it.each(['Reset', 'Power'])('can be brought back after %s', (name) => {
  begin(2);
  turn(1, 4);
  click(name);
  expect(droppedGames(takeTurns).map(({ game }) => game.turns)).toEqual([[4]]);
  click('Bring back');
  expect([state(), display(), readout('steps'), droppedGames(takeTurns)]).toEqual(['listening', 'Player 2', '2', []]);
  expect(screen.queryByRole('button', { name: 'Bring back' })).toBeNull();
});

it('lets the number of players change after a win', () => {
  begin(2);
  turn(2);
  expect(state()).toBe('won');
  fireEvent.click(screen.getByRole('radio', { name: '3 players' }));
  expect([state(), location.search]).toEqual(['idle', expect.stringContaining('turns-3')]);
});

it('is offered beside the solo game, and remembers how many play', () => {
  open('');
  click('Take turns');
  fireEvent.click(screen.getByRole('radio', { name: '4 players' }));
  open('');
  click('Take turns');
  expect([state(), location.search]).toEqual(['idle', expect.stringMatching(/^\?levels=turns-4&seed=\w{8}$/)]);
});

it('keeps the screen awake until somebody has won', async () => {
  const held = fakeWakeLock();
  begin(2);
  expect(await held()).toBe(1);
  turn(2);
  expect([state(), await held()]).toEqual(['won', 0]);
});

it('takes the lock again when the tab comes back', async () => {
  const held = fakeWakeLock();
  begin(2);
  const showTab = hideTab();
  expect(await held()).toBe(0);
  showTab();
  expect(await held()).toBe(1);
});
