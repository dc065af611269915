import { newAttempt, resumeAttempt } from '@/lib/platform/attempts';
import { recordResult } from '@/lib/platform/results';
import { readAllSaves, readCurrentSave, readSave, writeSave } from '@/lib/platform/saves';
import { formatLink, progressOf, resultOf, simonSave } from '@/lib/simon/definition';
import { clearedOf, type Game, outcomeOf, type Puzzle } from '@/lib/simon/game';

// Takes games out of storage and puts them back. Help is marked on the seed, which alone decides the sequence.

export function freshGame(puzzle: Puzzle, chosen: boolean): Game {
  return { puzzle, attempt: newAttempt('simon', puzzle.seed), rounds: [], chosen, stopped: false };
}

const resume = (game: Game): Game => ({ ...game, attempt: resumeAttempt('simon', game.puzzle.seed, game.attempt) });

/** Nothing for a game that was stopped, so that its link starts afresh. */
export function savedGame(puzzle: Puzzle): Game | undefined {
  const game = readSave(simonSave, formatLink(puzzle));
  if (!game || game.stopped) return undefined;
  return outcomeOf(game) === 'unfinished' ? resume(game) : game;
}

export function lastUnfinishedGame(): Game | undefined {
  const game = readCurrentSave(simonSave);
  return game && outcomeOf(game) === 'unfinished' ? resume(game) : undefined;
}

/** An ending is recorded each time it is stored, in case the page was killed before the first record landed. */
export function storeGame(game: Game): void {
  writeSave(simonSave, formatLink(game.puzzle), progressOf(game));
  if (outcomeOf(game) !== 'unfinished' && game.rounds.length > 0) void recordResult(resultOf(game, Date.now()));
}

/** A new game's save may push out an old one, which is all that holds the level of a game that was simply left. */
export function recordGamesLeft(): void {
  for (const game of readAllSaves(simonSave)) {
    if (outcomeOf(game) === 'unfinished' && clearedOf(game) > 0) void recordResult(resultOf(game, Date.now()));
  }
}
