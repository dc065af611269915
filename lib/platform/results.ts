import { type IDBPDatabase, openDB } from 'idb';
import * as v from 'valibot';
import { parseJson } from '@/lib/shared/parsed';
import type { Result, ResultFormat } from '@/lib/shared/schemas';
import { localKeys, readLocal, removeLocal, reportNotSaving, writeLocal } from './local';
import { createStore } from './store';

const STORE = 'results';

/**
 * IndexedDB takes a moment, and the page may be left or killed in it. So a result waits in local storage, which is
 * written at once, until it has landed.
 */
const PENDING = 'pending:';

/** Goes up whenever this tab or another changes the results. */
export const resultsRevision = createStore(0);

let database: Promise<IDBPDatabase> | undefined;
let otherTabs: BroadcastChannel | undefined;

function connect(): Promise<IDBPDatabase> {
  otherTabs ??= Object.assign(new BroadcastChannel('switches:results'), { onmessage: bumpRevision });
  return (database ??= openDB('switches', 1, {
    upgrade: (db) => db.createObjectStore(STORE, { keyPath: 'id' }).createIndex('puzzle', ['game', 'puzzle']),
    // A later version is waiting to upgrade the database.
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
      const known = new Set(await store.getAllKeys(results.length === 1 ? results[0].id : undefined));
      const fresh = results.filter(({ id }) => !known.has(id) && known.add(id));
      await Promise.all(fresh.map((result) => store.add(result)));
      return fresh.length;
    };
    return (await Promise.all([add(), done]))[0];
  });
  if (added > 0) announceChange();
  return added;
}

/** Safe to call again for the same attempt, as after a reload: the first record stands. */
export async function recordResult(result: Result): Promise<void> {
  if (readLocal(PENDING + result.id) === undefined) writeLocal(PENDING + result.id, JSON.stringify(result));
  try {
    const pending = pendingResults();
    const added = await addResults(pending);
    for (const { id } of pending) removeLocal(PENDING + id);
    // Asked only now, because some browsers put the question to the player.
    if (added > 0) navigator.storage?.persist?.().catch(() => undefined);
  } catch {
    reportNotSaving();
    bumpRevision();
  }
}

export function pendingResults(): Result[] {
  const records = localKeys(PENDING).map((key) => parseJson(readLocal(key) ?? '') as Result | undefined);
  return records.filter((record): record is Result => typeof record?.id === 'string');
}

async function withPending(read: () => Promise<Result[]>): Promise<Result[]> {
  // Pending first: one that lands in between is then seen twice, rather than not at all.
  const pending = pendingResults();
  const stored = await read();
  const landed = new Set(pending.length > 0 ? stored.map(({ id }) => id) : []);
  return [...stored, ...pending.filter(({ id }) => !landed.has(id))];
}

/** Every record as it is stored, including any that this version cannot read. Throws if storage does. */
export function readAllRecords(): Promise<unknown[]> {
  return withPending(() => withDatabase((db) => db.getAll(STORE)));
}

/** One game's results, or those of one of its puzzles, oldest first. */
export async function readResults<T extends Result>({ game, schema }: ResultFormat<T>, puzzle?: string): Promise<T[]> {
  // An array sorts after every string, so without a puzzle the range holds all of the game's.
  const keys = (): IDBKeyRange => IDBKeyRange.bound([game, puzzle ?? ''], [game, puzzle ?? []]);
  const records = await withPending(() =>
    withDatabase((db) => db.getAllFromIndex(STORE, 'puzzle', keys())).catch(() => []),
  );
  return records
    .flatMap((record) => {
      const parsed = v.safeParse(schema, record);
      return parsed.success && (puzzle ?? record.puzzle) === record.puzzle ? [parsed.output] : [];
    })
    .sort((a, b) => a.finishedAt - b.finishedAt);
}

export async function eraseResults(): Promise<void> {
  await withDatabase((db) => db.clear(STORE));
  localKeys(PENDING).forEach(removeLocal);
  announceChange();
}
