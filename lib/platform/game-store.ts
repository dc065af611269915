import { type BaseGame, type Definition, openNamedSave, resultOf, saveNameOf } from '@/lib/shared/definition';
import { parseEnvelope } from '@/lib/shared/save';
import type { Result } from '@/lib/shared/schemas';
import { localKeys, readLocal, removeLocal, tryWriteLocal, writeLocal } from './local';
import { recordResult } from './results';
import { currentKey, nextSaveTime, saveKey } from './saves';
import { notifyOnce } from './store';

// The saves of every game: reading, listing, dropping and making room. A page plays one through `seat.ts`.

const UNFINISHED_KEPT = 200;
/** Finished and untouched games, and those that have been dropped. */
const OTHERS_KEPT = 20;
const DROPPED_OFFERED_MS = 7 * 86_400_000;

export interface SavedGame<Game> {
  key: string;
  game: Game;
  /** When it was saved, or dropped. */
  changedAt: number;
}

/** Opening a save replays it, and home lists every save again whenever another tab moves. */
const opened = new Map<string, { text: string; save: SavedGame<BaseGame> | 'newer' | 'damaged' }>();

/** Takes a `save:GAME:PUZZLE` or a `dropped:GAME:TIME:PUZZLE` key. */
export function parseStoredSave<Game extends BaseGame>(
  definition: Definition<Game>,
  key: string,
  text: string,
): SavedGame<Game> | 'newer' | 'damaged' {
  if (opened.get(key)?.text !== text) {
    const [, droppedAt, name = ''] = /^(?:save:[^:]+|dropped:[^:]+:(\d+)):(.*)$/.exec(key) ?? [];
    const save = openNamedSave(definition, name, text);
    const changedAt = Number(droppedAt ?? parseEnvelope(text)?.savedAt);
    opened.set(key, { text, save: save.kind === 'valid' ? { key, game: save.value, changedAt } : save.kind });
  }
  return opened.get(key)?.save as SavedGame<Game> | 'newer' | 'damaged';
}

/** For a game that is about to be played or replaced. A damaged save is set aside, and the player is told. */
export function readSave<Game extends BaseGame>(definition: Definition<Game>, key: string): Game | undefined {
  const text = readLocal(key);
  if (text === undefined) return undefined;
  const save = parseStoredSave(definition, key, text);
  if (typeof save !== 'string') return save.game;
  if (save === 'newer') {
    notifyOnce('A newer version of the app saved this game. That save is kept, so this attempt is not being saved.');
  } else {
    move(key, `damaged:${Date.now()}:${key}`);
    notifyOnce('A saved game was damaged. It has been set aside, and your results are safe.');
  }
  return undefined;
}

/** Other tabs hear of each step apart, and would take a moment with no copy for Erase. */
function move(from: string, to: string): void {
  const text = readLocal(from);
  if (text === undefined) return;
  const copied = tryWriteLocal(to, text);
  removeLocal(from);
  // Even full storage has room now.
  if (!copied) writeLocal(to, text);
}

/** The latest first. A damaged or newer save is left alone until its own link is opened. */
function list<Game extends BaseGame>(
  definition: Definition<Game>,
  shelf: 'save' | 'dropped',
  name = '',
): SavedGame<Game>[] {
  return localKeys(`${shelf}:${definition.game}:${name}`)
    .map((key) => parseStoredSave(definition, key, readLocal(key) ?? ''))
    .filter((save) => typeof save !== 'string')
    .sort((a, b) => b.changedAt - a.changedAt);
}

/** Of any game, dropped or not. */
export const hasSaves = (): boolean => localKeys('save:').length + localKeys('dropped:').length > 0;

/** With a `name`, only the saves whose names start with it are replayed. */
export function unfinishedGames<Game extends BaseGame>(definition: Definition<Game>, name?: string): SavedGame<Game>[] {
  return list(definition, 'save', name).filter(({ game }) => definition.stageOf(game) === 'unfinished');
}

export function droppedGames<Game extends BaseGame>(definition: Definition<Game>): SavedGame<Game>[] {
  return list(definition, 'dropped').filter(({ changedAt }) => changedAt > Date.now() - DROPPED_OFFERED_MS);
}

/** The game that had the last move, unless it has been dropped since. */
export function lastPlayed<Game extends BaseGame>(definition: Definition<Game>): Game | undefined {
  const name = readLocal(currentKey(definition.game));
  return name === undefined ? undefined : readSave(definition, saveKey(definition.game, name));
}

/** The scores of unfinished games, as results. A page can be left or killed without the chance to record one. */
export function unfinishedScores<Game extends BaseGame, Outcome extends Result>(
  definition: Definition<Game, Outcome>,
): Outcome[] {
  if (!definition.scoresUnfinished) return [];
  return unfinishedGames(definition).map(({ game, changedAt }) => resultOf(definition, game, changedAt));
}

/** Records what an unfinished game has earned, before its save can go. */
export function recordUnfinishedScore<Game extends BaseGame>(definition: Definition<Game>, game: Game): void {
  if (definition.scoresUnfinished && definition.stageOf(game) === 'unfinished') {
    void recordResult(resultOf(definition, game, Date.now()));
  }
}

/** Puts an unfinished game aside, from where it can be brought back. */
export function dropGame<Game extends BaseGame>(definition: Definition<Game>, key: string, spared?: string): void {
  const game = readSave(definition, key);
  if (!game || definition.stageOf(game) !== 'unfinished') return;
  const name = saveNameOf(definition, game);
  recordUnfinishedScore(definition, game);
  move(key, `dropped:${definition.game}:${nextSaveTime()}:${name}`);
  if (readLocal(currentKey(definition.game)) === name) removeLocal(currentKey(definition.game));
  for (const old of list(definition, 'dropped').slice(OTHERS_KEPT)) if (old.key !== spared) removeLocal(old.key);
}

/** A game that has been begun on the same puzzle since is dropped in its turn. */
export function bringBack<Game extends BaseGame>(definition: Definition<Game>, dropped: SavedGame<Game>): void {
  const name = saveNameOf(definition, dropped.game);
  const key = saveKey(definition.game, name);
  if (readLocal(dropped.key) === undefined || isFromNewerVersion(definition, key)) return;
  dropGame(definition, key, dropped.key);
  move(dropped.key, key);
  writeLocal(currentKey(definition.game), name);
}

export const isFromNewerVersion = ({ version }: Pick<Definition, 'version'>, key: string): boolean =>
  (parseEnvelope(readLocal(key) ?? '')?.version ?? 0) > version;

/** Called once a game has a new save. Unfinished games give way only to each other, and one at a time. */
export function pruneSaves<Game extends BaseGame>(definition: Definition<Game>): void {
  if (localKeys(saveKey(definition.game, '')).length <= UNFINISHED_KEPT) return;
  const saves = list(definition, 'save');
  const unfinished = saves.filter(({ game }) => definition.canResume && definition.stageOf(game) === 'unfinished');
  for (const { key, game } of saves.filter((save) => !unfinished.includes(save)).slice(OTHERS_KEPT)) {
    recordUnfinishedScore(definition, game);
    removeLocal(key);
  }
  // The game in play does not count, since it may be about to end.
  if (unfinished.length - 1 <= UNFINISHED_KEPT) return;
  dropGame(definition, unfinished[unfinished.length - 1].key);
  notifyOnce(`Only ${UNFINISHED_KEPT} unfinished games are kept, so the oldest was dropped. Home can bring it back.`);
}
