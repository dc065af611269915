import * as v from 'valibot';
import { asChallenge, type Definition, type Link, type Stage } from '@/lib/shared/definition';
import { highest } from '@/lib/shared/lists';
import { msg } from '@/lib/shared/messages';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { withoutPractice } from '@/lib/shared/practice';
import { formatQuery, parseQuery, parseSeed } from '@/lib/shared/query';
import { PAGES } from '@/lib/shared/routes';
import { attemptSchema, countSchema, parseWith, resultFields } from '@/lib/shared/schemas';
import { switches } from '@/lib/switches/definition';
import { isSwitch, PLAIN } from '@/lib/switches/rules';
import { beginClimb, climb, type Climb, isOver } from './game';

const formatLink = (seed: string, beat?: number): string => formatQuery({ seed, beat });

function parseLink(search: string): Link<string> {
  const query = parseQuery(search, ['seed', 'beat']);
  if (!query.ok) return { kind: 'refused', error: query.error };
  const { seed, beat } = query.value;
  return asChallenge(seed === undefined ? undefined : parseSeed(seed), beat, {
    noPuzzle: msg('This link has a score to beat but no seed. It may have been cut short.'),
    badScore: msg('The link’s “beat” is not a number of boards.'),
  });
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

/** The result of a ladder that was played to its last life, or the score so far of one that was left `unfinished`. */
export type LadderResult = v.InferOutput<typeof schema>;

function stageOf(game: Climb): Stage {
  if (isOver(game)) return 'finished';
  return game.moves.length > 0 ? 'unfinished' : 'untouched';
}

export const ladder: Definition<Climb, LadderResult> = {
  game: 'ladder',
  version: 1,
  // Translators: The name of a mode in which the player climbs through ever harder boards.
  name: msg('Ladder'),
  path: PAGES.ladder,
  summary: msg('How high can you climb on three lives?'),
  accent: switches.accent,
  canResume: true,
  // A ladder that is left or dropped gets a result too. Otherwise a player could drop a bad start, and play the same
  // seed again as a first attempt.
  scoresUnfinished: true,
  marksPractice: true,
  parseLink,
  formatLink,
  helpKeyOf: (seed) => formatLink(seed),
  begin: beginClimb,
  saveDataOf: ({ attempt, moves, beat }) => ({ attempt, moves, beat }),
  parse: parseSave,
  stageOf,
  movesOf: ({ moves }) => moves,
  isFurther: (copy, other) =>
    (copy.position.cleared - other.position.cleared || copy.moves.length - other.moves.length) > 0,
  schema,
  scoreOf: (game) => ({
    puzzle: formatLink(game.puzzle),
    cleared: game.position.cleared,
    ...(!isOver(game) && { unfinished: true }),
  }),
  describe: ({ position: { cleared, lives } }) => ({
    title: ladder.name,
    // Translators: How many boards the player has won, and how many lives are left.
    progress: msg('{cleared, plural, other {{cleared} cleared}}, {lives, plural, one {# life} other {# lives}}', {
      cleared,
      lives,
    }),
  }),
};

/** Returns the most boards cleared in a first attempt. `results` must be oldest first. */
export function bestClimb(results: readonly LadderResult[]): number | undefined {
  return highest(withoutPractice(results).map(({ cleared }) => cleared));
}
