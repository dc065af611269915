import { joinWithDots, type Message, msg, verbatim } from '@/lib/shared/messages';
import type { Attempt } from '@/lib/shared/save';

export const DEFAULT_LEVELS = 20;
export const FEWEST_LEVELS = 5;

export interface Puzzle {
  seed: string;
  /** The length of the sequence that wins. */
  levels: number;
  strict: boolean;
}

export type Rules = Omit<Puzzle, 'seed'>;

export const ROUNDS = ['repeated', 'missed', 'skipped'] as const;
export type Round = (typeof ROUNDS)[number];

export interface Game {
  puzzle: Puzzle;
  attempt: Attempt;
  /** How each round ended. Single presses are not kept, because an interrupted round is played again. */
  rounds: readonly Round[];
  /**
   * Whether the player asked for this sequence, by a link or by Replay. If so, Start plays it again after Reset, Power
   * or a loss, instead of choosing a new one.
   */
  chosen: boolean;
  /** Whether the game was ended by Reset or Power. */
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

export function describeRules({ levels, strict }: Puzzle): Message {
  return joinWithDots([
    // Translators: Simon's two modes. In Strict, one mistake ends the game.
    strict ? msg('Strict') : msg('Normal', { context: 'not strict' }),
    msg('{count, plural, one {# level} other {# levels}}', { count: levels }),
  ]);
}

/** The lines of the shared text, which gives the score, but none of the sequence's steps. */
export function shareText(puzzle: Puzzle, game?: Game): Message[] {
  const heading = joinWithDots([verbatim('Simon'), describeRules(puzzle)]);
  if (!game || clearedOf(game) === 0) return [heading, msg('How far can you follow this tune?')];
  const counts = { cleared: clearedOf(game), mistakes: mistakesOf(game) };
  const score = game.attempt.helped
    ? msg(
        '{cleared, plural, one {# level} other {# levels}} cleared, {mistakes, plural, one {# mistake} other {# mistakes}}, with help',
        counts,
      )
    : msg(
        '{cleared, plural, one {# level} other {# levels}} cleared, {mistakes, plural, one {# mistake} other {# mistakes}}',
        counts,
      );
  return [heading, score];
}
