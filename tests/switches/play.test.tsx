import { act, cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, it, vi } from 'vitest';
import { Daily } from '@/app/(switches)/daily/daily';
import { Play } from '@/app/(switches)/_play/play';
import { letterKeysOn } from '@/lib/platform/preferences';
import { addResults, readResults } from '@/lib/platform/results';
import { switches } from '@/lib/switches/definition';
import { dailyBoard, levelPuzzle } from '@/lib/switches/puzzle';
import { PLAIN } from '@/lib/switches/rules';
import { shortestSolution } from '@/lib/switches/solver';
import { markDays, streakOn } from '@/lib/switches/streak';
import { openAudio } from '../fake-audio';
import { cells, click, open, press, state } from './play-page';
import { CROSS_SOLUTION, win } from './support';

const presses = () => document.querySelector('[data-readout=presses]').textContent;
const having = (key) => cells().flatMap((cell, index) => (cell.dataset[key] ? [[index, cell.dataset[key]]] : []));

it('has no state, no cells and no live game button until the link has been read', () => {
  render(<Play />);
  expect([state(), cells(), document.querySelector('main button:enabled')]).toEqual([undefined, [], null]);
});

it('previews the lights that a press would toggle', async () => {
  await open('?board=ring');
  await userEvent.hover(cells()[0]);
  expect(cells().flatMap((cell, index) => (cell.dataset.preview ? [index] : []))).toEqual([0, 1, 5]);
});

it('takes its keys on arrival, and only chords once letter keys are off', async () => {
  await open('?board=ring');
  await userEvent.keyboard('{ArrowDown}{ArrowRight} {Enter}u');
  expect([presses(), document.activeElement]).toEqual(['1', cells()[6]]);
  expect(cells().filter(({ tabIndex }) => tabIndex === 0)).toEqual([cells()[6]]);
  await userEvent.keyboard('yr ');
  expect(presses()).toBe('1');
  letterKeysOn.set(false);
  await userEvent.keyboard('u');
  expect(presses()).toBe('1');
  await userEvent.keyboard('{Control>}z{/Control}');
  expect(presses()).toBe('0');
});

it('sounds and vibrates on a press, and has a switch for each', async () => {
  const vibrate = vi.fn();
  const { oscillators } = await openAudio();
  await open('?board=ring');
  vi.stubGlobal('navigator', { vibrate, maxTouchPoints: 5, userAgent: '', userActivation: { hasBeenActive: true } });
  const counts = [[], ['Vibration'], ['Vibration', 'Sound']].map((switches, cell) => {
    fireEvent.click(screen.getByRole('button', { name: 'Menu' }));
    for (const name of switches) fireEvent.click(screen.getByRole('checkbox', { name }));
    fireEvent.click(screen.getByRole('button', { name: 'Close' }));
    press([cell]);
    return { tones: oscillators.length, vibrations: vibrate.mock.calls.length };
  });
  expect(counts).toEqual([
    { tones: 1, vibrations: 1 },
    { tones: 2, vibrations: 1 },
    { tones: 2, vibrations: 2 },
  ]);
});

it('keeps a save for each puzzle, which wins over a fresh start whatever the count to beat', async () => {
  await open('?board=ring');
  press([0, 1]);
  await open('?board=cross');
  press([0]);
  await open('?board=00000-01110-01010-01110-00000&beat=30');
  expect([presses(), location.search]).toEqual(['2', '?board=ring&beat=30']);
});

it('reloads a win as won and counts it once, while the front page is idle again', async () => {
  await open('?board=cross');
  press(CROSS_SOLUTION);
  await open('?board=cross');
  expect(state()).toBe('won');
  await open('');
  expect(state()).toBe('idle');
  expect(await readResults(switches)).toHaveLength(1);
});

it('counts a replay after a review as helped, but not the reviewed win', async () => {
  await open('?board=cross');
  press(CROSS_SOLUTION);
  for (const name of ['Review', 'Close', 'Restart']) await click(name);
  press(CROSS_SOLUTION);
  expect((await readResults(switches)).map(({ helped }) => helped)).toEqual([false, true]);
});

it('gives a daily that is finished after midnight to its own day, and opens the next', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 0, 11, 23, 58) });
  await open('?daily=today');
  expect(location.search).toBe('?daily=2027-01-11');
  press([0, 0]);
  vi.setSystemTime(new Date(2027, 0, 12, 0, 3));
  await open('');
  press(shortestSolution(dailyBoard('2027-01-11')));
  await open('?daily=today');
  expect([state(), location.search]).toEqual(['playing', '?daily=2027-01-12']);
  press(shortestSolution(dailyBoard('2027-01-12')));
  expect(streakOn(markDays(await readResults(switches)), '2027-01-12')).toBe(2);
});

it.each([
  ['Restart', []],
  ['Go for par', []],
  ['Go for par', [3]],
])('shows and shares today’s win after %s and the presses %j, and keeps that replay', async (name, replayed) => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 0, 11) });
  const moves = [0, 0, ...shortestSolution(dailyBoard('2027-01-11'))];
  await open('?daily=today');
  press(moves);
  await click(name);
  press(replayed);
  await open('?home');
  fireEvent.click(await screen.findByRole('link', { name: 'See today’s' }));
  expect([state(), presses()]).toEqual(['won', String(moves.length)]);
  await click('Share');
  expect((await screen.findByRole('textbox')).value).toMatch(new RegExp(`🟪.*beat=${moves.length}$`, 'su'));
  await click('Close');
  await click('Restart');
  expect([state(), presses()]).toEqual(['playing', String(replayed.length)]);
  expect(await readResults(switches)).toHaveLength(1);
});

it('shows text from a link only as text', async () => {
  await open('?daily=a<img src=x>b');
  expect([screen.getByRole('alert').textContent, document.querySelector('main img')]).toEqual([
    expect.stringContaining('<img src=x>'),
    null,
  ]);
});

it('gives a newcomer level 1, whose wrong first tap is a press like any other', async () => {
  await open('');
  expect([state(), having('hint'), { ...localStorage }]).toEqual(['idle', [[12, 'true']], {}]);
  press([0]);
  expect([state(), location.search, presses(), having('nudge')]).toEqual(['playing', '?level=1', '1', [[0, 'true']]]);
});

it('knows a returning player by results alone', async () => {
  await addResults([win()]);
  await open('');
  await screen.findByText('Welcome back');
  expect(cells()).toEqual([]);
});

it('takes the look of a win, and of wrapped edges, off the next board', async () => {
  await open('?board=101-000-101&wrap=1');
  press([4]);
  const { dataset } = screen.getByRole('grid');
  expect({ ...dataset }).toEqual({ wrap: 'true', won: 'true' });
  await click('New game');
  expect({ ...dataset }).toEqual({});
});

it('dots net presses once Marks is on, remembers it, and does not count it as help', async () => {
  await open('?board=cross');
  press([0, 0, 2]);
  expect(having('pressed')).toEqual([]);
  await click('Marks');
  expect(having('pressed')).toEqual([[2, '1']]);
  press([10, 14, 22]);
  expect(await readResults(switches)).toMatchObject([{ helped: false }]);
  await open('?board=212-111-212&states=3');
  press([0, 0, 1, 2, 2, 2]);
  expect(having('pressed')).toEqual([
    [0, '2'],
    [1, '1'],
  ]);
});

it('keeps the day of a daily that is restarted after midnight, and offers the new one', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 0, 11, 23, 58) });
  await open('?daily=today');
  press([0]);
  vi.setSystemTime(new Date(2027, 0, 12, 0, 3));
  act(() => void document.dispatchEvent(new Event('visibilitychange')));
  await screen.findByRole('link', { name: 'Today’s puzzle is waiting' });
  await click('Restart');
  press(shortestSolution(dailyBoard('2027-01-11')));
  expect([...markDays(await readResults(switches))]).toEqual([['2027-01-11', 'won']]);
});

it('ignores a count to beat that is under par', async () => {
  await open('?board=cross&beat=3');
  expect([location.search, screen.queryByText('To beat')]).toEqual(['?board=cross', null]);
  await open('?board=cross&beat=4');
  await screen.findByText('Can you match your friend’s 4?');
});

it('explains the press, help and par in three games, and after that only a new rule and a hint’s cost', async () => {
  const shown = () =>
    [/A press changes/, /A hint is help/, /Par means the fewest/].map((tip) => screen.queryByText(tip) !== null);
  for (const level of [1, 2, 3, 4]) {
    await open(`?level=${level}`);
    expect(shown()).toEqual([level <= 3, level <= 3, false]);
    press(shortestSolution(levelPuzzle(level).start));
    expect(shown()).toEqual([false, false, level <= 3]);
  }
  await open('?level=71');
  expect(shown()).toEqual([true, false, false]);
  await click('Hint');
  screen.getByText('You had help, so you get no stars.');
});

it('still explains par after three wins at which that tip had no room', async () => {
  for (const level of [2, 3, 4]) {
    await open(`?level=${level}`);
    press([0, 0, ...shortestSolution(levelPuzzle(level).start)]);
    screen.getByText('Review counts as help.');
  }
  await open('?board=cross');
  press(CROSS_SOLUTION);
  screen.getByText('Par means the fewest presses.');
});

it('keeps a game’s tips through any number of restarts', async () => {
  await open('?board=ring');
  for (let restarts = 0; restarts < 4; restarts++) {
    press([0]);
    await click('Restart');
  }
  press([0]);
  screen.getByText(/A press changes/);
});

it.each([
  [[], 8, 'Well done! Every light is on.'],
  [[], 1, 'Well done! That was near par.'],
  [[], 0, 'You made par on the first try!'],
  [[6], 0, 'You made par! Nobody can do better.'],
  [[8], 1, 'That is your new best!'],
  [[6], 2, 'Well done! Your best is 6.'],
])('after wins in %j, greets one with %i spare pairs of presses kindly', async (earlier, pairs, sentence) => {
  await addResults(earlier.map((count) => win({ presses: count, practice: false })));
  await open('?board=cross');
  press([...Array(2 * pairs).fill(1), ...CROSS_SOLUTION]);
  await screen.findByText(sentence);
  expect(screen.queryByText('Review counts as help.') !== null).toBe(pairs > 0);
});

it('stops offering to play today’s puzzle in the calendar once it is won', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 0, 11) });
  const expectInCalendar = async (name) => {
    cleanup();
    render(<Daily />);
    // A query by role is slow on a whole calendar, so the wait is by text and the role is checked once.
    await screen.findByText(name);
    screen.getByRole('link', { name });
    expect(screen.queryByRole('link', { name: 'Play today’s' })).toBeNull();
  };
  await open('?daily=today');
  press(shortestSolution(dailyBoard('2027-01-11')));
  await expectInCalendar('See today’s');
  await open('?daily=today');
  await click('Restart');
  press([0]);
  await expectInCalendar('Play again');
});

it('gives Go for par its stars but no first-try mark, clears its dots, and shares both counts', async () => {
  await open('?board=cross');
  press([0, 0, ...CROSS_SOLUTION]);
  await click('Go for par');
  expect(having('marked')).toHaveLength(4);
  press(CROSS_SOLUTION);
  await screen.findByRole('img', { name: '3 of 3 stars' });
  expect([having('marked'), screen.queryByRole('img', { name: /first try/i })]).toEqual([[], null]);
  await click('Share');
  await waitFor(() => expect(screen.getByRole('textbox').value).toMatch(/\n6, then 4 presses, par 4 .*\n.*beat=6$/));
});

it('lets somebody who has won a puzzle answer a challenge without playing it again', async () => {
  await addResults([win({ presses: 6, practice: false })]);
  await open('?board=cross&beat=8');
  await screen.findByText('You: 6 · Friend: 8');
  await click('Send it back');
  expect((await screen.findByRole('textbox')).value).toMatch(/\nI won: my 6 beats your 8\.\n.*beat=6$/);
  await click('Close');
  press(CROSS_SOLUTION);
  await screen.findByText('Your first try beat your friend’s 8!');
  expect((await readResults(switches)).map(({ practice }) => practice)).toEqual([false, true]);
});

it.each([
  ['?board=cross', 'New game'],
  ['?board=cross&beat=6', 'Send it back'],
  ['?level=2', 'Next level'],
  ['?daily=2027-01-11', 'Share'],
  ['?board=11111-11111-11111-11110-11100', 'Next board'],
])('has one next step after a win of %s', async (link, name) => {
  await open(link);
  press(shortestSolution({ ...PLAIN, lights: cells().map(({ dataset }) => Number(dataset.value)) }));
  await screen.findByRole('button', { name });
  expect([...document.querySelectorAll('main [data-primary]')].map(({ textContent }) => textContent)).toEqual([name]);
});
