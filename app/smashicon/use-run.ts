import { shallowEqual, useSelector } from '@xstate/react';
import type { Run } from '@/lib/smashicon/run';
import type { SmashiconActor } from './actors';

/** Renders only when what `select` takes from the run changes, since a whole screen for each step drops frames. */
export function useRun<T>(actor: SmashiconActor, select: (run: Run) => T): T | undefined {
  return useSelector(actor, ({ context: { run } }) => run && select(run), shallowEqual);
}
