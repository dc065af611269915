import { screen, waitFor } from '@testing-library/react';
import user from '@testing-library/user-event';
import { describe, expect, it } from 'vitest';
import { lightMUpMatch } from '@/lib/light-m-up/match-definition';
import { readAllRecords } from '@/lib/platform/results';
import { draft, expectScores, heard, open, play, readout, state, tap } from '../light-m-up/page';

const scores = () => ['player-1', 'player-2', 'round'].map(readout).join(' ');
const confirm = (name) => tap(name, screen.getByRole('dialog'));

async function openMatch(solo = '?seed=lamp') {
  open(solo);
  await tap('Menu');
  await tap('Two players');
}

it('leaves no trace of a hidden code on the page or in the address', async () => {
  const traces = [];
  for (const secret of ['1234', '6543']) {
    localStorage.clear();
    open('?repeats=0&match=abc');
    await play(secret);
    expect([state(), draft(), location.search]).toEqual(['playing', '0000', '?repeats=0&match=abc']);
    traces.push(screen.getByRole('main').innerHTML.replace(/_r_\w+_/g, ''));
  }
  expect(traces[0]).toBe(traces[1]);
});

it('starts with the rule for repeats that the menu showed', async () => {
  open('?repeats=1&match=abc');
  await tap('Menu');
  await tap('One player', screen.getByRole('dialog'));
  expect(location.search).toMatch(/^\?seed=\w+&repeats=1$/);
});

it('neither saves nor resumes a code that has not been hidden', async () => {
  open('?repeats=0&match=abc');
  await play('1234', '1234');
  await tap('Next round');
  await user.keyboard('6543');
  const key = 'switches:save:light-m-up-match:repeats=0&match=abc';
  expect(JSON.parse(localStorage[key]).data.draft).toEqual([0, 0, 0, 0]);
  // An older release did save it.
  localStorage[key] = localStorage[key].replace('[0,0,0,0]', '[6,5,4,3]');
  open('');
  expect([state(), scores(), draft()]).toEqual(['hiding', '1 0 2', '0000']);
});

it.each([
  ['before its code is hidden', []],
  ['after a guess', ['6543', '1234']],
])('ends on the last finished round, if the next is left %s', async (_, rows) => {
  open('?repeats=0&match=abc');
  await play('1234', '4321', '1234');
  await tap('Next round');
  if (rows.length > 0) await play(...rows);
  await tap('End match');
  expect(screen.getByRole('dialog').textContent).toContain('This round will not count');
  await confirm('End match');
  open(location.search);
  expect([state(), heard()]).toEqual(['won', 'Player 1 wins, 2 to 0.']);
  await waitFor(async () => expect(await readAllRecords()).toMatchObject([{ rounds: 1, scores: [2, 0] }]));
});

it('takes the focus off the maker’s last colour', async () => {
  await openMatch();
  for (const name of ['Pink', 'Blue', 'Green', 'Orange']) await tap(name);
  await user.keyboard('{Enter}');
  expect(document.activeElement).toBe(screen.getByRole('group', { name: 'Board' }));
});

it.each([
  ['123', 'Fill all four places first.'],
  ['1231', 'Pink is repeated'],
])('neither hides nor sends %s', async (bulbs, cause) => {
  await openMatch();
  await play(bulbs);
  await tap('Send the code');
  expect([state(), screen.queryByRole('dialog')]).toEqual(['hiding', null]);
  expect(screen.getByRole('alert').textContent).toContain(cause);
});

it('keeps the score through reloads, swaps the maker, and records the match alone', async () => {
  await openMatch();
  await play('1234', '4321', '1234');
  expect([state(), scores()]).toEqual(['won', '2 0 1']);
  open(location.search);
  await tap('Next round');
  expect(heard()).toContain('Player 2, set a code');
  await play('6543');
  open('');
  await play(...Array(9).fill('1234'));
  expect([state(), scores()]).toEqual(['lost', '2 10 2']);
  await tap('End match');
  await confirm('End match');
  expect(heard()).toBe('Player 2 wins, 10 to 2.');
  await waitFor(async () =>
    expect(await readAllRecords()).toMatchObject([{ game: lightMUpMatch.game, rounds: 2, scores: [2, 10] }]),
  );
  await tap('One player');
  await expectScores('0', '0', undefined);
});

it('leaves a solo game where it was, and opens whichever had the last move', async () => {
  open();
  await play('1234');
  await openMatch();
  await play('6543');
  await tap('One player');
  expect([location.search, document.querySelectorAll('[data-exact]').length]).toEqual(['?seed=lamp', 1]);
  open('');
  expect(scores()).toBe('0 0 1');
  await tap('One player');
  await play('2345');
  open('');
  expect(location.search).toBe('?seed=lamp');
  await expectScores('0', '0', undefined);
});

it('gives no hint or clue in a match', async () => {
  await openMatch();
  await play('1234');
  await user.keyboard('hc');
  expect([draft(), screen.queryByText(/possible|Thinking/)]).toEqual(['0000', null]);
});

it('sets no best for a maker who opens their own link', async () => {
  await openMatch();
  await user.keyboard('6543');
  await tap('Send the code');
  open(/\?\S+/.exec((await screen.findByRole('textbox')).value.split('http')[1])[0]);
  expect(heard()).toContain('your friend’s code');
  await play('6543');
  await expectScores('1', '0', undefined);
});

describe('Rules', () => {
  it.each([
    ['?seed=lamp', /hide a code of four different colours/],
    ['?seed=lamp&repeats=1', /hide a code of four colours, which may repeat/],
    ['?repeats=1&match=abc', /One player sets a code of four colours, which may repeat.*who hid the code gets/],
  ])('describes the game of %s', async (link, words) => {
    open(link);
    await tap('Rules');
    const { textContent } = screen.getByRole('dialog');
    expect(textContent).toMatch(words);
    expect(textContent.includes('different')).toBe(!link.includes('repeats=1'));
  });
});
