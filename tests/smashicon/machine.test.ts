import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createActor, fromCallback, fromPromise, SimulatedClock } from 'xstate';
import { scoreOf } from '@/lib/smashicon/run';
import { smashiconMachine } from '@/machines/smashicon';
import { accounts, ATTEMPT, courseOf } from './support';

const PLAY = { type: 'PLAY', name: 'player', interval: 100, attempt: ATTEMPT };
const start = (course, interval = 100) => ({ type: 'START', course, interval, attempt: ATTEMPT });
const ok = (value) => ({ ok: true, value });
const BROKEN = { ok: false, failure: { kind: 'server', status: 500 } };

/** The machine with a simulated clock, and with requests that wait for the test to answer them. */
function game(...events) {
  const clock = new SimulatedClock();
  const state = { now: 0, frameLoops: 0, requests: [], signals: [] };
  const request = fromPromise(({ signal }) => new Promise((resolve) => state.requests.push({ resolve, signal })));
  const frames = fromCallback(({ sendBack }) => {
    state.frameLoops++;
    sendBack({ type: 'FRAME', at: state.now });
    return () => state.frameLoops--;
  });
  const machine = smashiconMachine.provide({ actors: { loadCourse: request, loadPage: request, frames } });
  const actor = createActor(machine, { clock }).start();
  actor.on('*', ({ type }) => state.signals.push(type));
  events.forEach((event) => actor.send(event));
  return Object.assign(state, {
    clock,
    send: (event) => actor.send(typeof event === 'string' ? { type: event } : event),
    phase: () => actor.getSnapshot().value.running?.motion ?? actor.getSnapshot().value,
    context: () => actor.getSnapshot().context,
    run: () => actor.getSnapshot().context.run,
    frames(count) {
      for (let frame = 0; frame < count; frame++) actor.send({ type: 'FRAME', at: (state.now += 100) });
    },
    async answer(reply) {
      state.requests.at(-1)?.resolve(reply);
      await new Promise(setImmediate);
    },
  });
}

describe('loading', () => {
  it('asks for nothing before Play, and plays what arrives', async () => {
    const g = game();
    expect([g.phase(), g.requests.length]).toEqual(['idle', 0]);
    g.send(PLAY);
    g.send(PLAY);
    expect([g.phase(), g.requests.length]).toEqual(['loading', 1]);
    await g.answer(ok(courseOf(accounts(1))));
    expect([g.phase(), g.run().interval]).toEqual(['playing', 100]);
  });

  it('goes back to the form with a failure, which the next try clears', async () => {
    const g = game(PLAY);
    await g.answer(BROKEN);
    expect([g.phase(), g.context().failure]).toEqual(['idle', BROKEN.failure]);
    g.send(PLAY);
    expect([g.phase(), g.context().failure]).toEqual(['loading', undefined]);
  });

  it.each([
    ['a time-out', (g) => g.clock.increment(10_000), { kind: 'time-out' }],
    ['Cancel', (g) => g.send('LEAVE'), undefined],
  ])('drops the request after %s', async (_, end, failure) => {
    const g = game(PLAY);
    end(g);
    await g.answer(ok(courseOf([])));
    expect([g.phase(), g.context().failure, g.requests[0].signal.aborted]).toEqual(['idle', failure, true]);
  });

  it('starts paused if the player looked away, that once', async () => {
    const g = game(PLAY, { type: 'PAUSE' });
    await g.answer(ok(courseOf([])));
    expect(g.phase()).toBe('paused');
    ['FINISH', start(courseOf([]))].forEach(g.send);
    expect(g.phase()).toBe('playing');
  });
});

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

describe('pages', () => {
  it('fetches each page only as it nears, and holds a bounded road over 1,000 followers', async () => {
    const g = game(start(courseOf(accounts(100), 'more')));
    for (let page = 1; page < 10; page++) {
      g.frames(page === 1 ? 859 : 999);
      expect(g.requests).toHaveLength(page - 1);
      g.frames(1);
      await g.answer(ok({ followers: accounts(100, page * 100 + 1), next: page < 9 ? 'more' : undefined }));
      expect(g.run().ahead.length + g.run().behind.length + g.run().smashed.length).toBeLessThan(1200);
    }
    g.frames(1151);
    expect([g.phase(), g.run().passed, g.run().smashed[0].id]).toEqual(['finished', 1000, 1000]);
    expect(g.signals.filter((type) => type === 'hit')).toHaveLength(g.run().blocks + g.run().stars);
    expect(g.signals.filter((type) => type === 'passed')).toHaveLength(1000);
  });

  it('waits at the end of the road for a late page, which may come during a pause', async () => {
    const g = game(start(courseOf(accounts(1), 'more')));
    g.frames(50);
    expect([g.phase(), g.run().steps]).toEqual(['playing', 20]);
    g.send('PAUSE');
    await g.answer(ok({ followers: accounts(1, 2) }));
    g.send('RESUME');
    g.frames(11);
    expect([g.phase(), g.run().passed]).toEqual(['finished', 2]);
  });

  it.each([
    ['server', (g) => g.answer(BROKEN)],
    ['time-out', (g) => g.clock.increment(10_000)],
  ])('ends with its score after a %s failure in mid-run', async (kind, breakDown) => {
    const g = game(start(courseOf(accounts(1), 'more')));
    await breakDown(g);
    g.frames(21);
    expect([g.phase(), g.context().failure.kind, g.run().passed, g.requests.length]).toEqual(['finished', kind, 1, 1]);
    expect(scoreOf(g.run())).toBeGreaterThan(0);
    g.send('LEAVE');
    expect([g.phase(), g.context().failure, g.run()]).toEqual(['idle', undefined, undefined]);
  });
});

it('keeps its invariants under any sequence of events', async () => {
  const moves = fc.constantFrom(
    ...[PLAY, start(courseOf(accounts(1), 'more')), 'PAUSE', 'RESUME', 'FINISH', 'LEAVE'].map((e) => (g) => g.send(e)),
    ...['left', 'right', 9].map((to) => (g) => g.send({ type: 'STEER', to, at: g.now })),
    (g) => g.frames(13),
    (g) => g.clock.increment(6000),
    (g) => g.answer(ok(courseOf(accounts(1)))),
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
