import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { scoreOf } from '@/lib/smashicon/run';
import { BROKEN, game, ok, PLAY, PROFILE, start } from './actor';
import { accounts, courseOf } from './support';

describe('time', () => {
  it('gives the same score for the same presses at 30, 60 and 144 Hz', () => {
    const press = fc.record({ at: fc.nat(6000), to: fc.constantFrom('left', 'right', 0, 2, 4) });
    fc.assert(
      fc.property(fc.array(press, { minLength: 20, maxLength: 60 }), fc.constantFrom(100, 300), (presses, interval) => {
        const [slow, usual, fast] = [30, 60, 144].map((hertz) => {
          const frames = Array.from({ length: 6 * hertz + 1 }, (_, n) => ({ type: 'FRAME', at: (n * 1000) / hertz }));
          const events = [...frames, ...presses.map((one) => ({ type: 'STEER', ...one }))].sort((a, b) => a.at - b.at);
          return game(start(courseOf(accounts(6)), interval), ...events).run();
        });
        expect(usual.steps).toBe(6000 / interval);
        expect(slow).toEqual(usual);
        expect(fast).toEqual(usual);
      }),
      { numRuns: 30 },
    );
  });

  it('loses no road to a pause, however long, and ignores steering in it', () => {
    const g = game(start(courseOf([]), 300));
    g.frames(4);
    g.send('PAUSE');
    g.frames(600);
    g.send({ type: 'STEER', to: 'left', at: g.now });
    g.send('RESUME');
    g.frames(1);
    expect(g.run()).toMatchObject({ steps: 1, lane: 2 });
    g.frames(1);
    expect(g.run().steps).toBe(2);
  });

  it('does not run on blind through a freeze', () => {
    expect(game(start(courseOf([])), { type: 'FRAME', at: 60_000 }).run().steps).toBe(2);
  });
});

it('keeps its invariants under any sequence of events', async () => {
  const moves = fc.constantFrom(
    ...[PLAY, start(courseOf(accounts(1), 'more')), 'PAUSE', 'RESUME', 'FINISH', 'LEAVE'].map((e) => (g) => g.send(e)),
    ...['left', 'right', 9].map((to) => (g) => g.send({ type: 'STEER', to, at: g.now })),
    (g) => g.frames(13),
    (g) => g.wait(6000),
    (g) =>
      g.answer(...(g.phase() === 'loading' && !g.context().profile ? [PROFILE] : []), ok({ followers: accounts(1) })),
    (g) => g.answer(BROKEN),
  );
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(fc.array(moves, { minLength: 40, maxLength: 80 }), async (sequence) => {
      const g = game();
      let endings = 0;
      for (const move of sequence) {
        const before = g.phase();
        await move(g);
        const [phase, run] = [g.phase(), g.run()];
        if (phase !== before) seen.add(`${before} ${phase}`);
        if (phase !== before && phase === 'finished') endings++;
        expect(g.frameLoops).toBe(phase === 'playing' ? 1 : 0);
        expect(run === undefined).toBe(phase === 'idle' || phase === 'loading');
        expect(g.signals.filter((type) => type === 'finished')).toHaveLength(endings);
        if (run) expect(scoreOf(run) <= run.possible && run.lane >= 0 && run.lane <= 4).toBe(true);
      }
    }),
  );
  expect([...seen].sort().join(', ')).toBe(
    'finished idle, finished loading, finished playing, idle loading, idle playing, loading idle, loading paused, ' +
      'loading playing, paused finished, paused playing, playing finished, playing paused',
  );
});
