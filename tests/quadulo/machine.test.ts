import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { positionOf } from '@/lib/quadulo/game';
import { canPick, choicesOf, isOver } from '@/lib/quadulo/rules';
import { quaduloMachine } from '@/machines/quadulo';
import { ATTEMPT, gameAfter } from './games';
import { LONGER_GAME, SHORT_GAME } from './known';

const SECOND = { ...ATTEMPT, id: 'second' };
const pickOf = (cell) => ({ type: 'PICK', cell });
const startAfter = (moves) => ({ type: 'START', game: gameAfter(moves) });

function run(...events) {
  const clock = new SimulatedClock();
  const actor = createActor(quaduloMachine, { clock }).start();
  const signals = [];
  const send = (event) => (event.type === 'WAIT' ? clock.increment(900) : actor.send(event));
  events.forEach(send);
  actor.on('*', ({ type }) => signals.push(type));
  const state = () => {
    const { value } = actor.getSnapshot();
    return value.over ?? value.playing ?? value;
  };
  return { send, signals, state, context: () => actor.getSnapshot().context };
}

const ENDING = [startAfter(SHORT_GAME.slice(0, -1)), pickOf(SHORT_GAME.at(-1))];
const WAYS_IN = {
  waiting: [],
  free: ENDING.slice(0, 1),
  guided: [{ ...startAfter(SHORT_GAME.slice(0, 3)), guided: true }],
  ranOut: ENDING,
  summary: [...ENDING, { type: 'WAIT' }],
  viewing: [startAfter(SHORT_GAME), { type: 'VIEW_GRID' }],
  reviewing: [...ENDING, { type: 'REVIEW' }],
};
const EVENTS = {
  start: startAfter([]),
  startFinished: startAfter(SHORT_GAME),
  startGuided: { ...startAfter([]), guided: true },
  skipGuide: { type: 'SKIP_GUIDE' },
  fourthPick: pickOf(SHORT_GAME[3]),
  goodPick: pickOf(15),
  lastPick: pickOf(14),
  badPick: pickOf(0),
  undo: { type: 'UNDO' },
  hint: { type: 'HINT' },
  helpedElsewhere: { type: 'HELPED_ELSEWHERE' },
  restart: { type: 'RESTART', attempt: SECOND },
  revive: { type: 'REVIVE', cleared: 5 },
  review: { type: 'REVIEW' },
  viewGrid: { type: 'VIEW_GRID' },
  wait: { type: 'WAIT' },
};
const ANYWHERE = { start: 'free', startGuided: 'guided', startFinished: 'summary' };
const WHEN_OVER = { ...ANYWHERE, restart: 'free', revive: 'free', review: 'reviewing' };
/** Any event that is not listed leaves the state as it is. */
const TRANSITIONS = {
  waiting: ANYWHERE,
  free: { ...ANYWHERE, lastPick: 'ranOut' },
  guided: { ...ANYWHERE, skipGuide: 'free', fourthPick: 'free', goodPick: 'free' },
  ranOut: { ...WHEN_OVER, wait: 'summary' },
  summary: { ...WHEN_OVER, viewGrid: 'viewing' },
  viewing: WHEN_OVER,
  reviewing: { ...WHEN_OVER, viewGrid: 'viewing' },
};

describe('the machine', () => {
  it.each(Object.keys(WAYS_IN))('answers every event in %s', (from) => {
    for (const [name, event] of Object.entries(EVENTS)) {
      const { state, send } = run(...WAYS_IN[from]);
      expect(state()).toBe(from);
      send(event);
      expect(state(), name).toBe(TRANSITIONS[from][name] ?? from);
    }
  });

  it('signals each pick, the new level and the end', () => {
    const { send, signals } = run(startAfter([]));
    LONGER_GAME.map(pickOf).forEach(send);
    expect(signals).toEqual([...Array(16).fill('picked'), 'levelledUp', ...Array(9).fill('picked'), 'ended']);
  });

  it('charges nothing for a refused pick, not even the hint', () => {
    const { send, context, signals } = run(startAfter([0]), EVENTS.hint);
    const { game, hint } = context();
    [pickOf(3), pickOf(0)].forEach(send);
    expect(context()).toEqual({ game, hint, refused: { cell: 0, objection: 'unavailable', count: 2 } });
    expect(signals).toEqual(['refused', 'refused']);
    send(pickOf(hint.cell));
    expect(context()).toMatchObject({ hint: undefined, refused: undefined });
  });

  it.each(['hint', 'undo', 'helpedElsewhere'])('marks the game as helped on %s', (name) => {
    expect(run(...WAYS_IN.free, EVENTS[name]).context().game.attempt).toEqual({ ...ATTEMPT, helped: true });
  });

  it('takes an Undo with nothing to undo as no help', () => {
    expect(run(startAfter([]), EVENTS.undo).context().game).toEqual(gameAfter([]));
  });

  it('revives a finished game as a helped one, and only where it has been', () => {
    const { send, context, state } = run(...ENDING);
    for (const cleared of [-1, 1.5, 12]) send({ ...EVENTS.revive, cleared });
    expect(state()).toBe('ranOut');
    send(EVENTS.revive);
    expect(context().game).toEqual({ ...gameAfter(SHORT_GAME.slice(0, 5)), attempt: { ...ATTEMPT, helped: true } });
  });

  it('signals a review as help, but leaves the finished attempt unhelped', () => {
    const { send, context, signals } = run(...ENDING);
    send(EVENTS.review);
    expect([signals, context().game.attempt]).toEqual([['helped'], ATTEMPT]);
  });

  it('keeps the score to beat over a restart', () => {
    const { context } = run({ type: 'START', game: { ...gameAfter([0]), beat: 9 } }, EVENTS.restart);
    expect(context().game).toEqual({ ...gameAfter([]), attempt: SECOND, beat: 9 });
  });

  it('holds a legal game, in the right state, after any events', () => {
    const steps = fc.oneof(fc.constantFrom(...Object.values(EVENTS)), fc.integer({ min: -1, max: 16 }).map(pickOf), {
      arbitrary: fc.nat(),
      weight: 8,
    });
    fc.assert(
      fc.property(fc.array(steps, { maxLength: 120, size: 'max' }), (sequence) => {
        const { send, context, state } = run(startAfter([]));
        for (const step of sequence) {
          const choices = choicesOf(positionOf(context().game));
          send(typeof step === 'number' ? pickOf(choices[step % choices.length] ?? 0) : step);
          const { game, hint } = context();
          expect(game.positions).toEqual(gameAfter(game.moves).positions);
          expect(game.moves.every((cell, index) => canPick(game.positions[index], cell))).toBe(true);
          expect(!['free', 'guided'].includes(state())).toBe(isOver(positionOf(game)));
          expect(!hint || (game.attempt.helped && canPick(positionOf(game), hint.cell))).toBe(true);
        }
      }),
    );
  });
});
