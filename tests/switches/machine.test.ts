import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { isWon } from '@/lib/switches/game';
import { switchesMachine } from '@/machines/switches';
import { ATTEMPT, CROSS, CROSS_SOLUTION, gameOn } from './support';

const EVENTS = {
  START: { type: 'START', game: { ...gameOn(CROSS, [0]), undone: [1] } },
  START_WON: { type: 'START', game: gameOn(CROSS, CROSS_SOLUTION) },
  PRESS: { type: 'PRESS', cell: 2 },
  RESTART: { type: 'RESTART', attempt: { ...ATTEMPT, id: 'b' } },
  ...Object.fromEntries(
    ['UNDO', 'REDO', 'HINT', 'SHOW_SOLUTION', 'STOP_SOLUTION', 'HELPED_ELSEWHERE', 'ABORT'].map((type) => [
      type,
      { type },
    ]),
  ),
};

function run(...events) {
  const clock = new SimulatedClock();
  const actor = createActor(switchesMachine, { clock }).start();
  const signals = [];
  actor.on('*', ({ type }) => signals.push(type));
  const send = (event) => (event === 'TICK' ? clock.increment(450) : actor.send(EVENTS[event] ?? event));
  events.forEach(send);
  const { value, context } = actor.getSnapshot();
  return { state: value.playing ?? value, game: context.game, signals };
}

const start = { type: 'START', game: gameOn(CROSS) };
const presses = (cells) => cells.map((cell) => ({ type: 'PRESS', cell }));

describe('every event in every state', () => {
  const anywhere = { START: 'thinking', START_WON: 'won' };
  const playing = {
    ...anywhere,
    PRESS: 'thinking',
    UNDO: 'thinking',
    REDO: 'thinking',
    RESTART: 'thinking',
    SHOW_SOLUTION: 'showingSolution',
    ABORT: 'idle',
  };
  const CHART = [
    ['idle', [], anywhere],
    ['thinking', ['START'], { ...playing, HINT: 'hintingRow' }],
    ['hintingRow', ['START', 'HINT'], { ...playing, HINT: 'hintingCell' }],
    ['hintingCell', ['START', 'HINT', 'HINT'], playing],
    ['showingSolution', ['START', 'SHOW_SOLUTION'], { ...playing, HINT: 'hintingCell', STOP_SOLUTION: 'thinking' }],
    ['won', ['START_WON'], { ...anywhere, RESTART: 'thinking' }],
  ];

  it.each(CHART)('%s', (state, path, targets) => {
    for (const event of [...Object.keys(EVENTS), 'TICK'])
      expect(run(...path, event).state, event).toBe(targets[event] ?? state);
  });
});

it('wins on the last press, and then takes no more', () => {
  const { state, game, signals } = run(start, ...presses([...CROSS_SOLUTION, 0]), 'UNDO');
  expect([state, game.moves]).toEqual(['won', CROSS_SOLUTION]);
  expect(signals).toEqual(['pressed', 'pressed', 'pressed', 'pressed', 'won']);
});

it('does not celebrate a reloaded win again', () => {
  expect(run('START_WON').signals).toEqual([]);
});

it('undoes and redoes in order, until a new press', () => {
  expect(run(start, ...presses([0, 1, 3]), 'UNDO', 'UNDO', 'REDO').game).toMatchObject({ moves: [0, 1], undone: [3] });
  expect(run(start, ...presses([0, 1]), 'UNDO', 'PRESS', 'REDO').game).toMatchObject({ moves: [0, 2], undone: [] });
});

it('takes back each Restart in turn, with any help that came after it', () => {
  const twice = [start, ...presses([0, 1, 3]), 'UNDO', 'RESTART', 'RESTART', 'PRESS', 'RESTART'];
  expect(run(...twice, 'UNDO').game.moves).toEqual([2]);
  expect(run(...twice, 'UNDO', 'UNDO', 'UNDO').game).toEqual({ ...gameOn(CROSS, [0, 1]), undone: [3] });
  expect(run(start, 'PRESS', 'RESTART', 'HINT', 'UNDO').game.attempt).toEqual({ ...ATTEMPT, helped: true });
  expect(run('START_WON', 'RESTART', 'UNDO').game.moves).toEqual([]);
});

it('keeps a first try through a Restart, and ends it with the first win', () => {
  const attempt = { ...ATTEMPT, practice: false };
  const [firstTry, restart] = [
    { type: 'START', game: { ...gameOn(CROSS), attempt } },
    { type: 'RESTART', attempt },
  ];
  const won = [firstTry, ...presses([0, 0, ...CROSS_SOLUTION])];
  const histories = [
    [firstTry, 'PRESS', restart],
    [...won, restart],
    [...won, restart, 'PRESS', restart],
    [...won, { type: 'GO_FOR_PAR', attempt }],
  ];
  expect(histories.map((events) => run(...events).game.attempt.practice)).toEqual([false, true, true, true]);
});

it('ignores a press off the board, and an undo or redo of nothing', () => {
  expect(run(start, ...presses([-1, 25, 0.5]), 'UNDO', 'REDO')).toEqual({
    state: 'thinking',
    game: start.game,
    signals: [],
  });
});

it.each(['HINT', 'SHOW_SOLUTION', 'HELPED_ELSEWHERE'])(
  '%s marks the attempt as helped, and Undo leaves the mark',
  (help) => {
    expect(run(start, 'PRESS', help, 'UNDO').game.attempt.helped).toBe(true);
  },
);

it('plays the solution a press at a time, and leaves no timer once it is interrupted', () => {
  expect(run(start, 'SHOW_SOLUTION', 'TICK', 'TICK').game.moves).toEqual([2, 10]);
  expect(run(start, 'SHOW_SOLUTION', ...Array(9).fill('TICK'))).toMatchObject({
    state: 'won',
    game: { moves: CROSS_SOLUTION },
  });
  expect(run(start, 'SHOW_SOLUTION', 'TICK', ...presses([0]), 'TICK').game.moves).toEqual([2, 0]);
});

it('is won exactly when the board is lit, and idle exactly when it has no game, after any events', () => {
  const event = fc.constantFrom(...Object.keys(EVENTS), 'TICK', 'TICK', ...presses([0, ...CROSS_SOLUTION]));
  fc.assert(
    fc.property(fc.array(event, { maxLength: 60, size: 'max' }), (events) => {
      const { state, game } = run(start, ...events);
      expect(state === 'idle').toBe(game === undefined);
      expect(state === 'won').toBe(game !== undefined && isWon(game));
      if (/hinting|showing/.test(state)) expect(game.attempt.helped).toBe(true);
    }),
    { numRuns: 500 },
  );
});
