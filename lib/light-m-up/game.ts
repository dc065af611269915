import { range } from '@/lib/shared/lists';
import { joinWithDots, type Message, msg, verbatim } from '@/lib/shared/messages';
import type { Attempt } from '@/lib/shared/save';
import { answerTo, type Code, PLACES, type Puzzle, type Row, ROWS, secretOf } from './rules';

export const EMPTY = 0;

/** The row being filled. It may have gaps, so that a player can start with the bulbs they are sure of. */
export interface Draft {
  bulbs: Code;
  /** Where the next colour goes. Absent once the row is full, until the player points at a place. */
  cursor?: number;
}

/** Makes a draft with its cursor on the first gap at or after `from`. The search wraps round to the first place. */
export function draftOf(bulbs: Code, from = 0): Draft {
  const places = range(PLACES).map((step) => (from + step) % PLACES);
  return { bulbs, cursor: places.find((place) => bulbs[place] === EMPTY) };
}

export const EMPTY_DRAFT = draftOf(range(PLACES).map(() => EMPTY));

export const isFull = ({ bulbs }: Draft): boolean => !bulbs.includes(EMPTY);

export const isBlank = ({ bulbs }: Draft): boolean => bulbs.every((colour) => colour === EMPTY);

export function setBulb({ bulbs }: Draft, place: number, colour: number): Draft {
  return draftOf(
    bulbs.map((old, index) => (index === place ? colour : old)),
    place,
  );
}

/** Takes out the bulb under the cursor, or else the nearest one before it. The search wraps round to the last place. */
export function removeLast(draft: Draft): Draft {
  const { bulbs, cursor = PLACES - 1 } = draft;
  const places = range(PLACES).map((step) => (cursor - step + PLACES) % PLACES);
  return setBulb(draft, places.find((place) => bulbs[place] !== EMPTY) ?? cursor, EMPTY);
}

export interface Round {
  code: Code;
  guesses: readonly Code[];
  gaveUp: boolean;
}

/** What a game for two players holds in addition to the current round. */
export interface Match {
  past: readonly Round[];
  /** The code of the current round. It is absent until the player who makes it has hidden it. */
  code?: Code;
  ended: boolean;
}

export interface Game {
  /** In a match the players choose the codes, so the seed is only the match's name. */
  puzzle: Puzzle;
  attempt: Attempt;
  guesses: readonly Code[];
  draft: Draft;
  gaveUp: boolean;
  match?: Match;
}

export type Phase = 'hiding' | 'playing' | 'won' | 'lost';

export function startGame(puzzle: Puzzle, attempt: Attempt): Game {
  return { puzzle, attempt, guesses: [], draft: EMPTY_DRAFT, gaveUp: false };
}

export const codeOf = ({ puzzle, match }: Pick<Game, 'puzzle' | 'match'>): Code => match?.code ?? secretOf(puzzle);

export function rowsOf({ guesses, ...game }: Pick<Game, 'puzzle' | 'guesses' | 'match'>): Row[] {
  const secret = codeOf(game);
  return guesses.map((guess) => ({ guess, ...answerTo(guess, secret) }));
}

export function phaseOf(game: Game): Phase {
  if (game.match && !game.match.code) return 'hiding';
  if (rowsOf(game).at(-1)?.exact === PLACES) return 'won';
  return game.gaveUp || game.guesses.length >= ROWS ? 'lost' : 'playing';
}

export const isOver = (game: Game): boolean => ['won', 'lost'].includes(phaseOf(game));

/** The shared text shows the answers but no colours, so that it does not give away the code. */
export function shareText(game: Game): Message {
  const score = `${phaseOf(game) === 'won' ? game.guesses.length : 'X'}/${ROWS}`;
  const title = joinWithDots([
    verbatim("Light 'm Up"),
    verbatim(score),
    // Translators: A label on a shared score. The code was allowed to hold a colour more than once.
    game.puzzle.repeats && msg('repeats'),
    game.attempt.helped && msg('with help'),
  ]);
  const grid = rowsOf(game).map(
    ({ exact, near }) => '🟡'.repeat(exact) + '⚪'.repeat(near) + '⚫'.repeat(PLACES - exact - near),
  );
  // Translators: A shared score, above rows of emoji. Keep the line break.
  return msg('{title}\n{grid}', { title, grid: grid.join('\n') });
}
