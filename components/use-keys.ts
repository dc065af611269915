import { answerKey, type KeyHandlers, type Keys } from '@/lib/platform/keys';
import { useListener } from './hooks';

/** Listens on the whole page, so that a game's keys work on arrival. */
export function useKeys<Action extends string>(keys: Keys<Action>, handlers: KeyHandlers<NoInfer<Action>>): void {
  useListener('keydown', (event: KeyboardEvent) => answerKey(event, keys, handlers));
}
