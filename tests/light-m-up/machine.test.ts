import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createActor } from 'xstate';
import { formatLink, lightMUp } from '@/lib/light-m-up/definition';
import { phaseOf } from '@/lib/light-m-up/game';
import { lightMUpMachine } from '@/machines/light-m-up';
import { code, lampGame } from './support';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** `send` takes events, the names of events, and runs of digits for colours. */
function start(game = lampGame()) {
  const actor = createActor(lightMUpMachine).start();
  const signals = [];
  actor.on('*', ({ type }) => signals.push(type));
  const eventsOf = (step) => {
    if (typeof step !== 'string') return [step];
    return /\d/.test(step) ? code(step).map((colour) => ({ type: 'PICK', colour })) : [{ type: step }];
  };
  const send = (...steps) => steps.flatMap(eventsOf).forEach((event) => actor.send(event));
  if (game) send({ type: 'START', game });
  return {
    actor,
    send,
    signals,
    isIn: (state) => actor.getSnapshot().matches(state),
    game: () => actor.getSnapshot().context.game,
    draft: () => actor.getSnapshot().context.game.draft.bulbs.join(''),
  };
}

const MOVES = ['1', 'REMOVE', 'CHECK', 'HINT', 'TOGGLE_CLUES', 'GIVE_UP', { type: 'TAKE_OUT', place: 0 }];
const GAMES = { playing: lampGame(), won: lampGame(['5421']), lost: { ...lampGame(['1234']), gaveUp: true } };

describe.each([['waiting', null], ...Object.entries(GAMES)])('from %s', (from, first) => {
  it.each(Object.entries(GAMES))('starts a game that is %s, in silence', (state, game) => {
    const { send, isIn, signals } = start(first);
    expect(isIn(from)).toBe(true);
    send({ type: 'START', game });
    expect(isIn(state)).toBe(true);
    expect(signals).toEqual([]);
  });
});

it.each([null, GAMES.won, GAMES.lost])('ignores moves outside play (%#)', (game) => {
  const { actor, send } = start(game);
  const before = actor.getSnapshot();
  send(...MOVES);
  expect(actor.getSnapshot()).toBe(before);
});

it('fills, empties and replaces places', () => {
  const { send, draft, signals } = start();
  send('REMOVE', '123', 'REMOVE', { type: 'TAKE_OUT', place: 0 });
  expect(draft()).toBe('0200');
  send('456', { type: 'POINT', place: 1 }, '1');
  expect(draft()).toBe('4156');
  expect(signals.slice(0, 5)).toEqual(['picked', 'picked', 'picked', 'removed', 'removed']);
});

it('ignores colours and places that do not exist', () => {
  const { send, game } = start();
  send('07', { type: 'POINT', place: 4 }, { type: 'TAKE_OUT', place: -1 });
  expect(game()).toEqual(lampGame());
});

it.each([
  ['rowNotFull', ['123', 'CHECK'], '1230'],
  ['colourRepeated', ['1231', 'CHECK'], '1231'],
  ['rowFull', ['12345'], '1234'],
])('refuses with %s at no cost', (refusal, steps, kept) => {
  const { send, game, draft, signals } = start();
  send(...steps);
  expect([signals.at(-1), draft(), game().guesses]).toEqual([refusal, kept, []]);
});

it.each([
  ['won', lampGame([], true), ['5422', 'CHECK']],
  ['won', lampGame(Array(8).fill('1234')), ['5421', 'CHECK']],
  ['lost', lampGame(Array(8).fill('1234')), ['5412', 'CHECK']],
  ['lost', lampGame(['1234']), ['GIVE_UP']],
])('ends as %s (%#)', (outcome, game, steps) => {
  const { send, isIn, signals } = start(game);
  send(...steps);
  expect(isIn(outcome)).toBe(true);
  expect(signals.at(-1)).toBe(outcome);
});

it('cannot be given up before a guess', () => {
  const { send, isIn } = start();
  send('GIVE_UP');
  expect(isIn('playing')).toBe(true);
});

it('keeps clues on across rows, and the helped mark after them', () => {
  const { send, isIn, game } = start();
  send('TOGGLE_CLUES', '1234', 'CHECK');
  expect(isIn({ playing: { clues: 'shown' } })).toBe(true);
  send('TOGGLE_CLUES');
  expect(isIn({ playing: { clues: 'hidden' } })).toBe(true);
  expect(game().attempt.helped).toBe(true);
});

describe('a hint', () => {
  it('replaces the draft, and marks the game as helped', async () => {
    const { send, isIn, draft, game, signals } = start(lampGame([], true));
    send('66', 'HINT');
    expect(isIn({ playing: { row: 'thinking' } })).toBe(true);
    await vi.runAllTimersAsync();
    expect([draft(), game().attempt.helped, signals.at(-1)]).toEqual(['1122', true, 'hinted']);
  });

  it('is what gets checked when the plug is pressed before it is ready', async () => {
    const { send, game } = start(lampGame([], true));
    send('6666', 'HINT', 'CHECK', 'CHECK');
    await vi.runAllTimersAsync();
    expect(game().guesses).toEqual([code('1122')]);
  });

  it.each([
    ['5', '6500'],
    ['REMOVE', '0000'],
    [{ type: 'TAKE_OUT', place: 0 }, '0000'],
    [{ type: 'START', game: lampGame() }, '0000'],
  ])('stops searching after another move (%#)', async (move, left) => {
    const { send, draft } = start(lampGame([], true));
    send('6', 'HINT', move);
    await vi.advanceTimersToNextTimerAsync();
    expect([draft(), vi.getTimerCount()]).toEqual([left, 0]);
  });
});

it('keeps its state true to its game, and its game fit to save, whatever happens', async () => {
  const steps = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(...MOVES.slice(0, 5), '2', '7', 'wait').map((step) => [step]) },
    { weight: 5, arbitrary: fc.constantFrom('1234', '6543', '1122', '5421').map((guess) => [guess, 'CHECK']) },
    fc.tuple(fc.record({ type: fc.constantFrom('POINT', 'TAKE_OUT'), place: fc.integer({ min: -1, max: 4 }) })),
    fc.constantFrom(['GIVE_UP'], [{ type: 'START', game: lampGame() }]),
  );
  await fc.assert(
    fc.asyncProperty(fc.boolean(), fc.array(steps, { maxLength: 60, size: 'max' }), async (repeats, script) => {
      const { actor, send, isIn, game } = start(lampGame([], repeats));
      for (const step of script.flat()) {
        const before = game();
        if (step === 'wait') await vi.runAllTimersAsync();
        else send(step);
        expect(actor.getSnapshot().status).toBe('active');
        expect(isIn(phaseOf(game()))).toBe(true);
        expect(lightMUp.parse(lightMUp.saveDataOf(game()), formatLink(game().puzzle), 1).ok).toBe(true);
        if (step.type === 'START') continue;
        expect(game().guesses.slice(0, before.guesses.length)).toEqual(before.guesses);
        expect(game().attempt.helped || !before.attempt.helped).toBe(true);
      }
      actor.stop();
    }),
  );
});
