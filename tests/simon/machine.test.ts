import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatLink, simon as definition } from '@/lib/simon/definition';
import { clearedOf, levelOf, outcomeOf } from '@/lib/simon/game';
import { sequenceOf } from '@/lib/simon/sequence';
import { gameOf, otherThan, repeated, runSimon } from './support';

const [FIRST, SECOND] = sequenceOf('abc', 2);
const flashes = (simon) => simon.signals.filter(({ type }) => type === 'lit');
const cues = (simon) => simon.signals.filter(({ type }) => type === 'cue').map(({ cue }) => cue);

function listeningAt(level, fields = {}) {
  const simon = runSimon().start(gameOf({ rounds: repeated(level - 1), ...fields }));
  simon.waitFor('listening');
  return simon;
}

/** A way into each state that holds a timer or a game. */
const SCENES = {
  'a pad tried while idle': (simon) => (simon.wake(), simon.send('PRESS', { pad: 1 })),
  'the pause before a round': (simon) => simon.start(gameOf()),
  'a step': (simon) => simon.start(gameOf()).wait(900),
  'a gap': (simon) => simon.start(gameOf({ rounds: repeated(2) })).wait(1260),
  listening: (simon) => simon.start(gameOf()).waitFor('listening'),
  'a cleared round': (simon) => simon.start(gameOf()).answer(),
  'a mistake': (simon) => (SCENES.listening(simon), simon.send('PRESS', { pad: otherThan(FIRST) })),
  paused: (simon) => simon.start(gameOf()).send('PAUSE'),
  won: (simon) => simon.start(gameOf({ rounds: repeated(4) })).answer(),
  lost(simon) {
    simon.start(gameOf({ strict: true })).waitFor('listening');
    simon.send('PRESS', { pad: otherThan(FIRST) });
  },
};

describe('Power and Reset', () => {
  it('ignores everything but Power while off', () => {
    const simon = runSimon();
    for (const type of ['START', 'PRESS', 'RESET', 'HINT', 'CONTINUE']) simon.send(type, { game: gameOf(), pad: 1 });
    expect([simon.phase(), simon.signals]).toEqual(['off', []]);
    simon.send('POWER');
    expect([simon.phase(), cues(simon)]).toEqual(['idle', ['power']]);
  });

  describe.each([
    ['POWER', 'off'],
    ['RESET', 'idle'],
  ])('%s', (event, phase) => {
    it.each(Object.keys(SCENES))('leaves nothing lit, sounding or waiting after %s', (scene) => {
      const simon = runSimon();
      SCENES[scene](simon);
      const { game } = simon.context();
      simon.signals.length = 0;
      simon.send(event);
      expect([simon.phase(), simon.context().lit, simon.context().game]).toEqual([phase, undefined, undefined]);
      simon.wait(5000);
      const stopped = game && outcomeOf(game) === 'unfinished' ? [{ game: { ...game, stopped: true } }] : [];
      expect(simon.signals).toMatchObject([{ type: 'silenced' }, ...stopped]);
    });
  });

  it('says Reset for a moment', () => {
    const simon = listeningAt(1);
    simon.send('RESET');
    expect(simon.actor.getSnapshot().hasTag('reset')).toBe(true);
    simon.wait(1500);
    expect([simon.actor.getSnapshot().hasTag('reset'), simon.phase()]).toEqual([false, 'idle']);
  });

  it('lets no Start replace a game in play, but does after its end', () => {
    const simon = listeningAt(5);
    simon.send('START', { game: gameOf({ seed: 'other' }) });
    expect(simon.context().game.puzzle.seed).toBe('abc');
    for (const pad of sequenceOf('abc', 5)) simon.send('PRESS', { pad });
    simon.send('START', { game: gameOf({ seed: 'other' }) });
    expect([simon.phase(), simon.context().game.puzzle.seed]).toEqual(['showing', 'other']);
  });
});

describe('a round', () => {
  it.each([
    [5, false, 420, 120],
    [6, false, 320, 120],
    [14, false, 220, 120],
    [14, true, 700, 350],
  ])('of length %i (slow: %s) has steps of %i ms, %i ms apart', (length, slow, step, gap) => {
    const simon = runSimon();
    simon.send('SET_PACE', { slow });
    simon.start(gameOf({ levels: 20, rounds: repeated(length - 1) }));
    simon.wait(800 + step);
    expect(simon.context().lit).toBeUndefined();
    simon.waitFor('listening');
    expect(flashes(simon)).toEqual(
      sequenceOf('abc', length).map((pad, index) => ({
        type: 'lit',
        pad,
        length: step,
        at: 800 + index * (step + gap),
      })),
    );
  });

  it('begins 800 ms after the last answer goes dark', () => {
    const simon = runSimon().start(gameOf());
    simon.answer();
    simon.waitFor('showing');
    const dark = simon.now();
    simon.waitFor('listening');
    expect(flashes(simon).at(-2).at - dark).toBe(800);
  });

  it.each(['the pause before a round', 'a step', 'a gap', 'a cleared round', 'a mistake', 'paused', 'won', 'lost'])(
    'takes no press during %s',
    (scene) => {
      const simon = runSimon();
      SCENES[scene](simon);
      const before = simon.context();
      for (const pad of [1, 2, 3, 4]) simon.send('PRESS', { pad });
      expect(simon.context()).toBe(before);
    },
  );

  it('waits for an answer for as long as it takes', () => {
    const simon = listeningAt(2);
    simon.send('PRESS', { pad: FIRST });
    expect(simon.context().lit).toBe(FIRST);
    simon.wait(600_000);
    expect(simon.context().lit).toBeUndefined();
    simon.send('PRESS', { pad: SECOND });
    expect(clearedOf(simon.context().game)).toBe(2);
  });

  it('is played again after each mistake, until the player gets it', () => {
    const simon = listeningAt(2);
    for (let tries = 0; tries < 3; tries++) {
      simon.send('PRESS', { pad: FIRST });
      simon.signals.length = 0;
      simon.send('PRESS', { pad: otherThan(SECOND) });
      simon.waitFor('listening');
      expect([cues(simon), flashes(simon).map(({ pad }) => pad)]).toEqual([['mistake'], [FIRST, SECOND]]);
    }
    for (const pad of [FIRST, SECOND]) simon.send('PRESS', { pad });
    expect(simon.context().game.rounds).toEqual(['repeated', 'missed', 'missed', 'missed', 'repeated']);
  });

  it.each(['a step', 'listening', 'a cleared round', 'a mistake'])('pauses in %s at no cost', (scene) => {
    const simon = runSimon();
    SCENES[scene](simon);
    const { game } = simon.context();
    simon.signals.length = 0;
    simon.send('PAUSE');
    simon.wait(5000);
    expect([simon.phase(), simon.context().lit]).toEqual(['paused', undefined]);
    expect(simon.signals).toMatchObject([{ type: 'silenced' }]);
    simon.send('CONTINUE');
    simon.waitFor('listening');
    expect(flashes(simon).map(({ pad }) => pad)).toEqual(sequenceOf('abc', levelOf(game)));
    expect(simon.context().game).toBe(game);
  });
});

describe('the end', () => {
  it('comes after twenty steps in a game of twenty levels', () => {
    const simon = runSimon().start(gameOf({ levels: 20 }));
    for (let level = 1; level <= 20; level++) simon.answer();
    simon.wait(5000);
    expect([simon.phase(), simon.context().sequence.length, simon.context().lit]).toEqual(['won', 20, undefined]);
    expect(cues(simon)).toEqual(['start', 'win']);
  });

  it('may be out of reach, and the steps are then drawn as they are needed', () => {
    expect(listeningAt(3, { levels: Number.MAX_SAFE_INTEGER }).context().sequence).toHaveLength(3);
  });

  it('comes with the first mistake when strict, and shows the right pad', () => {
    const simon = runSimon();
    SCENES.lost(simon);
    expect([simon.phase(), simon.context().lit, cues(simon)]).toEqual(['lost', FIRST, ['start', 'mistake', 'loss']]);
    simon.wait(900);
    expect([simon.phase(), simon.context().lit]).toEqual(['lost', undefined]);
  });

  it.each([
    ['paused', { rounds: repeated(2) }],
    ['won', { rounds: repeated(5) }],
    ['lost', { strict: true, rounds: ['missed'] }],
    ['off', { stopped: true }],
  ])('restores a save as %s, in silence', (phase, fields) => {
    const simon = runSimon();
    simon.send('RESTORE', { game: gameOf(fields) });
    simon.wait(5000);
    expect([simon.phase(), simon.signals]).toEqual([phase, []]);
  });
});

describe('cheats', () => {
  it('slide in after Ctrl has been held, and stay until they are closed', () => {
    const simon = listeningAt(1);
    simon.send('HOLD_CTRL');
    simon.wait(590);
    simon.send('RELEASE_CTRL');
    simon.wait(1000);
    expect(simon.cheats()).toBe('hidden');
    simon.send('HOLD_CTRL');
    simon.wait(600);
    for (const type of ['RELEASE_CTRL', 'SKIP', 'PAUSE']) simon.send(type);
    expect(simon.cheats()).toBe('open');
    simon.send('CLOSE_CHEATS');
    expect(simon.cheats()).toBe('hidden');
  });

  it('open only during a game', () => {
    const simon = listeningAt(1);
    for (const type of ['HOLD_CTRL', 'RESET', 'OPEN_CHEATS']) simon.send(type);
    simon.wait(600);
    simon.send('HOLD_CTRL');
    expect(simon.cheats()).toBe('hidden');
    simon.start(gameOf()).send('OPEN_CHEATS');
    expect([simon.cheats(), simon.context().game.attempt.helped]).toEqual(['open', false]);
  });

  it('Hint plays the round again from its start, and marks the game', () => {
    const simon = listeningAt(2);
    simon.send('PRESS', { pad: FIRST });
    simon.signals.length = 0;
    simon.send('HINT');
    simon.waitFor('listening');
    expect(simon.signals).toMatchObject([{ type: 'silenced' }, { type: 'helped' }, { pad: FIRST }, { pad: SECOND }]);
    expect(simon.context()).toMatchObject({ position: 0, game: { rounds: ['repeated'], attempt: { helped: true } } });
  });

  it('Skip level skips any level but the last, and marks the game', () => {
    const simon = listeningAt(1);
    for (let skips = 0; skips < 9; skips++) simon.send('SKIP');
    expect(simon.context().game).toMatchObject({ rounds: Array(4).fill('skipped'), attempt: { helped: true } });
    simon.answer();
    expect(simon.phase()).toBe('won');
  });

  it('a refused skip marks nothing, but a cheat in another tab does', () => {
    const simon = listeningAt(5);
    simon.send('SKIP');
    expect(simon.context().game.attempt.helped).toBe(false);
    simon.send('HELPED_ELSEWHERE');
    expect([simon.phase(), simon.context().game.attempt.helped]).toEqual(['listening', true]);
  });
});

describe('the next game', () => {
  const next = (simon) => simon.context().next;

  it('is a new sequence under the same rules, unless a chosen one is stopped', () => {
    const simon = runSimon().start(gameOf({ strict: true }));
    simon.send('RESET');
    expect(next(simon)).toEqual({ puzzle: { seed: 'next', levels: 5, strict: true }, chosen: false });
    simon.start(gameOf({ chosen: true })).send('POWER');
    expect(next(simon)).toEqual({ puzzle: gameOf().puzzle, chosen: true });
  });

  it('takes a change of rules, and keeps its seed', () => {
    const simon = runSimon();
    simon.wake();
    simon.send('SET_RULES', { rules: { levels: 9 } });
    expect(next(simon).puzzle).toEqual({ seed: 'abc', levels: 9, strict: false });
  });
});

it.each(Object.keys(SCENES))('follows another tab’s game from %s, and leaves no timer', (scene) => {
  const simon = runSimon();
  SCENES[scene](simon);
  simon.send('RESTORE', { game: gameOf({ rounds: repeated(3) }) });
  simon.wait(5000);
  expect([simon.phase(), simon.context().lit, levelOf(simon.context().game)]).toEqual(['paused', undefined, 4]);
});

it('keeps its invariants through any sequence of events', () => {
  const plain = ['POWER', 'RESET', 'PAUSE', 'CONTINUE', 'HINT', 'SKIP', 'HOLD_CTRL', 'RELEASE_CTRL'];
  const start = (strict) => (simon) => simon.start(gameOf({ strict, rounds: repeated(2) }));
  const answer = (simon) => simon.phase() === 'showing' && simon.answer();
  const step = fc.oneof(
    fc.constantFrom(...plain).map((type) => (simon) => simon.send(type)),
    fc.constantFrom(start(true), start(false), answer, answer),
    fc.constantFrom(1, 2, 3, 4).map((pad) => (simon) => simon.send('PRESS', { pad })),
    fc.constantFrom(100, 500, 1000, 4000).map((time) => (simon) => simon.wait(time)),
  );
  const seen = new Set();
  fc.assert(
    fc.property(fc.array(step, { minLength: 40, maxLength: 80 }), (steps) => {
      const simon = runSimon();
      for (const take of steps) {
        take(simon);
        const { game, lit, position, sequence } = simon.context();
        const phase = simon.phase();
        seen.add(phase);
        expect(simon.phases()).toHaveLength(1);
        expect(game === undefined).toBe(phase === 'off' || phase === 'idle');
        expect(position).toBeLessThanOrEqual(sequence.length);
        if (phase === 'off' || phase === 'paused') expect(lit).toBeUndefined();
        if (!game) continue;
        expect(outcomeOf(game)).toBe(phase === 'won' || phase === 'lost' ? phase : 'unfinished');
        expect(definition.parse(definition.saveDataOf(game), formatLink(game.puzzle), 1).value).toEqual(game);
      }
    }),
  );
  expect(seen.size).toBe(7);
});
