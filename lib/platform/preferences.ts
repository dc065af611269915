import * as v from 'valibot';
import { parseJson } from '@/lib/shared/parsed';
import { readLocal, storageRevision, writeLocal } from './local';
import { createStore, type Store } from './store';
import { THEMES } from './theme';

const preferenceKey = (name: string): string => `preference:${name}`;

/** A remembered choice, which follows other tabs and travels in exports. Keep each to one plain value. */
export function preference<T extends string | number | boolean>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  initial: T,
): Store<T> {
  const changes = createStore(initial);
  return {
    initial,
    get() {
      const stored = v.safeParse(schema, parseJson(readLocal(preferenceKey(name)) ?? 'null'));
      return stored.success ? stored.output : initial;
    },
    set(value) {
      writeLocal(preferenceKey(name), JSON.stringify(value));
      changes.set(value);
    },
    subscribe(listener) {
      const stops = [changes.subscribe(listener), storageRevision.subscribe(listener)];
      return () => stops.forEach((stop) => stop());
    },
  };
}

export const soundOn = preference('sound', v.boolean(), true);
export const letterKeysOn = preference('letter-keys', v.boolean(), true);
export const marksOn = preference('marks', v.boolean(), false);
export const theme = preference('theme', v.picklist(THEMES), 'system');
