import { cleanup, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { describe, expect, it, vi } from 'vitest';
import { quaduloEntry } from '@/app/quadulo/entry';
import { guideIsOver } from '@/app/quadulo/guide';
import { Play } from '@/app/quadulo/play';
import { Section } from '@/app/stats/statistics';
import { markHelped } from '@/lib/platform/attempts';
import { writeSave } from '@/lib/platform/game-store';
import { listKeys } from '@/lib/platform/local';
import { addResults, readResults } from '@/lib/platform/results';
import { quadulo } from '@/lib/quadulo/definition';
import * as rules from '@/lib/quadulo/rules';
import { openAudio } from '../fake-audio';
import { hintedGame, result } from './games';
import { QUERY, SHORT_GAME } from './known';

function open(query = QUERY) {
  guideIsOver.set(true);
  history.replaceState(null, '', `/quadulo/?${query}`);
  return render(<Play />);
}

const cell = (index) => document.querySelectorAll('[data-cell]')[index];
const pickAll = (cells) => cells.forEach((index) => fireEvent.click(cell(index)));
const press = (name) => fireEvent.click(screen.getAllByRole('button', { name }).at(-1));
const cleared = () => Number(document.querySelector('[data-readout=cleared]').textContent);
const preview = () => [...document.querySelectorAll('.quad-preview')].map(({ dataset }) => dataset.number).join('');
const summary = () => screen.findByRole('dialog', { name: 'Game over' }, { timeout: 20_000 });

function touch(index, type, timeStamp) {
  const event = Object.assign(new MouseEvent(type, { bubbles: true }), { pointerType: 'touch' });
  fireEvent(cell(index), Object.defineProperty(event, 'timeStamp', { value: timeStamp }));
}

describe('the page', () => {
  it('previews the row and column under the mouse, for a block that can be picked', async () => {
    open();
    await userEvent.hover(cell(0));
    expect(preview()).toBe('2221122');
    await userEvent.hover(cell(3));
    expect(preview()).toBe('');
  });

  it('previews under a held finger without picking, and picks on a tap', async () => {
    open();
    touch(0, 'pointerdown', 1000);
    await waitFor(() => expect(preview()).toBe('2221122'));
    for (const type of ['pointerup', 'click']) touch(0, type, 1800);
    expect([preview(), cleared()]).toEqual(['', 0]);
    for (const type of ['pointerdown', 'pointerup', 'click']) touch(0, type, 1850);
    expect(cleared()).toBe(1);
  });

  it('sounds a different note for each number', async () => {
    const { oscillators } = await openAudio();
    open();
    pickAll(SHORT_GAME.slice(0, 4));
    const notes = oscillators.map(({ frequency }) => frequency.value);
    expect(new Set(notes).size).toBe(4);
  });

  it.each([
    [11, true],
    [12, false],
  ])('against a high score of %i, announces 12 as a new one: %s', async (before, isNew) => {
    await addResults([result('earlier', before)]);
    open();
    pickAll(SHORT_GAME);
    const dialog = await summary();
    await vi.waitFor(() => expect(dialog.textContent).toContain('Best12'));
    expect(dialog.textContent.includes('That is your new best!')).toBe(isNew);
  });

  it('takes a hint in another tab as help', async () => {
    open();
    markHelped('quadulo', QUERY);
    pickAll(SHORT_GAME);
    expect((await summary()).textContent).toContain('Blocks after help do not count for your best');
    expect(await readResults(quadulo)).toMatchObject([{ cleared: 12, helped: true }]);
  });

  it.each(['Hint', 'Undo'])('keeps a best that was reached before %s', async (help) => {
    await addResults([result('earlier', 23)]);
    open();
    const { moves } = hintedGame(28);
    pickAll(moves.slice(0, 26));
    press(help);
    pickAll(moves.slice(cleared()));
    expect(cleared()).toBe(28);
    await waitFor(() => expect(screen.getByText('Best').nextSibling.textContent).toBe('26'));
  });

  it('keeps the result of a game that is undone after its end', async () => {
    open();
    pickAll(SHORT_GAME);
    press('Undo');
    expect([document.querySelector('main').dataset.state, cleared()]).toEqual(['playing', 11]);
    await vi.waitFor(async () => expect(await readResults(quadulo)).toMatchObject([{ helped: false }]));
  });

  it('lets no run of unplayed deals push a real game out of the saves', () => {
    const page = open();
    pickAll([0]);
    for (let deal = 0; deal < 25; deal++) press('New game');
    expect(listKeys('save')).toHaveLength(1);
    page.unmount();
    open();
    expect(cleared()).toBe(1);
  });

  it('resumes 5,000 moves, and does not replay them for the next move or an undo', () => {
    const game = hintedGame(5000);
    writeSave(quadulo, game);
    const pick = vi.spyOn(rules, 'pick');
    open('');
    expect(cleared()).toBe(5000);
    expect(pick.mock.calls.length).toBeGreaterThanOrEqual(5000);
    pick.mockClear();
    press('Undo');
    pickAll(game.moves.slice(-1));
    expect(cleared()).toBe(5000);
    expect(pick.mock.calls.length).toBeLessThan(50);
  });
});

describe('the statistics', () => {
  const figures = async (expected) => {
    cleanup();
    const { container } = render(<Section entry={quaduloEntry} />);
    await waitFor(() => expect(container.querySelector('dl').textContent).toBe(expected));
  };

  it('count the blocks of a game once, though it is undone after its end', async () => {
    open();
    pickAll(SHORT_GAME);
    press('Undo');
    pickAll(SHORT_GAME.slice(-1));
    await figures('Games2Best12Top level1Average12Blocks12Helped1');
  });

  it.each(['New game', 'Restart'])('keep a high score that is left by %s', async (way) => {
    open();
    pickAll(SHORT_GAME.slice(0, 9));
    press(way);
    press(way);
    await waitFor(() => expect(screen.getByText('Best').nextSibling.textContent).toBe('9'));
    await figures('Games0Best9Top level1Average–Blocks9Helped0');
  });

  it('count helped games, but take no score from them', async () => {
    await addResults([result('a', 12), result('b', 40), result('c', 1200, true)]);
    const { container } = render(<Section entry={quaduloEntry} />);
    await within(container).findByText('1,252');
    expect(container.querySelector('dl').textContent).toBe('Games3Best40Top level3Average26Blocks1,252Helped1');
  });
});
