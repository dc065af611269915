import { createActor, fromCallback, fromPromise, SimulatedClock } from 'xstate';
import { smashiconMachine } from '@/machines/smashicon';
import { ATTEMPT, courseOf } from './support';

export const PLAY = { type: 'PLAY', name: 'player', interval: 100, attempt: ATTEMPT };
export const start = (course, interval = 100) => ({ type: 'START', course, interval, attempt: ATTEMPT });
export const ok = (value) => ({ ok: true, value });
export const failed = (kind, details) => ({ ok: false, failure: { kind, ...details } });
export const BROKEN = failed('server', { status: 500 });
export const PROFILE = ok({ account: courseOf([]).account, followerCount: 1 });

export const settle = () => new Promise(setImmediate);

/** The machine with a simulated clock, and with requests that wait for the test to answer them. */
export function game(...events) {
  const clock = new SimulatedClock();
  const state = { now: 0, frameLoops: 0, requests: [], signals: [], copy: undefined };
  const request = fromPromise(
    ({ input, signal }) => new Promise((resolve) => state.requests.push({ input, resolve, signal })),
  );
  const frames = fromCallback(({ sendBack }) => {
    state.frameLoops++;
    sendBack({ type: 'FRAME', at: state.now });
    return () => state.frameLoops--;
  });
  const actors = { loadProfile: request, loadPage: request, loadCopy: fromPromise(async () => state.copy), frames };
  const actor = createActor(smashiconMachine.provide({ actors }), { clock }).start();
  actor.on('*', ({ type }) => state.signals.push(type));
  events.forEach((event) => actor.send(event));
  return Object.assign(state, {
    send: (event) => actor.send(typeof event === 'string' ? { type: event } : event),
    phase() {
      const { value } = actor.getSnapshot();
      return value.loading ? 'loading' : (value.running?.motion ?? value);
    },
    context: () => actor.getSnapshot().context,
    run: () => actor.getSnapshot().context.run,
    frames(count) {
      for (let frame = 0; frame < count; frame++) actor.send({ type: 'FRAME', at: (state.now += 100) });
    },
    /** Runs the timers on, and not the road. */
    async wait(milliseconds) {
      clock.increment(milliseconds);
      await settle();
    },
    /** Each reply in turn, to the latest request. */
    async answer(...replies) {
      for (const reply of replies) {
        state.requests.at(-1)?.resolve(reply);
        await settle();
      }
    },
  });
}
