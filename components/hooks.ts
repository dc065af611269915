import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, useState, useSyncExternalStore } from 'react';
import { today } from '@/lib/platform/attempts';
import { unfinishedScores } from '@/lib/platform/game-store';
import { handleKey, type KeyHandlers, type Keys } from '@/lib/platform/keys';
import { storageRevision } from '@/lib/platform/local';
import { readResults, resultsRevision } from '@/lib/platform/results';
import { createStore, type Store } from '@/lib/platform/store';
import type { LocalDate } from '@/lib/shared/dates';
import { type BaseGame, type Definition, lineageIdOf } from '@/lib/shared/definition';
import type { Attempt } from '@/lib/shared/save';
import type { Result } from '@/lib/shared/schemas';

export function useStore<T>(store: Store<T>): T {
  return useSyncExternalStore(store.subscribe, store.get, () => store.initial);
}

const inBrowser: Store<boolean> = { ...createStore(false), get: () => true };

/** False in the prerendered page, which knows no link, save or date; true from the render after hydration. */
export const useHydrated = (): boolean => useStore(inBrowser);

const TICK_MS = 5000;

/** An installed app stays open overnight, in sight or not. */
function onTimePassing(listener: () => void): () => void {
  const timer = setInterval(listener, TICK_MS);
  document.addEventListener('visibilitychange', listener);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', listener);
  };
}

/** Reads the clock, again and again. Undefined in prerendering. */
export const useClock = <T extends string | number>(read: () => T): T | undefined =>
  useSyncExternalStore(onTimePassing, read, () => undefined);

export const useToday = (): LocalDate | undefined => useClock(today);

/** Hears events of these types, parted by spaces, from anywhere on the page. `blur` is the window's. */
export function useListener<Heard extends Event>(types: string, listener: (event: Heard) => void): void {
  const hear = useEffectEvent(listener);
  useEffect(() => {
    const onEvent = (event: Event): void => hear(event as Heard);
    const targetOf = (type: string): EventTarget => (type === 'blur' ? window : document);
    for (const type of types.split(' ')) targetOf(type).addEventListener(type, onEvent);
    return () => types.split(' ').forEach((type) => targetOf(type).removeEventListener(type, onEvent));
  }, [types]);
}

/** Lets a real-time game pause when the player switches tab or app, or locks the phone. */
export const useTabHidden = (onHidden: () => void): void =>
  useListener('visibilitychange', () => document.hidden && onHidden());

/** A change of screen removes the button that caused it, and would leave the keyboard nowhere. */
export function useFocusAfterChange(state: string | undefined, selector: string): void {
  const before = useRef(state);
  useEffect(() => {
    if (before.current && before.current !== state && document.activeElement === document.body) {
      document.querySelector<HTMLElement>(selector)?.focus();
    }
    before.current = state;
  }, [state, selector]);
}

interface Scope {
  puzzle?: string;
  /** The attempt in play, whose save is left out because it changes with every move. */
  except?: Attempt;
}

/**
 * A game's results, oldest first, then the scores that its unfinished games have earned. They are kept up to date,
 * and undefined until they have been read.
 */
export function useResults<Game extends BaseGame, Outcome extends Result>(
  definition: Definition<Game, Outcome>,
  { puzzle, except }: Scope = {},
): Outcome[] | undefined {
  const revision = useStore(resultsRevision);
  const saves = useStore(storageRevision);
  const line = except && lineageIdOf(except);
  const [read, setRead] = useState<{ puzzle?: string; results: Outcome[] }>();
  useEffect(() => {
    let wanted = true;
    void readResults(definition, puzzle).then((results) => wanted && setRead({ puzzle, results }));
    return () => void (wanted = false);
  }, [definition, puzzle, revision]);
  return useMemo(() => {
    if (!read || read.puzzle !== puzzle) return undefined;
    const standings = unfinishedScores(definition).filter(
      (one) => lineageIdOf(one) !== line && (puzzle ?? one.puzzle) === one.puzzle,
    );
    return standings.length > 0 ? [...read.results, ...standings] : read.results;
    // eslint-disable-next-line react-hooks/exhaustive-deps -- `saves` stands for the storage that is read here
  }, [definition, read, puzzle, line, saves]);
}

/** The same object in every render, whose functions call the latest ones. It lets `memo` skip a row of controls. */
export function useStableCallbacks<Actions extends Record<keyof Actions, (...given: never[]) => void>>(
  actions: Actions,
): Actions {
  const latest = useRef(actions);
  useLayoutEffect(() => void (latest.current = actions));
  // eslint-disable-next-line react-hooks/refs -- it is read only when an action is called
  const [stable] = useState(() => {
    const names = Object.keys(actions) as (keyof Actions)[];
    return Object.fromEntries(names.map((name) => [name, (...given: never[]) => latest.current[name](...given)]));
  });
  return stable as Actions;
}

/** Listens on the whole page, so that a game's keys work on arrival. */
export function useKeys<Action extends string>(keys: Keys<Action>, handlers: KeyHandlers<NoInfer<Action>>): void {
  useListener('keydown', (event: KeyboardEvent) => handleKey(event, keys, handlers));
}
