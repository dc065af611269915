import { cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { Editor } from '@/app/(switches)/editor/editor';

const cells = () => [...document.querySelectorAll('[data-cell]')];
const press = (...indexes) => indexes.forEach((index) => fireEvent.click(cells()[index]));
const click = (name) => fireEvent.click(screen.getByRole('button', { name }));
const toggle = (label) => fireEvent.click(screen.getByLabelText(label));
const set = (label, value) => fireEvent.change(screen.getByLabelText(label), { target: { value } });
const link = () => location.search.replace('?board=', '');
const having = (key) => cells().flatMap((cell, index) => (cell.dataset[key] ? index : []));
const verdict = () => document.querySelector('[data-verdict]').textContent;

beforeEach(() => {
  vi.stubGlobal('scrollTo', () => undefined);
});

async function open(board) {
  cleanup();
  history.replaceState(null, '', board ? `/editor/?board=${board}` : '/editor/');
  render(<Editor />);
  await waitFor(() => expect(document.querySelector('main').dataset.state).toBe('editing'));
}

/** The cross is won by cells 2, 10, 14 and 22. */
async function tickTwoOfCross() {
  await open('cross');
  click('Show solution');
  press(2, 10);
}

describe('what is kept', () => {
  it('is nothing, for only looking', async () => {
    await open('cross');
    await open();
    expect([link(), Object.keys(localStorage), verdict()]).toEqual([
      '',
      [],
      expect.stringContaining('Copy your puzzle'),
    ]);
  });

  it('is the drawing and its ticks, without an address', async () => {
    await tickTwoOfCross();
    sessionStorage.clear();
    await open();
    expect([link(), having('ticked'), having('marked')]).toEqual(['cross', [2, 10], [14, 22]]);
    click('Undo');
    expect(having('ticked')).toEqual([2]);
  });

  it('is the ticks, through Hide solution, Cut holes and a change that is undone', async () => {
    await tickTwoOfCross();
    click('Hide solution');
    click('Show solution');
    toggle('Cut holes');
    press(0);
    click('Undo');
    click('Show solution');
    expect(having('ticked')).toEqual([2, 10]);
  });

  it('is a drawing that a start or a link has taken the place of', async () => {
    await open();
    press(1, 2);
    click('Lockbox');
    click('Ring of eight');
    await open('0000-0000');
    press(0);
    expect(
      screen.getByRole('heading', { name: 'Your other drawings' }).parentElement.querySelectorAll('li'),
    ).toHaveLength(2);
    click(/Your drawing, ?5×5/);
    expect(link()).toBe('01100-00000-00000-00000-00000');
  });

  it.each([
    ['101-0h0-111&goal=110-0h1-001', 'Rows', 1, 3],
    ['101-010-111', 'Columns', 1, 3],
    ['hex-101-0110-11011-0110-101', 'Rows', 2, 5],
    ['wired-30212&states=4&wires=1.5-0-1.3.5-3.4.5-2', 'Columns', 3, 5],
  ])('is all of %s, when it shrinks and grows again', async (board, label, smaller, original) => {
    await open(board);
    set(label, smaller);
    expect(link()).not.toBe(board);
    set(label, original);
    expect(link()).toBe(board);
  });
});

describe('Undo', () => {
  it('takes back a paste and a change of goal one at a time, and Redo brings them back', async () => {
    await open('cross');
    set('Paste a board', '110\n001\n110');
    toggle('Goal is all off');
    const links = ['Undo', 'Undo', 'Redo', 'Redo'].map((name) => (click(name), link()));
    expect(links).toEqual(['110-001-110', 'cross', '110-001-110', '110-001-110&goal=off']);
  });

  it('stops at the first tick, and leaves the drawing alone', async () => {
    await open('000-000-000');
    press(4);
    click('Show solution');
    const [first] = having('marked');
    press(first);
    ['Undo', 'Undo', 'Undo'].forEach(click);
    expect([link(), having('ticked')]).toEqual(['000-010-000', []]);
    click('Redo');
    expect(having('ticked')).toEqual([first]);
  });
});

describe('a refused paste', () => {
  it('is read again under new rules', async () => {
    await open();
    set('Paste a board', 'abc/bca/cab');
    expect(screen.getByRole('alert').textContent).toContain('Three states');
    toggle('Three states');
    expect(link()).toMatch(/^\d{3}-\d{3}-\d{3}&states=3$/);
  });

  it('never replaces a later drawing', async () => {
    await open('000-000-000');
    set('Paste a board', 'abc/bca/cab');
    press(0);
    toggle('Three states');
    expect(link()).toBe('200-000-000&states=3');
  });
});

it('draws only solvable boards by pressing, even from an impossible one and through a change of size', async () => {
  await open('0111-1111-1111-1111');
  toggle('Draw by pressing');
  press(5);
  expect(link()).toBe('1011-0001-1011-1111');
  set('Rows', 5);
  set('Columns', 5);
  press(0);
  expect(verdict()).toMatch(/^Par \d/);
});

it('wires a picked light to the lights that are pressed, and not the other way', async () => {
  await open('000');
  set('Press shape', 'wired');
  press(0, 0, 2);
  click('Next');
  click('Clear');
  expect(link()).toBe('wired-000&wires=2.3-0-2.3');
});

it('draws a pattern as the goal, and leaves the board as it is', async () => {
  await open('010-111-010');
  toggle('Goal is a pattern');
  press(4);
  click('Done');
  expect([link(), cells()[4].dataset.value]).toEqual(['010-111-010&goal=111-101-111', '1']);
});
