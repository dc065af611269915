import * as v from 'valibot';
import type { Definition, Stage } from '@/lib/shared/definition';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { attemptSchema, countSchema, dateSchema, parseWith, resultFields } from '@/lib/shared/schemas';
import { plural } from '@/lib/shared/words';
import { formatBoardQuery } from './board-link';
import { describePuzzle } from './describe';
import { applyPresses, beginGame, type Game, isBegun, isWon, planOf } from './game';
import { formatLink, parseLink } from './link';
import { type Board, isLit, isSwitch, pressAll } from './rules';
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
  cells.every((cell) => isSwitch(start, cell)) && isLit(pressAll(start, cells));

function parseSave(data: unknown, query: string): Parsed<Game> {
  const progress = parseWith(progressSchema, data);
  if (!progress.ok) return progress;
  const link = parseLink(query, progress.value.attempt.startedOn);
  if (link.kind !== 'puzzle') return refuse('Its puzzle cannot be played.');

  // Undo and Redo can bring back the presses of any attempt in the save, so all of them must be legal.
  for (const { attempt, moves, undone } of [progress.value, ...(progress.value.earlier ?? [])]) {
    const pressesToRedo = [...undone].reverse();
    const replayed = applyPresses(beginGame(link.puzzle, attempt), [...moves, ...pressesToRedo]);
    if (!replayed.ok) return replayed;
  }
  const { pencil } = progress.value;
  if (pencil && !isSolution(link.puzzle.start, planOf(pencil))) return refuse('Its pencil marks are no solution.');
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

/**
 * The result of a win. Its `puzzle` is the board's query, so a daily and a link to the same board share a best score.
 */
export type SwitchesResult = v.InferOutput<typeof resultSchema>;

const allPresses = ({ earlier = [], moves }: Game): number[] => [
  ...earlier.flatMap((restarted) => restarted.moves),
  ...moves,
];

function stageOf(game: Game): Stage {
  if (isWon(game)) return 'finished';
  // Presses that Undo can bring back after a Restart, and the dots of Go for par, are also work that must not be lost.
  return isBegun(game) || game.earlier || game.pencil ? 'unfinished' : 'untouched';
}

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
  isFurther: (copy, other) => !isWon(other) && (isWon(copy) || allPresses(copy).length > allPresses(other).length),
  schema: v.pipe(
    resultSchema,
    v.check(({ presses, par }) => presses >= par),
  ),
  scoreOf: ({ puzzle: { start, ...origin }, moves }) => ({
    ...origin,
    puzzle: formatBoardQuery(start),
    presses: moves.length,
    par: requirePar(start),
  }),
  describe: (game) => ({ title: describePuzzle(game.puzzle), progress: describeProgress(game) }),
};
