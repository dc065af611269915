import * as v from 'valibot';
import type { Definition } from '@/lib/shared/definition';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { attemptSchema, countSchema, dateSchema, parseWith, resultFields } from '@/lib/shared/schemas';
import { plural } from '@/lib/shared/words';
import { formatBoardQuery } from './board-link';
import { describePuzzle } from './describe';
import { type Game, isBegun, isWon, planOf } from './game';
import { formatLink, parseLink } from './link';
import { isLit, isSwitch, pressAll } from './rules';
import { parOf } from './solver';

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

function parseSave(data: unknown, query: string): Parsed<Game> {
  const progress = parseWith(progressSchema, data);
  if (!progress.ok) return progress;
  const link = parseLink(query, progress.value.attempt.startedOn);
  if (link.kind !== 'puzzle') return refuse('Its puzzle cannot be played.');

  for (const { moves, undone } of [progress.value, ...(progress.value.earlier ?? [])]) {
    let board = link.puzzle.start;
    for (const cell of [...moves, ...[...undone].reverse()]) {
      if (!isSwitch(board, cell)) return refuse('It holds a press outside the board, or in a hole.');
      if (isLit(board)) return refuse('It holds a press after the win.');
      board = pressAll(board, [cell]);
    }
  }
  const { pencil } = progress.value;
  const { start } = link.puzzle;
  if (pencil && !(planOf(pencil).every((cell) => isSwitch(start, cell)) && isLit(pressAll(start, planOf(pencil))))) {
    return refuse('Its pencil marks are no solution.');
  }
  return accept({ ...progress.value, puzzle: link.puzzle });
}

const resultSchema = v.object({
  ...resultFields,
  game: v.literal('switches'),
  presses: countSchema,
  par: v.pipe(countSchema, v.minValue(1)),
  daily: v.optional(dateSchema),
  level: v.optional(countSchema),
});

/** A win. Its `puzzle` is the board's query, so a daily and a link to the same board share a best. */
export type SwitchesResult = v.InferOutput<typeof resultSchema>;

const allPresses = ({ earlier = [], moves }: Game): number[] => [
  ...earlier.flatMap((restarted) => restarted.moves),
  ...moves,
];

function describeProgress({ moves, earlier, pencil }: Game): string {
  if (moves.length === 0 && earlier) return 'restarted';
  if (moves.length === 0 && pencil) return 'going for par';
  return plural(moves.length, 'press', 'presses');
}

export const switches: Definition<Game, SwitchesResult> = {
  game: 'switches',
  version: 1,
  name: 'Switches',
  path: '/',
  summary: 'Turn on every light in the fewest presses.',
  accent: { light: 'var(--violet-on-light)', dark: 'var(--violet-on-dark)' },
  canResume: true,
  scoresUnfinished: false,
  parseLink,
  formatLink,
  helpKeyOf: ({ start }) => formatBoardQuery(start),
  begin: (puzzle, attempt) => ({ puzzle, attempt, moves: [], undone: [] }),
  saveDataOf: ({ attempt, moves, undone, earlier, beat, pencil }) => ({
    attempt,
    moves,
    undone,
    earlier,
    beat,
    pencil,
  }),
  parse: parseSave,
  stageOf: (game) =>
    isWon(game) ? 'finished' : isBegun(game) || game.earlier || game.pencil ? 'unfinished' : 'untouched',
  movesOf: allPresses,
  isFurther: (copy, other) => !isWon(other) && (isWon(copy) || allPresses(copy).length > allPresses(other).length),
  schema: v.pipe(
    resultSchema,
    v.check(({ presses, par }) => presses >= par),
  ),
  scoreOf: ({ puzzle: { start, ...origin }, moves }) => ({
    ...origin,
    puzzle: formatBoardQuery(start),
    presses: moves.length,
    par: parOf(start) ?? 0,
  }),
  describe: (game) => ({ title: describePuzzle(game.puzzle), progress: describeProgress(game) }),
};
