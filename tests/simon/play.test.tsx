import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { describe, expect, it } from 'vitest';
import { simonEntry } from '@/app/simon/entry';
import { Play } from '@/app/simon/play';
import { Section } from '@/app/stats/statistics';
import { markHelped } from '@/lib/platform/attempts';
import { dropGame } from '@/lib/platform/game-store';
import { readResults } from '@/lib/platform/results';
import { simon } from '@/lib/simon/definition';
import { sequenceOf } from '@/lib/simon/sequence';
import { fakeWakeLock } from '../fake-wake-lock';
import { clearLevels, click, open, pad, readout, settle, state, wait } from './page';
import { otherThan } from './support';

const LINK = '?seed=abc&levels=5';
const STEPS = sequenceOf('abc', 5);
const cheatConsole = () => screen.queryByRole('region', { name: 'Cheat console' });

function begin(query, levels = 0) {
  open(query);
  click('Start');
  clearLevels(levels);
  wait(20_000);
}

async function statistics() {
  await settle();
  cleanup();
  render(<Section entry={simonEntry} />);
  await settle();
  return Object.fromEntries(
    screen.getAllByRole('term').map((term) => [term.textContent, term.nextSibling.textContent]),
  );
}

it('is inert until the link has been read', () => {
  const page = document.createElement('div');
  page.innerHTML = renderToString(<Play />);
  expect(page.querySelectorAll('[data-pad]')).toHaveLength(4);
  expect(page.querySelectorAll('[data-state], button:enabled')).toHaveLength(0);
});

it('begins a game on one tap of the hub, and keeps the screen awake for it', async () => {
  const held = fakeWakeLock();
  open('');
  expect([state(), await held()]).toEqual(['off', 0]);
  click('Play');
  expect([state(), await held()]).toEqual(['showing', 1]);
  click('Power');
  expect(await held()).toBe(0);
});

it.each([
  ['a win', () => clearLevels(1)],
  ['a loss', () => fireEvent.click(pad(otherThan(STEPS[0])))],
  ['Reset', () => click('Reset')],
  ['Power', () => click('Power')],
])('closes the cheat console after %s', async (_, end) => {
  begin(`${LINK}&strict=1`, 4);
  click('Menu');
  await settle();
  for (const name of ['Cheat console', 'Continue']) click(name);
  wait(20_000);
  expect(cheatConsole()).not.toBeNull();
  end();
  expect(cheatConsole()).toBeNull();
});

describe('the best level', () => {
  it.each([
    ['a win', '5', '1', () => clearLevels(3)],
    ['a loss', '2', '1', () => fireEvent.click(pad(otherThan(STEPS[0])))],
    ['Reset', '2', '1', () => click('Reset')],
    ['Power', '2', '1', () => click('Power')],
    ['leaving the page', '2', '0', () => undefined],
    ['a link to another sequence', '2', '0', () => begin('?seed=other')],
  ])('is kept after %s', async (_, best, played, end) => {
    begin(`${LINK}&strict=1`, 2);
    end();
    expect(await statistics()).toMatchObject({ 'Best strict': best, 'Best level': '–', Played: played });
  });

  it('outlasts the save of a game that was left', async () => {
    begin(LINK, 3);
    dropGame(simon, `save:simon:${LINK.slice(1)}`);
    expect(localStorage.getItem(`switches:save:simon:${LINK.slice(1)}`)).toBeNull();
    expect(await statistics()).toMatchObject({ 'Best level': '3' });
  });

  it('shows on the display for the mode in hand', async () => {
    begin(LINK, 2);
    click('Reset');
    await settle();
    expect(readout('best')).toBe('2');
    click('Strict');
    expect(readout('best')).toBe('0');
  });

  it('is not set on a sequence that was cheated on today, even after Reset', async () => {
    begin(LINK);
    click('Menu');
    click('Cheat console');
    for (const name of ['Hint', 'Reset', 'Start']) click(name);
    clearLevels(5);
    expect(await statistics()).toMatchObject({ Won: '1', Helped: '1', 'Best level': '–' });
  });

  it('stops rising once another tab has cheated on the sequence', async () => {
    begin(LINK, 4);
    markHelped('simon', 'abc');
    clearLevels(1);
    expect(await statistics()).toMatchObject({ Won: '1', 'Best level': '4' });
  });

  it('counts a win once, however often it is reloaded', async () => {
    begin(LINK, 5);
    open();
    open();
    await settle();
    expect([state(), (await readResults(simon)).length]).toEqual(['won', 1]);
  });
});

it('shows the new rules in the caption when they change after a game', () => {
  begin(LINK, 5);
  click('Strict');
  expect([state(), screen.queryByText(/^Normal/), screen.getByText(/^Strict ·/).textContent]).toEqual([
    'won',
    null,
    'Strict · 5 levels',
  ]);
});

describe('the sequence', () => {
  it('of a link outlasts Reset and Power, and gives way after the end', () => {
    begin(LINK, 1);
    for (const name of ['Reset', 'Start', 'Power', 'Power', 'Start']) click(name);
    expect([location.search, readout('level')]).toEqual([LINK, '1']);
    clearLevels(5);
    click('Replay');
    expect([location.search, readout('level')]).toEqual([LINK, '1']);
    clearLevels(5);
    click('Start');
    expect(location.search).toMatch(/^\?seed=\w{8}&levels=5$/);
  });

  it.each([
    ['Start', true],
    ['Play', true],
    ['New tune', false],
  ])('of a link that was lost comes back with %s: %s, even after a reload', (name, comesBack) => {
    for (const interlude of [() => wait(5000), open]) {
      localStorage.clear();
      begin(`${LINK}&strict=1`, 1);
      fireEvent.click(pad(otherThan(STEPS[0])));
      interlude();
      click(name);
      expect([state(), readout('level'), location.search.includes('seed=abc&')]).toEqual(['showing', '1', comesBack]);
    }
  });

  it('is otherwise new for each game', () => {
    open('');
    for (const name of ['Power', 'Start']) click(name);
    const first = location.search;
    click('Reset');
    expect(location.search).toBe('');
    click('Start');
    expect(location.search).toMatch(/^\?seed=\w{8}&levels=20$/);
    expect(location.search).not.toBe(first);
  });

  it('comes back without a link only while it is unfinished', () => {
    begin(LINK, 2);
    open('');
    expect([state(), readout('level'), location.search]).toEqual(['paused', '3', LINK]);
    click('Power');
    open('');
    expect(state()).toBe('off');
  });
});

describe('settings', () => {
  const typeLevels = (value) => fireEvent.change(screen.getByLabelText('Levels'), { target: { value } });

  it('are remembered, and a link does not change them', () => {
    open('');
    expect(pad(3).textContent).toBe('');
    for (const name of ['Strict', 'Settings']) click(name);
    typeLevels('1000');
    fireEvent.blur(screen.getByLabelText('Levels'));
    for (const label of ['Tags', 'Slow pace']) fireEvent.click(screen.getByLabelText(label));
    open(LINK);
    open('');
    for (const name of ['Power', 'Start']) click(name);
    expect(location.search).toMatch(/&levels=1000&strict=1$/);
    wait(800 + 690);
    expect([pad(3).textContent, state()]).toEqual(['3', 'showing']);
  });

  it.each(['4', '', '7.5', '-9', '1e30'])('refuse “%s” levels, and say why', (value) => {
    open('?seed=abc');
    click('Settings');
    typeLevels(value);
    expect(screen.getByRole('alert').textContent).toMatch(/(5 or more|too large).* stays at 20/);
    expect(location.search).toBe('?seed=abc&levels=20');
  });

  it.each([
    [['7'], '7'],
    [['7', '7.5'], '20'],
  ])('take Levels only as it stands when they close: %j', (typed, levels) => {
    open('');
    click('Settings');
    typed.forEach(typeLevels);
    click('Close');
    open('');
    click('Play');
    expect(new URLSearchParams(location.search).get('levels')).toBe(levels);
  });

  it('cannot change the rules of a game in play', () => {
    begin(LINK);
    for (const name of ['Strict', 'Settings']) click(name);
    expect([screen.getByLabelText('Levels').disabled, location.search]).toEqual([true, LINK]);
    expect(screen.getByRole('button', { name: 'Strict', pressed: false })).toBeTruthy();
  });
});

describe('input', () => {
  it.each(['Menu', 'Rules', 'Settings', 'Share'])('pauses under %s', (name) => {
    begin(LINK);
    click(name);
    expect(state()).toBe('paused');
  });

  it('counts a tap once, and a held key once', () => {
    begin(LINK, 3);
    fireEvent.pointerDown(pad(STEPS[0]));
    fireEvent.click(pad(STEPS[0]));
    for (const repeat of [false, true, true]) fireEvent.keyDown(document.body, { key: String(STEPS[1]), repeat });
    expect(screen.getByText('Press the same pads. You did 2 of 4.')).toBeTruthy();
  });

  it.each([
    ['a shortcut', () => fireEvent.keyDown(document.body, { key: 'c', ctrlKey: true })],
    ['a zoom', () => fireEvent.wheel(document.body, { ctrlKey: true })],
    ['another window', () => fireEvent.blur(window)],
    ['a short tap', () => fireEvent.keyUp(document.body, { key: 'Control' })],
  ])('does not take Ctrl in %s for the cheat console', (_, interrupt) => {
    begin(LINK);
    fireEvent.keyDown(document.body, { key: 'Control' });
    wait(300);
    interrupt();
    fireEvent.keyDown(document.body, { key: 'Control', repeat: true });
    wait(2000);
    expect(cheatConsole()).toBeNull();
    fireEvent.keyDown(document.body, { key: 'Control' });
    wait(600);
    expect(cheatConsole()).not.toBeNull();
  });
});

it.each(['Reset', 'Power'])('brings back a game that %s has ended, and counts it once', async (name) => {
  open('?seed=abc&levels=5');
  click('Start');
  clearLevels(2);
  click(name);
  click('Bring back');
  expect([state(), readout('level')]).toEqual(['paused', '3']);
  open();
  click('Continue');
  clearLevels(3);
  await settle();
  expect([state(), readout('best')]).toEqual(['won', '5']);
  const { container } = render(<simonEntry.Statistics results={await readResults(simonEntry.definition)} />);
  expect(container.textContent).toMatch(/^Played1Won1/);
});
