import { newAttempt, randomText, resumeAttempt } from '@/lib/platform/attempts';
import { recordResult } from '@/lib/platform/results';
import { discardSave, readCurrentSave, readSave, writeSave } from '@/lib/platform/saves';
import { progressOf, type QuaduloResult, quaduloSave } from '@/lib/quadulo/definition';
import { beginGame, type Game, positionOf } from '@/lib/quadulo/game';
import { formatLink } from '@/lib/quadulo/link';
import { drawStart, isOver, type Start } from '@/lib/quadulo/rules';
import { createRandom } from '@/lib/shared/random';
import type { Attempt } from '@/lib/shared/save';

// Takes games out of storage and puts them back.

export const attemptAt = (start: Start): Attempt => newAttempt('quadulo', formatLink(start));

export function randomGame(): Game {
  const start = drawStart(createRandom(randomText()));
  return beginGame(start, attemptAt(start));
}

function resume(game: Game): Game {
  if (isOver(positionOf(game))) return game;
  return { ...game, attempt: resumeAttempt('quadulo', formatLink(game.start), game.attempt) };
}

/** A save wins over a fresh start. */
export function gameFrom(start: Start): Game {
  const saved = readSave(quaduloSave, formatLink(start));
  return saved ? resume(saved) : beginGame(start, attemptAt(start));
}

export function unfinishedGame(): Game | undefined {
  const last = readCurrentSave(quaduloSave);
  return last && !isOver(positionOf(last)) ? resume(last) : undefined;
}

/** Only so many saves are kept, and starts that were dealt but never played must not push real games out. */
export function forgetIfUnplayed({ start, moves }: Game): void {
  const puzzle = formatLink(start);
  // The save is read too, because another tab may have played this start.
  if (moves.length === 0 && readSave(quaduloSave, puzzle)?.moves.length === 0) discardSave(quaduloSave, puzzle);
}

/** The end is recorded each time it is stored, in case the page was killed before the first record landed. */
export function storeGame(game: Game): void {
  const puzzle = formatLink(game.start);
  writeSave(quaduloSave, puzzle, progressOf(game));
  if (!isOver(positionOf(game))) return;
  const result: QuaduloResult = {
    ...game.attempt,
    version: 1,
    game: 'quadulo',
    puzzle,
    finishedAt: Date.now(),
    cleared: game.moves.length,
  };
  void recordResult(result);
}
