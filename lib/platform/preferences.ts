import * as v from 'valibot';
import { parseJson } from '@/lib/shared/parsed';
import { formatKey } from '@/lib/shared/storage-keys';
import { readLocal, storageRevision, writeLocal } from './local';
import { createStore, type Store } from './store';
import { THEMES } from './theme';

/**
 * A remembered choice, which stays the same in every tab and is included in exports. Keep each to one plain value: an
 * import takes a preference whole or not at all, so the fields of an object could not be merged. Until the player has
 * chosen, its value is what `fallback` gives.
 */
export function preference<T extends string | number | boolean>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  initial: T,
  fallback = (): T => initial,
): Store<T> {
  const key = formatKey({ kind: 'preference', name });
  const changes = createStore(initial);
  return {
    initial,
    get() {
      const stored = v.safeParse(schema, parseJson(readLocal(key) ?? 'null'));
      return stored.success ? stored.output : fallback();
    },
    set(value) {
      writeLocal(key, JSON.stringify(value));
      changes.set(value);
    },
    subscribe(listener) {
      const stops = [changes.subscribe(listener), storageRevision.subscribe(listener)];
      return () => stops.forEach((stop) => stop());
    },
  };
}

export const soundOn = preference('sound', v.boolean(), true);
/** In earlier releases one switch did both, so a player who had turned that off starts without vibration too. */
export const vibrationOn = preference('vibration', v.boolean(), true, soundOn.get);

/** Stores the vibration as it is first, so that it does not follow the sound. */
export function setSoundOn(isOn: boolean): void {
  vibrationOn.set(vibrationOn.get());
  soundOn.set(isOn);
}

export const letterKeysOn = preference('letter-keys', v.boolean(), true);
export const marksOn = preference('marks', v.boolean(), false);
export const theme = preference('theme', v.picklist(THEMES), 'system');

const TIP_PREFIX = 'tip-';
const tipPreferences = new Map<string, Store<string>>();

/** Holds the ids of the occasions on which the tip for a rule has been shown, with spaces between them. */
export function tipPreference(rule: string): Store<string> {
  const store = tipPreferences.get(rule) ?? preference(TIP_PREFIX + rule, v.string(), '');
  tipPreferences.set(rule, store);
  return store;
}

export const isTipPreference = (name: string): boolean => name.startsWith(TIP_PREFIX);
