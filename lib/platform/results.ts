// The results in IndexedDB: finished games, and the scores of games that were left. Every total, best and streak is
// worked out from them.
import { type IDBPDatabase, openDB } from 'idb';
import * as v from 'valibot';
import { parseJson } from '@/lib/shared/parsed';
import type { Result, ResultFormat } from '@/lib/shared/schemas';
import { formatKey, type StorageKey } from '@/lib/shared/storage-keys';
import { listKeys, readLocal, removeLocal, reportNotSaving, writeLocal } from './local';
import { createStore } from './store';

const STORE = 'results';

const pendingKey = (id: string): StorageKey => formatKey({ kind: 'pending', id });

/** Goes up whenever this tab or another changes the results. */
export const resultsRevision = createStore(0);

let database: Promise<IDBPDatabase> | undefined;
let otherTabs: BroadcastChannel | undefined;

function connect(): Promise<IDBPDatabase> {
  otherTabs ??= Object.assign(new BroadcastChannel('switches:results'), { onmessage: bumpRevision });
  return (database ??= openDB('switches', 1, {
    upgrade: (db) => db.createObjectStore(STORE, { keyPath: 'id' }).createIndex('puzzle', ['game', 'puzzle']),
    // A later version of the app, in another tab, cannot upgrade the database until this connection is closed.
    blocking: (_old, _new, event) => (event.target as IDBDatabase).close(),
  }));
}

/** Browsers close the connection of a page in the background, so a failure gets one more try on a new one. */
async function withDatabase<T>(work: (db: IDBPDatabase) => Promise<T>): Promise<T> {
  try {
    return await work(await connect());
  } catch {
    database = undefined;
    return work(await connect());
  }
}

function bumpRevision(): void {
  resultsRevision.set(resultsRevision.get() + 1);
}

function announceChange(): void {
  bumpRevision();
  otherTabs?.postMessage(null);
}

/** Stores all of the results whose ids are new, or none and throws. Returns how many were new. */
export async function addResults(results: readonly Result[]): Promise<number> {
  const added = await withDatabase(async (db) => {
    const { store, done } = db.transaction(STORE, 'readwrite');
    const add = async (): Promise<number> => {
      // Recording one result is the usual case, and need not read the ids of thousands of others.
      const idToCheck = results.length === 1 ? results[0].id : undefined;
      const knownIds = new Set(await store.getAllKeys(idToCheck));
      const writes = [];
      for (const result of results) {
        if (knownIds.has(result.id)) continue;
        knownIds.add(result.id);
        writes.push(store.add(result));
      }
      await Promise.all(writes);
      return writes.length;
    };
    const [count] = await Promise.all([add(), done]);
    return count;
  });
  if (added > 0) announceChange();
  return added;
}

/**
 * A write to IndexedDB takes a moment, in which the page may be closed or killed. So the result is first written to
 * local storage, which is immediate, and stays there as "pending" until IndexedDB has it. Calling this again for the
 * same attempt is safe, because the first record is kept.
 */
export async function recordResult(result: Result): Promise<void> {
  const key = pendingKey(result.id);
  if (readLocal(key) === undefined) writeLocal(key, JSON.stringify(result));
  try {
    const pending = pendingResults();
    const added = await addResults(pending);
    for (const { id } of pending) removeLocal(pendingKey(id));
    // Some browsers show the player a prompt for this, so it is not asked for until there is a result to protect.
    if (added > 0) navigator.storage?.persist?.().catch(() => undefined);
  } catch {
    reportNotSaving();
    bumpRevision();
  }
}

export function pendingResults(): Result[] {
  const records = listKeys('pending').map(({ key }) => parseJson(readLocal(key) ?? '') as Result | undefined);
  return records.filter((record): record is Result => typeof record?.id === 'string');
}

async function withPending(read: () => Promise<Result[]>): Promise<Result[]> {
  // The pending results are read first. One that moves to IndexedDB between the two reads is then found twice, and the
  // second copy is left out below. In the other order it would be missed.
  const pending = pendingResults();
  const stored = await read();
  if (pending.length === 0) return stored;
  const storedIds = new Set(stored.map(({ id }) => id));
  return [...stored, ...pending.filter(({ id }) => !storedIds.has(id))];
}

/** Every record as it is stored, including any that this version cannot read. Throws if storage does. */
export function readAllRecords(): Promise<unknown[]> {
  return withPending(() => withDatabase((db) => db.getAll(STORE)));
}

/** How many records IndexedDB holds, or 0 if it will not open. */
export const countResults = (): Promise<number> => withDatabase((db) => db.count(STORE)).catch(() => 0);

/** The name of one puzzle, or of several. */
export type Puzzles = string | readonly string[];

export const isAmong = (puzzles: Puzzles | undefined, { puzzle }: Result): boolean =>
  puzzles === undefined || [puzzles].flat().includes(puzzle);

/** One game's results, oldest first. Naming the `puzzles` that are wanted saves reading thousands of others. */
export async function readResults<T extends Result>(
  { game, schema }: ResultFormat<T>,
  puzzles?: Puzzles,
): Promise<T[]> {
  async function readStored(db: IDBPDatabase): Promise<Result[]> {
    // In IndexedDB an array sorts after every string, so the range from '' to [] holds all of the game's puzzles.
    const keys =
      puzzles === undefined
        ? [IDBKeyRange.bound([game, ''], [game, []])]
        : [puzzles].flat().map((puzzle) => [game, puzzle]);
    const index = db.transaction(STORE).store.index('puzzle');
    return (await Promise.all(keys.map((key) => index.getAll(key)))).flat();
  }
  const records = await withPending(() => withDatabase(readStored).catch(() => []));
  // The pending records are of every game and puzzle. The schema leaves out other games, and the filter other puzzles.
  return records
    .flatMap((record) => {
      const parsed = v.safeParse(schema, record);
      return parsed.success ? [parsed.output] : [];
    })
    .filter((result) => isAmong(puzzles, result))
    .sort((a, b) => a.finishedAt - b.finishedAt);
}

export async function eraseResults(): Promise<void> {
  await withDatabase((db) => db.clear(STORE));
  for (const { key } of listKeys('pending')) removeLocal(key);
  announceChange();
}
