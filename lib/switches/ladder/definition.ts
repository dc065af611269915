import * as v from 'valibot';
import { asChallenge, type Definition, lineageIdOf, type Link } from '@/lib/shared/definition';
import { highest } from '@/lib/shared/lists';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { formatQuery, parseQuery, parseSeed } from '@/lib/shared/query';
import { PAGES } from '@/lib/shared/routes';
import type { Attempt } from '@/lib/shared/save';
import { attemptSchema, countSchema, parseWith, resultFields } from '@/lib/shared/schemas';
import { plural } from '@/lib/shared/words';
import { switches } from '@/lib/switches/definition';
import { isSwitch, PLAIN } from '@/lib/switches/rules';
import { beginClimb, climb, type Climb, isOver } from './game';

const formatLink = (seed: string, beat?: number): string => formatQuery({ seed, beat });

function parseLink(search: string): Link<string> {
  const query = parseQuery(search, ['seed', 'beat']);
  if (!query.ok) return { kind: 'refused', error: query.error };
  const { seed, beat } = query.value;
  return asChallenge(seed === undefined ? undefined : parseSeed(seed), beat, { puzzle: 'seed', score: 'boards' });
}

const progressSchema = v.object({ attempt: attemptSchema, moves: v.array(countSchema), beat: v.optional(countSchema) });

function parseSave(data: unknown, query: string): Parsed<Climb> {
  const progress = parseWith(progressSchema, data);
  if (!progress.ok) return progress;
  const link = parseLink(query);
  if (link.kind !== 'puzzle') return refuse('Its seed cannot be played.');

  let game = beginClimb(link.puzzle, progress.value.attempt);
  for (const cell of progress.value.moves) {
    if (!isSwitch(PLAIN, cell)) return refuse('It holds a press outside the board.');
    if (isOver(game)) return refuse('It holds a press after the last life.');
    game = climb(game, cell);
  }
  return accept({ ...game, beat: progress.value.beat });
}

const schema = v.object({
  ...resultFields,
  game: v.literal('ladder'),
  cleared: countSchema,
  unfinished: v.optional(v.literal(true)),
});

/** A ladder that was played to its last life, or the score of an `unfinished` one that was left. */
export type LadderResult = v.InferOutput<typeof schema>;

export const ladder: Definition<Climb, LadderResult> = {
  game: 'ladder',
  version: 1,
  name: 'Ladder',
  path: PAGES.ladder,
  summary: 'Three lives, and every press must count.',
  accent: switches.accent,
  canResume: true,
  // So a ladder that is dropped has still had its first attempt.
  scoresUnfinished: true,
  parseLink,
  formatLink,
  helpKeyOf: (seed) => formatLink(seed),
  begin: beginClimb,
  saveDataOf: ({ attempt, moves, beat }) => ({ attempt, moves, beat }),
  parse: parseSave,
  stageOf: (game) => (isOver(game) ? 'finished' : game.moves.length > 0 ? 'unfinished' : 'untouched'),
  movesOf: ({ moves }) => moves,
  isFurther: (copy, other) => !isOver(other) && (isOver(copy) || copy.moves.length > other.moves.length),
  schema,
  scoreOf: (game) => ({
    puzzle: formatLink(game.puzzle),
    cleared: game.position.cleared,
    ...(!isOver(game) && { unfinished: true }),
  }),
  describe: ({ position: { cleared, lives } }) => ({
    title: ladder.name,
    progress: `${cleared} cleared, ${plural(lives, 'life', 'lives')}`,
  }),
};

/** Takes the results oldest first. A seed with none has yet to have its first attempt. */
export function isFirstAttempt(results: readonly LadderResult[], seed: string, attempt: Attempt): boolean {
  const link = formatLink(seed);
  return lineageIdOf(results.find(({ puzzle }) => puzzle === link) ?? attempt) === lineageIdOf(attempt);
}

/** Only the first attempt at each seed counts, since a second one knows the boards. */
export function bestClimb(results: readonly LadderResult[]): number | undefined {
  const firstLines = new Map([...results].reverse().map((result) => [result.puzzle, lineageIdOf(result)]));
  return highest(
    results.filter((one) => firstLines.get(one.puzzle) === lineageIdOf(one)).map(({ cleared }) => cleared),
  );
}
