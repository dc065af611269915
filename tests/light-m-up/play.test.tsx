import { cleanup, render, screen, waitFor } from '@testing-library/react';
import user from '@testing-library/user-event';
import { expect, it } from 'vitest';
import { lightMUpEntry } from '@/app/light-m-up/entry';
import { Section } from '@/app/stats/statistics';
import { openAudio } from '../fake-audio';
import { lightMUp } from '@/lib/light-m-up/definition';
import { readResults } from '@/lib/platform/results';
import { draft, expectScores, heard, open, play, state, tap } from './page';

it('gives each row a plug, and lights only that of a full row', async () => {
  open();
  const lit = () => screen.getAllByRole('button', { name: /^Plug in/ }).map((plug) => Number(!plug.disabled));
  await play('1234');
  await user.keyboard('345');
  expect(lit().join('')).toBe('000000000');
  await user.keyboard('6');
  expect(lit().join('')).toBe('010000000');
});

it('lets any place be filled first, by tapping or by arrows', async () => {
  open();
  await tap('Place 3: empty');
  await tap('Green');
  await user.keyboard('{ArrowLeft}{ArrowLeft}6');
  expect(draft()).toBe('0640');
  await tap('Place 3: green');
  expect(heard()).toBe('Row 1: empty, orange, empty, empty.');
});

it('checks a full row on Enter, whichever button filled it or was used before', async () => {
  open();
  for (const name of ['Pink', 'Purple', 'Blue', 'Green']) await tap(name);
  await user.keyboard('{Enter}');
  expect(heard()).toBe('Row 1: 0 in the right place, 3 in the wrong place.');
  await tap('New game');
  await tap('Cancel');
  await play('5421');
  expect(heard()).toBe('You won in 2 rows! The code was yellow, green, purple, pink.');
});

it('gives clues only on request, and then sets no best', async () => {
  open();
  await play('1234');
  await user.keyboard('1');
  expect(screen.queryByText(/still possible/)).toBeNull();
  await tap('Clues');
  expect(heard()).toBe('88 codes are still possible. This guess does not fit row 1.');
  await user.keyboard('{Backspace}5');
  expect(heard()).toContain('This guess fits so far.');
  open();
  await play('421');
  await expectScores('1', '0', undefined);
});

it('counts leaving as a loss only after a guess', async () => {
  open();
  await tap('New game');
  expect(location.search).not.toContain('lamp');
  open();
  await play('1234');
  await tap('New game');
  await tap('New game', screen.getByRole('dialog'));
  expect(state()).toBe('playing');
  await expectScores('0', '1', undefined);
});

it('counts only the first attempt at a code, here and in the statistics', async () => {
  open();
  await play('1234', '5412', '5421');
  await screen.findByText('That is your new best!');
  localStorage.clear();
  open();
  await screen.findAllByText(/played this code before/);
  await play('5421');
  screen.getByText('Only your first try at a code counts.');
  await expectScores('1', '0', '3');
  cleanup();
  render(<Section entry={lightMUpEntry} />);
  await screen.findByRole('img', { name: '3 rows: 1 win' });
  screen.getByRole('img', { name: '1 row: 0 wins' });
});

it('allows repeats at once on an unplayed code of its own, and otherwise from the next game', async () => {
  const toggle = async () => {
    await tap('Menu');
    await user.click(screen.getByRole('checkbox', { name: 'Allow repeated colours' }));
    await tap('Close');
  };
  open('');
  open(location.search);
  await toggle();
  const link = location.search;
  expect(link).toContain('repeats=1');
  await play('1111');
  await toggle();
  expect(location.search).toBe(link);

  open('?seed=friend-bcdfghjk');
  await toggle();
  expect(location.search).toBe('?seed=friend-bcdfghjk');
  await tap('New game');
  expect(location.search).toContain('repeats=1');
});

it('marks a second attempt at a code as practice when it starts', async () => {
  open();
  await play('1234', '5421');
  await expectScores('1', '0', '2');
  localStorage.clear();
  open();
  await screen.findByText(/played this code before/);
  expect({ ...localStorage }).toEqual({});
  await play('5421');
  await waitFor(async () =>
    expect(await readResults(lightMUp)).toMatchObject([{ practice: false }, { practice: true }]),
  );
  await expectScores('1', '0', '2');
});

it('starts a new code when the last game is over', async () => {
  open();
  await play('5421');
  open('');
  expect(state()).toBe('playing');
  expect(location.search).toMatch(/^\?seed=\w{8}$/);
});

it('shares the answers and a link to the same code', async () => {
  open();
  await play('1234', '5421');
  await tap('Share');
  expect(screen.getByRole('textbox').value).toBe(
    `Light 'm Up · 2/9\n⚪⚪⚪⚫\n🟡🟡🟡🟡\n${location.origin}/light-m-up/?seed=lamp`,
  );
});

it('has a different sound for a miss, a refusal, a win and a loss', async () => {
  const { oscillators } = await openAudio();
  const soundOf = async (guess, earlier = []) => {
    localStorage.clear();
    open();
    await user.keyboard(earlier.map((miss) => `${miss}{Enter}`).join('') + guess);
    oscillators.length = 0;
    await user.keyboard('{Enter}');
    return oscillators.map(({ frequency }) => frequency.value).join();
  };
  const misses = Array(8).fill('1234');
  const sounds = [await soundOf('1234'), await soundOf('1123'), await soundOf('5421'), await soundOf('1234', misses)];
  expect(new Set(['', ...sounds]).size).toBe(5);
});
