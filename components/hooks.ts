import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, useState, useSyncExternalStore } from 'react';
import { today } from '@/lib/platform/attempts';
import { unfinishedScores } from '@/lib/platform/game-store';
import { handleKey, type KeyBindings, type KeyHandlers } from '@/lib/platform/keys';
import { storageRevision } from '@/lib/platform/local';
import { isAmong, type Puzzles, readResults, resultsRevision } from '@/lib/platform/results';
import { createStore, type Store } from '@/lib/platform/store';
import type { LocalDate } from '@/lib/shared/dates';
import { type BaseGame, type Definition, lineageIdOf } from '@/lib/shared/definition';
import type { Attempt } from '@/lib/shared/save';
import type { Result } from '@/lib/shared/schemas';

export function useStore<T>(store: Store<T>): T {
  return useSyncExternalStore(store.subscribe, store.get, () => store.initial);
}

const inBrowser: Store<boolean> = { ...createStore(false), get: () => true };

/**
 * False in the prerendered page, which cannot know the link, the saves or the date. True once React has hydrated it.
 */
export const useHydrated = (): boolean => useStore(inBrowser);

const TICK_MS = 5000;

/**
 * An installed app can stay open overnight. Timers stop while it is hidden, so the clock is also read when it is shown.
 */
function onTimePassing(listener: () => void): () => void {
  const timer = setInterval(listener, TICK_MS);
  document.addEventListener('visibilitychange', listener);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', listener);
  };
}

/**
 * Calls `read` every few seconds, and renders when its value changes. The value is undefined in the prerendered page.
 */
export const useClock = <T extends string | number>(read: () => T): T | undefined =>
  useSyncExternalStore(onTimePassing, read, () => undefined);

export const useToday = (): LocalDate | undefined => useClock(today);

/**
 * Listens on the whole page for the event types in a list such as `keydown keyup`. For `blur`, that means the window.
 */
export function useListener<PageEvent extends Event>(types: string, listener: (event: PageEvent) => void): void {
  const onEvent = useEffectEvent(listener);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of types.split(' ')) {
      const target = type === 'blur' ? window : document;
      target.addEventListener(type, (event) => onEvent(event as PageEvent), { signal: listening.signal });
    }
    return () => listening.abort();
  }, [types]);
}

/** Lets a real-time game pause when the player switches tab or app, or locks the phone. */
export const useTabHidden = (onHidden: () => void): void =>
  useListener('visibilitychange', () => document.hidden && onHidden());

/**
 * A change of screen often removes the button that caused it, and a keyboard user would have to find their place again.
 * So when `state` changes and nothing has the focus, this gives it to the element that `selector` finds. A change
 * from undefined does not count, so that loading a page moves no focus.
 */
export function useFocusAfterChange(state: string | undefined, selector: string): void {
  const before = useRef(state);
  useEffect(() => {
    if (before.current && before.current !== state && document.activeElement === document.body) {
      document.querySelector<HTMLElement>(selector)?.focus();
    }
    before.current = state;
  }, [state, selector]);
}

interface ResultsFilter {
  /** Reads only the results of these puzzles. A list is read again whenever it is another array. */
  puzzles?: Puzzles;
  /** The attempt in play. Its unfinished score is left out, because that changes with every move. */
  except?: Attempt;
}

/**
 * A game's results, oldest first, followed by the scores of its unfinished games. The list is undefined until it has
 * been read, and follows any change in this tab or another.
 */
export function useResults<Game extends BaseGame, Outcome extends Result>(
  definition: Definition<Game, Outcome>,
  { puzzles, except }: ResultsFilter = {},
): Outcome[] | undefined {
  const revisionOfResults = useStore(resultsRevision);
  const revisionOfSaves = useStore(storageRevision);
  const exceptLineage = except && lineageIdOf(except);
  const [loaded, setLoaded] = useState<{ puzzles?: Puzzles; results: Outcome[] }>();

  useEffect(() => {
    let isCancelled = false;
    void readResults(definition, puzzles).then((results) => {
      if (!isCancelled) setLoaded({ puzzles, results });
    });
    return () => {
      isCancelled = true;
    };
  }, [definition, puzzles, revisionOfResults]);

  return useMemo(() => {
    // After a change of puzzle, the results of the one before must not be shown while the new ones are read.
    if (!loaded || loaded.puzzles !== puzzles) return undefined;
    const unfinished = unfinishedScores(definition)
      .filter((score) => lineageIdOf(score) !== exceptLineage)
      .filter((score) => isAmong(puzzles, score));
    return unfinished.length > 0 ? [...loaded.results, ...unfinished] : loaded.results;
    // eslint-disable-next-line react-hooks/exhaustive-deps -- it reads the saves, so it must run when they change
  }, [definition, loaded, puzzles, exceptLineage, revisionOfSaves]);
}

/**
 * Returns the same object in every render, whose functions call the ones from the latest render. A row of buttons that
 * is wrapped in `memo` can take it as a prop, and then need not render again on every move.
 */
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

/** Runs a game's key handlers. It listens on the whole page, so the keys work before anything has the focus. */
export function useKeys<Action extends string>(
  bindings: KeyBindings<Action>,
  handlers: KeyHandlers<NoInfer<Action>>,
): void {
  useListener('keydown', (event: KeyboardEvent) => handleKey(event, bindings, handlers));
}
