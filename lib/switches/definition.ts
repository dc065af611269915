import * as v from 'valibot';
import type { Definition, Stage } from '@/lib/shared/definition';
import { type Message, msg, verbatim } from '@/lib/shared/messages';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { attemptSchema, countSchema, dateSchema, parseWith, resultFields } from '@/lib/shared/schemas';
import { formatBoardQuery } from './board-link';
import { describePuzzle } from './describe';
import { applyPresses, beginGame, type Game, isBegun, isWon, planOf } from './game';
import { formatLink, parseLink } from './link';
import type { Puzzle } from './puzzle';
import { type Board, canPress, isLit, pressAll } from './rules';
import { requirePar } from './solver';

const attemptMovesSchema = v.object({
  attempt: attemptSchema,
  moves: v.array(countSchema),
  undone: v.array(countSchema),
});

const progressSchema = v.object({
  ...attemptMovesSchema.entries,
  earlier: v.optional(v.pipe(v.array(attemptMovesSchema), v.nonEmpty())),
  beat: v.optional(countSchema),
  pencil: v.optional(v.object({ presses: v.array(countSchema), pattern: v.array(countSchema) })),
});

const isSolution = (start: Board, cells: readonly number[]): boolean =>
  cells.every((cell) => canPress(start, cell)) && isLit(pressAll(start, cells));

function parseSave(data: unknown, query: string): Parsed<Game> {
  const progress = parseWith(progressSchema, data);
  if (!progress.ok) return progress;
  const link = parseLink(query, progress.value.attempt.startedOn);
  // Translators: Why a saved game is damaged.
  if (link.kind !== 'puzzle') return refuse('Its puzzle cannot be played.');

  // Undo and Redo can bring back the presses of any attempt in the save, so all of them must be legal.
  for (const { attempt, moves, undone } of [progress.value, ...(progress.value.earlier ?? [])]) {
    const pressesToRedo = [...undone].reverse();
    const replayed = applyPresses(beginGame(link.puzzle, attempt), [...moves, ...pressesToRedo]);
    if (!replayed.ok) return replayed;
  }
  const { pencil } = progress.value;
  // Translators: Why a saved game is damaged.
  if (pencil && !isSolution(link.puzzle.start, planOf(pencil))) return refuse('Its pencil marks are no solution.');
  return accept({ ...progress.value, puzzle: link.puzzle });
}

const resultSchema = v.object({
  ...resultFields,
  game: v.literal('switches'),
  presses: countSchema,
  par: v.pipe(countSchema, v.minValue(1)),
  daily: v.optional(dateSchema),
  twist: v.optional(v.literal(true)),
  level: v.optional(countSchema),
  /** A daily keeps its presses, so that its win can still be shown and shared after a Restart. */
  moves: v.optional(v.array(countSchema)),
});

/**
 * The result of a win. Its `puzzle` is the board's query, so a daily and a link to the same board share a best score.
 */
export type SwitchesResult = v.InferOutput<typeof resultSchema>;

/** The latest win of a daily, rebuilt from its result. Results from older releases hold too little for that. */
export function dailyWinOf(results: readonly SwitchesResult[], puzzle: Puzzle): Game | undefined {
  const result = results.findLast(
    ({ daily, twist, moves }) => daily === puzzle.daily && twist === puzzle.twist && moves,
  );
  if (!result?.moves) return undefined;
  const { id, startedOn, helped, practice } = result;
  const replayed = applyPresses(beginGame(puzzle, { id, startedOn, helped, practice }), result.moves);
  return replayed.ok && isWon(replayed.value) ? replayed.value : undefined;
}

/** A win is furthest. Presses from before a Restart count only between copies that have as many since. */
function isFurther(copy: Game, other: Game): boolean {
  if (isWon(copy) || isWon(other)) return !isWon(other);
  if (copy.moves.length !== other.moves.length) return copy.moves.length > other.moves.length;
  return allPresses(copy).length > allPresses(other).length;
}

const allPresses = ({ earlier = [], moves }: Game): number[] => [
  ...earlier.flatMap((restarted) => restarted.moves),
  ...moves,
];

function stageOf(game: Game): Stage {
  if (isWon(game)) return 'finished';
  // Presses that Undo can bring back after a Restart, and the dots of Go for par, are also work that must not be lost.
  return isBegun(game) || game.earlier || game.pencil ? 'unfinished' : 'untouched';
}

function describeProgress({ moves, earlier, pencil }: Game): Message {
  // Translators: How far an unfinished game has got.
  if (moves.length === 0 && earlier) return msg('restarted');
  // Translators: How far an unfinished game has got. The player has chosen Go for par.
  if (moves.length === 0 && pencil) return msg('going for par');
  return msg('{count, plural, one {# press} other {# presses}}', { count: moves.length });
}

export const switches: Definition<Game, SwitchesResult> = {
  game: 'switches',
  version: 1,
  name: verbatim('Switches'),
  path: '/',
  summary: msg('Turn on every light in the fewest presses.'),
  accent: { light: 'var(--violet-on-light)', dark: 'var(--violet-on-dark)' },
  canResume: true,
  scoresUnfinished: false,
  marksPractice: true,
  parseLink,
  formatLink,
  helpKeyOf: ({ start }) => formatBoardQuery(start),
  begin: beginGame,
  saveDataOf: ({ attempt, moves, undone, earlier, beat, pencil }) => ({
    attempt,
    moves,
    undone,
    earlier,
    beat,
    pencil,
  }),
  parse: parseSave,
  stageOf,
  movesOf: allPresses,
  isFurther,
  schema: v.pipe(
    resultSchema,
    v.check(({ presses, par }) => presses >= par),
  ),
  scoreOf: ({ puzzle: { start, ...origin }, moves }) => ({
    ...origin,
    puzzle: formatBoardQuery(start),
    presses: moves.length,
    par: requirePar(start),
    ...(origin.daily && { moves: [...moves] }),
  }),
  describe: (game) => ({ title: describePuzzle(game.puzzle), progress: describeProgress(game) }),
};
