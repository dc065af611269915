import { useEffect, useEffectEvent } from 'react';
import type { Actor, AnyStateMachine, EmittedFrom, SnapshotFrom } from 'xstate';

// Call these before the effect that sends a machine its first event, or they miss it.

type GameOf<Machine> = SnapshotFrom<Machine> extends { context: { game?: infer Game } } ? Game | undefined : never;

/** Tells of each change to a machine's game as it happens. An effect would run too late for a page that is killed. */
export function useGameChanges<Machine extends AnyStateMachine>(
  actor: Actor<Machine>,
  listener: (game: GameOf<Machine>, before: GameOf<Machine>) => void,
): void {
  const onChange = useEffectEvent(listener);
  useEffect(() => {
    let latest: GameOf<Machine>;
    return actor.subscribe(({ context: { game } }) => {
      const before = latest;
      latest = game;
      if (game !== before) onChange(game, before);
    }).unsubscribe;
  }, [actor]);
}

/** Hears every event that a machine emits. */
export function useSignals<Machine extends AnyStateMachine>(
  actor: Actor<Machine>,
  listener: (signal: EmittedFrom<Machine>) => void,
): void {
  const onSignal = useEffectEvent(listener);
  useEffect(() => actor.on('*', (signal) => onSignal(signal)).unsubscribe, [actor]);
}
