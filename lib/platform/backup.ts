import { type Backup, EXPORTED_KEYS, formatBackup, type Merged } from '@/lib/shared/backup';
import type { BaseGame, Definition } from '@/lib/shared/definition';
import { today } from './attempts';
import { dropGame, isFromNewerVersion, parseStoredSave, readSave } from './game-store';
import { announceLocalChange, localKeys, readLocal, removeLocal, tryWriteLocal } from './local';
import { addResults, eraseResults, pendingResults, readAllRecords } from './results';

/** If the database will not open, the text still holds all that is kept elsewhere, but it is not `whole`. */
export async function exportBackup(): Promise<{ text: string; whole: boolean }> {
  const records = await readAllRecords().catch(() => undefined);
  const keys = localKeys('').filter((key) => EXPORTED_KEYS.test(key));
  const entries = Object.fromEntries(keys.sort().map((key) => [key, readLocal(key) ?? '']));
  return { text: formatBackup(records ?? pendingResults(), entries, new Date().toISOString()), whole: !!records };
}

/** Results go first, in one transaction, so that a failure there changes nothing. */
export async function mergeBackup(backup: Backup, definitions: readonly Definition[]): Promise<Merged> {
  const recordedHere = new Set(((await readAllRecords()) as { id?: string }[]).map(({ id }) => id));
  const recordedThere = new Set(backup.results.map(({ id }) => id));
  const results = await addResults(backup.results);
  const merged = { results, games: 0, settings: 0, furtherHere: 0, dropped: 0, newer: 0, noRoom: 0 };
  const tell = (outcome: keyof Merged): void => void merged[outcome]++;

  /** One side's unfinished copy is a replay if that side already has the result of the other's finished one. */
  function wins(definition: Definition, theirs: BaseGame, ours: BaseGame): boolean {
    const [theirStage, ourStage] = [definition.stageOf(theirs), definition.stageOf(ours)];
    if (theirStage === 'finished' && ourStage === 'unfinished' && recordedHere.has(theirs.attempt.id)) return false;
    if (theirStage === 'unfinished' && ourStage === 'finished' && recordedThere.has(ours.attempt.id)) return true;
    return ourStage === 'untouched' || definition.isFurther(theirs, ours);
  }

  function mergeSave(definition: Definition, key: string, text: string): void {
    if (isFromNewerVersion(definition, key)) return;
    const save = parseStoredSave(definition, key, text);
    const ours = readSave(definition, key);
    if (!ours) return write(key, text, 'games');
    if (typeof save === 'string') return tell('newer');
    const theirs = save.game;
    if (definition.stageOf(theirs) === 'untouched') return;
    if (!wins(definition, theirs, ours)) return definition.isFurther(ours, theirs) ? tell('furtherHere') : undefined;

    const theirMoves = definition.movesOf(theirs);
    const tookAnotherWay = definition.movesOf(ours).some((move, index) => `${move}` !== `${theirMoves[index]}`);
    if (tookAnotherWay && definition.stageOf(ours) === 'unfinished') {
      // Ours must not go unless theirs fits beside it.
      const fits = tryWriteLocal('room', text);
      removeLocal('room');
      if (!fits) return tell('noRoom');
      dropGame(definition, key);
      tell('dropped');
    }
    write(key, text, 'games');
  }

  function write(key: string, text: string, kind?: 'games' | 'settings'): void {
    const stored = tryWriteLocal(key, text);
    if (kind) tell(stored ? kind : 'noRoom');
  }

  // Saves first: they matter most when room is short.
  const entries = Object.entries(backup.entries).sort(([a], [b]) => b.localeCompare(a));
  for (const [key, text] of entries.filter(([key, text]) => text !== readLocal(key))) {
    const [kind, game] = key.split(':');
    const definition = definitions.find((candidate) => candidate.game === game);
    if (kind === 'save' && definition) mergeSave(definition, key, text);
    // A choice that was made on this device stands.
    else if (kind === 'helped' ? text === today() : readLocal(key) === undefined) {
      write(key, text, kind === 'preference' ? 'settings' : undefined);
    }
  }
  announceLocalChange();
  return merged;
}

export async function eraseEverything(): Promise<void> {
  await eraseResults();
  localKeys('').forEach(removeLocal);
  announceLocalChange();
}
