import type { Attempt } from '@/lib/shared/attempt';

export const DEFAULT_LEVELS = 20;
export const FEWEST_LEVELS = 5;

export interface Puzzle {
  seed: string;
  /** The length of the sequence that wins. */
  levels: number;
  strict: boolean;
}

export const ROUNDS = ['repeated', 'missed', 'skipped'] as const;
export type Round = (typeof ROUNDS)[number];

export interface Game {
  puzzle: Puzzle;
  attempt: Attempt;
  /** How each round ended. Single presses are not kept, because an interrupted round is played again. */
  rounds: readonly Round[];
  /** The player asked for this very sequence, so it outlasts Reset and Power. */
  chosen: boolean;
  /** Ended by Reset or Power. */
  stopped: boolean;
}

export type Outcome = 'won' | 'lost' | 'stopped' | 'unfinished';

export const mistakesOf = ({ rounds }: Game): number => rounds.filter((round) => round === 'missed').length;

export const clearedOf = (game: Game): number => game.rounds.length - mistakesOf(game);

/** The level in play, which is also the length of its sequence. */
export const levelOf = (game: Game): number => Math.min(clearedOf(game) + 1, game.puzzle.levels);

export function outcomeOf(game: Game): Outcome {
  if (clearedOf(game) >= game.puzzle.levels) return 'won';
  if (game.puzzle.strict && mistakesOf(game) > 0) return 'lost';
  return game.stopped ? 'stopped' : 'unfinished';
}

export const canSkip = (game: Game): boolean => levelOf(game) < game.puzzle.levels;

export const afterRound = (game: Game, round: Round): Game => ({ ...game, rounds: [...game.rounds, round] });

export const withHelp = (game: Game): Game => ({ ...game, attempt: { ...game.attempt, helped: true } });
