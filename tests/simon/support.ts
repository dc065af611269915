import { createActor, SimulatedClock } from 'xstate';
import { levelOf } from '@/lib/simon/game';
import { sequenceOf } from '@/lib/simon/sequence';
import { simonMachine } from '@/machines/simon';

export function gameOf({ seed = 'abc', levels = 5, strict = false, helped = false, ...rest } = {}) {
  const attempt = { id: 'attempt', startedOn: '2027-01-15', helped };
  return { puzzle: { seed, levels, strict }, attempt, rounds: [], chosen: false, stopped: false, ...rest };
}

export const repeated = (count) => Array(count).fill('repeated');

export const otherThan = (pad) => (pad % 4) + 1;

const PHASES = ['off', 'idle', 'showing', 'listening', 'paused', 'won', 'lost'];

/** The machine on a clock that moves only when told to. */
export function runSimon(options = {}) {
  const clock = new SimulatedClock();
  const actor = createActor(simonMachine, { clock, ...options });
  const signals = [];
  actor.on('*', (signal) => signals.push({ ...signal, at: clock.now() }));
  actor.start();
  const simon = {
    actor,
    signals,
    send: (type, fields = {}) => actor.send({ type, ...fields }),
    context: () => actor.getSnapshot().context,
    phases: () => PHASES.filter((tag) => actor.getSnapshot().hasTag(tag)),
    phase: () => simon.phases()[0],
    cheats: () => actor.getSnapshot().value.cheats,
    now: () => clock.now(),
    /** In small steps, because a timer that another starts is measured from the end of the step. */
    wait(milliseconds) {
      for (let passed = 0; passed < milliseconds; passed += 10) clock.increment(10);
    },
    waitFor(phase) {
      for (let steps = 0; simon.phase() !== phase; steps++) {
        if (steps > 100_000) throw new Error(`Simon never reached ${phase}.`);
        simon.wait(10);
      }
    },
    wake: () => simon.send('WAKE', { next: { puzzle: gameOf().puzzle, chosen: true } }),
    start(game) {
      simon.wake();
      simon.send('START', { game, nextSeed: 'next' });
      return simon;
    },
    answer() {
      simon.waitFor('showing');
      simon.waitFor('listening');
      const { game } = simon.context();
      for (const pad of sequenceOf(game.puzzle.seed, levelOf(game))) simon.send('PRESS', { pad });
    },
  };
  return simon;
}
