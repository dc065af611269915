import * as v from 'valibot';
import { formatLink, type LightMUpResult, lightMUpSave, progressOf, puzzleName } from '@/lib/light-m-up/definition';
import { type Game, phaseOf, startGame } from '@/lib/light-m-up/game';
import type { Puzzle } from '@/lib/light-m-up/rules';
import { markHelped, newAttempt, randomText, resumeAttempt } from '@/lib/platform/attempts';
import { preference } from '@/lib/platform/preferences';
import { recordResult } from '@/lib/platform/results';
import { discardSave, readCurrentSave, readSave, writeSave } from '@/lib/platform/saves';

// Takes games out of storage and puts them back.

export const repeatsAllowed = preference('light-m-up-repeats', v.boolean(), false);

export function freshGame(puzzle: Puzzle = { seed: randomText(), repeats: repeatsAllowed.get() }): Game {
  return startGame(puzzle, newAttempt('light-m-up', puzzleName(puzzle)));
}

function resume(game: Game | undefined): Game | undefined {
  if (!game || phaseOf(game) !== 'playing') return game;
  return { ...game, attempt: resumeAttempt('light-m-up', puzzleName(game.puzzle), game.attempt) };
}

export const savedGame = (puzzle: Puzzle): Game | undefined => resume(readSave(lightMUpSave, formatLink(puzzle)));

export function unfinishedGame(): Game | undefined {
  const game = readCurrentSave(lightMUpSave);
  return game && phaseOf(game) === 'playing' ? resume(game) : undefined;
}

export const discardGame = ({ puzzle }: Game): void => discardSave(lightMUpSave, formatLink(puzzle));

/** A result is recorded each time it is stored, in case the page was killed before the first record landed. */
export function storeGame(game: Game): void {
  const { puzzle, attempt, guesses } = game;
  const phase = phaseOf(game);
  writeSave(lightMUpSave, formatLink(puzzle), progressOf(game));
  if (phase === 'playing') {
    if (attempt.helped) markHelped('light-m-up', puzzleName(puzzle));
    return;
  }
  const result: LightMUpResult = {
    ...attempt,
    version: 1,
    game: 'light-m-up',
    puzzle: puzzleName(puzzle),
    finishedAt: Date.now(),
    won: phase === 'won',
    rows: guesses.length,
  };
  void recordResult(result);
}
