import { act, cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { Profiler } from 'react';
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { smashiconEntry } from '@/app/smashicon/entry';
import { Play } from '@/app/smashicon/play';
import { Section } from '@/app/stats/statistics';
import { translator } from '@/lib/platform/language';
import { addResults, readResults } from '@/lib/platform/results';
import { compileEnglish, english } from '@/lib/shared/english';
import { messageKeyOf } from '@/lib/shared/message-key.js';
import { createTranslator } from '@/lib/shared/translator';
import { smashicon } from '@/lib/smashicon/definition';
import { answerAsGitHub, FAILURES } from '@/scripts/github-stand-in.js';
import released from '@/tests/fixtures/smashicon/released.json';
import { fakeWakeLock } from '../fake-wake-lock';
import { fetchFrom } from './support';

const state = () => screen.getByRole('main').dataset.state;
const readout = (name) => document.querySelector(`[data-readout=${name}]`)?.textContent;
const lane = () => Number(document.querySelector('[data-lane]').dataset.lane);
const press = (name) => fireEvent.click(screen.getByRole('button', { name }));

function pass(milliseconds) {
  for (let passed = 0; passed < milliseconds; passed += 16) act(() => vi.advanceTimersByTime(16));
}

async function play(query, onRender = () => {}) {
  history.replaceState(null, '', `/smashicon/?${query}`);
  render(
    <Profiler id="play" onRender={onRender}>
      <Play />
    </Profiler>,
  );
  press('Play');
  await waitFor(() => expect(state()).toBe('playing'));
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['requestAnimationFrame', 'cancelAnimationFrame', 'performance'] });
  vi.stubGlobal('fetch', fetchFrom());
  // jsdom cannot draw. The browser tests look at the canvas.
  vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mockReturnValue(null);
});

it('renders for a change in the run, and not for a frame', async () => {
  const onRender = vi.fn();
  await play('user=fans-1&interval=1000', onRender);
  onRender.mockClear();
  pass(960);
  expect(onRender).not.toHaveBeenCalled();
  press('Left');
  expect(onRender).toHaveBeenCalledOnce();
});

it('paints the names on a paused road again when the language changes', async () => {
  const fillText = vi.fn();
  HTMLCanvasElement.prototype.getContext.mockImplementation(function () {
    return new Proxy({ canvas: this, fillText }, { get: (context, name) => context[name] ?? (() => {}) });
  });
  vi.stubGlobal('Path2D', class {});
  vi.stubGlobal(
    'ResizeObserver',
    class {
      constructor(onResize) {
        this.observe = () => onResize([{ contentRect: { width: 100, height: 240 } }]);
      }
      disconnect() {}
    },
  );
  history.replaceState(null, '', '/smashicon/');
  render(<Play />);
  await waitFor(() => expect(state()).toBe('idle'));
  for (const name of ['Practice', 'Pause']) press(name);
  expect(fillText.mock.lastCall[0]).toBe('You');

  onTestFinished(() => translator.set(english));
  act(() =>
    translator.set(createTranslator('de', { [messageKeyOf('You', 'name on the road')]: 'Du' }, compileEnglish)),
  );
  expect(fillText.mock.lastCall[0]).toBe('Du');
});

it('steers as a finger lands on a button, and not again as it lifts', async () => {
  await play('user=fans-1');
  fireEvent.pointerDown(screen.getByRole('button', { name: 'Left' }));
  expect(lane()).toBe(2);
  press('Left');
  expect(lane()).toBe(2);
});

it('steers by arrows, letters, digits, buttons and swipes', async () => {
  await play('user=fans-1');
  const key = (name) => () => fireEvent.keyDown(document.body, { key: name });
  const swipe = (across) => () => {
    const road = screen.getByRole('img', { name: /The road/ });
    fireEvent.pointerDown(road, { clientX: 200 });
    for (const part of [0.5, 1]) fireEvent.pointerMove(road, { clientX: 200 + across * part });
    fireEvent.pointerUp(road, { clientX: 200 + across });
  };
  const moves = [key('ArrowLeft'), key('a'), key('D'), key('ArrowRight'), key('5'), () => press('Left'), swipe(-90)];
  const lanes = [...moves, swipe(90), () => press('Right')].map((move) => (move(), lane()));
  expect(lanes).toEqual([2, 1, 2, 3, 5, 4, 3, 4, 5]);
});

it.each([
  ['the menu opens', () => press('Menu')],
  [
    'the tab is hidden',
    () => {
      vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
      fireEvent(document, new Event('visibilitychange'));
    },
  ],
])('pauses when %s', async (_, lookAway) => {
  await play('user=fans-1&interval=100');
  lookAway();
  pass(5000);
  expect([state(), readout('score')]).toEqual(['paused', '0']);
});

it('records a run once, and keeps a best for each account and speed', async () => {
  const earlier = { ...released.result, score: 90, possible: 100 };
  await addResults([
    { ...earlier, id: 'slower', puzzle: 'user=fans-2&interval=200' },
    { ...earlier, id: 'other', puzzle: 'user=fans-3&interval=100' },
  ]);
  await play('user=fans-2&interval=100');
  pass(3200);
  expect(state()).toBe('finished');
  await waitFor(() => expect(readout('best')).toBe(String(released.result.score)));
  const { blocks, stars, possible } = released.result;
  expect(await readResults(smashicon, 'user=fans-2&interval=100')).toMatchObject([{ blocks, stars, possible }]);
});

it('announces a new best but not an equal one, and opens again with the last name, speed and best', async () => {
  await play('user=fans-2&interval=100');
  pass(3200);
  await screen.findByText('That is your new best!');
  expect(screen.getAllByRole('status').some(({ textContent }) => textContent.endsWith('That is your new best!'))).toBe(
    true,
  );
  press('Play again');
  await waitFor(() => expect(state()).toBe('playing'));
  pass(3200);
  await waitFor(async () => expect(await readResults(smashicon)).toHaveLength(2));
  expect([state(), screen.queryByText(/new best/)]).toEqual(['finished', null]);

  cleanup();
  history.replaceState(null, '', '/smashicon/');
  render(<Play />);
  await waitFor(() => expect(readout('best')).toBe(String(released.result.score)));
  expect(['GitHub name', 'Speed'].map((label) => screen.getByLabelText(label).value)).toEqual(['fans-2', '100']);
});

it('shows a login as text, links only to GitHub, and falls back to the identicon', async () => {
  const follower = { id: 6150328, login: '<b>bold</b>', html_url: 'https://example.test/' };
  const body = JSON.stringify([{ ...follower, avatar_url: 'https://avatars.githubusercontent.com/u/1?v=4' }]);
  vi.stubGlobal(
    'fetch',
    fetchFrom((address) => ({ ...answerAsGitHub(address), ...(address.includes('/followers') && { body }) })),
  );
  await play('user=fans-1&interval=100');
  pass(2200);
  expect(state()).toBe('finished');
  const link = screen.getByRole('link', { name: '<b>bold</b>' });
  expect(link.href).toBe('https://github.com/%3Cb%3Ebold%3C%2Fb%3E');
  fireEvent.error(link.querySelector('img'));
  expect([link.querySelector('img'), link.querySelector('path').getAttribute('fill')]).toEqual([null, '#77ade1']);
});

it('plays the saved copy again, without a request, once it has been chosen', async () => {
  await play('user=fans-4');
  for (const name of ['Finish', 'New game']) press(name);
  const fetch = vi.fn(fetchFrom(() => FAILURES.broken));
  vi.stubGlobal('fetch', fetch);
  press('Play');
  fireEvent.click(await screen.findByRole('button', { name: 'Use the saved copy' }));
  for (const name of ['Finish', 'Play again']) press(name);
  expect([state(), fetch.mock.calls.length]).toEqual(['playing', 1]);
  expect(screen.getByRole('region', { name: 'Followers smashed' }).textContent).toContain('saved copy of 4');
});

it('keeps the screen awake only while the road moves', async () => {
  const held = fakeWakeLock();
  await play('user=fans-1');
  const counts = [await held()];
  for (const name of ['Pause', 'Resume', 'Finish']) {
    press(name);
    counts.push(await held());
  }
  expect(counts).toEqual([1, 0, 1, 0]);
});

it('totals the results on the statistics page', async () => {
  const run = (id, blocks) => ({ ...released.result, id, blocks, stars: 2, score: blocks + 10, possible: 2000 });
  await addResults([run('a', 1000), run('b', 5)]);
  render(<Section entry={smashiconEntry} />);
  const figures = () => screen.getAllByRole('definition').map(({ textContent }) => textContent);
  await waitFor(() => expect(figures()).toEqual(['2', '1,010', '4', '1,005', '4']));
});

it('takes back Finish, and counts the run once, with its whole score', async () => {
  await play('user=fans-1&interval=100');
  pass(700);
  press('Finish');
  const early = readout('score');
  press('Keep going');
  expect([state(), readout('score')]).toEqual(['paused', early]);
  press('Resume');
  pass(3000);
  expect([state(), screen.queryByRole('button', { name: 'Keep going' })]).toEqual(['finished', null]);
  const score = Number(readout('score'));
  expect(score).toBeGreaterThan(Number(early));
  const { container } = render(<smashiconEntry.Statistics results={await readResults(smashicon)} />);
  expect(container.textContent).toMatch(new RegExp(`^Runs1Best${score}Followers`));
});
