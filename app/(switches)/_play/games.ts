import { sitePath } from '@/lib/platform/address';
import { newAttempt, resumeAttempt } from '@/lib/platform/attempts';
import { recordResult } from '@/lib/platform/results';
import { readCurrentSave, readSave, writeSave } from '@/lib/platform/saves';
import { formatBoardQuery } from '@/lib/switches/board-link';
import { type SwitchesResult, switchesSave } from '@/lib/switches/definition';
import { type Game, isWon, progressOf } from '@/lib/switches/game';
import { formatPuzzleQuery, type Puzzle } from '@/lib/switches/puzzle';
import { parOf } from '@/lib/switches/solver';

// Takes games out of storage and puts them back.

export function freshGame(puzzle: Puzzle): Game {
  return { puzzle, attempt: newAttempt('switches', formatBoardQuery(puzzle.start)), moves: [], undone: [] };
}

function resume(game: Game | undefined): Game | undefined {
  if (!game || isWon(game)) return game;
  return { ...game, attempt: resumeAttempt('switches', formatBoardQuery(game.puzzle.start), game.attempt) };
}

export const savedGame = (puzzle: Puzzle): Game | undefined =>
  resume(readSave(switchesSave, formatPuzzleQuery(puzzle)));

export const lastGame = (): Game | undefined => resume(readCurrentSave(switchesSave));

export const ifUnfinished = (game: Game | undefined): Game | undefined => (game && !isWon(game) ? game : undefined);

/** Resumes a puzzle that was left unfinished, and starts any other afresh. */
export const gameToPlay = (puzzle: Puzzle): Game => ifUnfinished(savedGame(puzzle)) ?? freshGame(puzzle);

/** Goes to the play screen from another page. The link alone would reopen an earlier win of the same board. */
export function goAndPlay(puzzle: Puzzle): void {
  storeGame(gameToPlay(puzzle));
  location.assign(sitePath(`/?${formatPuzzleQuery(puzzle)}`));
}

/** A win is recorded each time it is stored, in case the page was killed before the first record landed. */
export function storeGame(game: Game): void {
  const { puzzle, attempt, moves } = game;
  writeSave(switchesSave, formatPuzzleQuery(puzzle), progressOf(game));
  if (!isWon(game)) return;
  const { start, ...origin } = puzzle;
  const result: SwitchesResult = {
    ...attempt,
    ...origin,
    version: 1,
    game: 'switches',
    puzzle: formatBoardQuery(start),
    finishedAt: Date.now(),
    presses: moves.length,
    par: parOf(start) ?? 0,
  };
  void recordResult(result);
}
