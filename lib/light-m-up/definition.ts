import * as v from 'valibot';
import { asLink, type Definition } from '@/lib/shared/definition';
import { lowest } from '@/lib/shared/lists';
import { msg, verbatim } from '@/lib/shared/messages';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { withoutPractice } from '@/lib/shared/practice';
import { formatQuery, parseFlag, parseQuery, parseSeed } from '@/lib/shared/query';
import { attemptSchema, countSchema, parseWith, resultFields } from '@/lib/shared/schemas';
import { draftOf, EMPTY, type Game, phaseOf, type Round, startGame } from './game';
import { COLOURS, isCode, PLACES, type Puzzle, ROWS } from './rules';

const NAMES = ['seed', 'repeats'] as const;

export const formatLink = ({ seed, repeats }: Puzzle): string => formatQuery({ seed, repeats });

/** A link that names no puzzle is not an error, so it is accepted with the value undefined. */
export function parseLink(search: string): Parsed<Puzzle | undefined> {
  const query = parseQuery(search, NAMES);
  if (!query.ok) return query;
  if (Object.keys(query.value).length === 0) return accept(undefined);
  if (query.value.seed === undefined) return refuse('This link has no seed. It may have been cut short.');
  const seed = parseSeed(query.value.seed);
  if (!seed.ok) return seed;
  const repeats = parseFlag('repeats', query.value.repeats);
  return repeats.ok ? accept({ seed: seed.value, repeats: repeats.value }) : repeats;
}

export const bulbsSchema = v.pipe(v.array(v.picklist([EMPTY, ...COLOURS])), v.length(PLACES), v.readonly());

export const progressSchema = v.object({
  attempt: attemptSchema,
  guesses: v.pipe(v.array(bulbsSchema), v.maxLength(ROWS), v.readonly()),
  draft: bulbsSchema,
  gaveUp: v.boolean(),
});

function parseSave(data: unknown, query: string): Parsed<Game> {
  const progress = parseWith(progressSchema, data);
  if (!progress.ok) return progress;
  const link = parseLink(query);
  // Translators: “It” is a saved game that is damaged.
  if (!link.ok || !link.value) return refuse('Its code cannot be played.');
  const { attempt, draft } = progress.value;
  return replay({ ...startGame(link.value, attempt), draft: draftOf(draft) }, progress.value);
}

/** Replays the guesses of a saved round, and refuses the save if the rules could not have produced it. */
export function replay<Played extends Game>(start: Played, { guesses, gaveUp }: Omit<Round, 'code'>): Parsed<Played> {
  let game = start;
  for (const guess of guesses) {
    // Translators: “It” is a saved game that is damaged.
    if (!isCode(guess, game.puzzle.repeats)) return refuse('It holds a guess that the rules do not allow.');
    // Translators: “It” is a saved game that is damaged.
    if (phaseOf(game) !== 'playing') return refuse('It holds a guess after the win.');
    game = { ...game, guesses: [...game.guesses, guess] };
  }
  if (gaveUp && (guesses.length === 0 || phaseOf(game) !== 'playing')) {
    // Translators: “It” is a saved game that is damaged.
    return refuse('It was given up before the first guess or after the last.');
  }
  return accept({ ...game, gaveUp });
}

const schema = v.object({
  ...resultFields,
  game: v.literal('light-m-up'),
  won: v.boolean(),
  rows: v.pipe(countSchema, v.minValue(1), v.maxValue(ROWS)),
});

export type LightMUpResult = v.InferOutput<typeof schema>;

/**
 * The name that a result stores as its `puzzle`. The link's query is not used for this, because its escapes can make a
 * seed nine times as long.
 */
export const puzzleName = ({ seed, repeats }: Puzzle): string => `${repeats ? 'repeats' : 'different'}:${seed}`;

function progressRank(game: Game): number {
  const bulbs = game.draft.bulbs.filter((colour) => colour !== EMPTY).length;
  return phaseOf(game) === 'playing' ? game.guesses.length * (PLACES + 1) + bulbs : Infinity;
}

export const lightMUp: Definition<Game, LightMUpResult> = {
  game: 'light-m-up',
  version: 1,
  name: verbatim("Light 'm Up"),
  path: '/light-m-up/',
  summary: msg('Find the secret code of four bulbs.'),
  accent: { light: '#9a4a06', dark: 'var(--night-gold)' },
  canResume: true,
  scoresUnfinished: false,
  marksPractice: true,
  parseLink: (search) => asLink(parseLink(search)),
  formatLink,
  helpKeyOf: puzzleName,
  begin: startGame,
  saveDataOf: ({ attempt, guesses, draft, gaveUp }) => ({ attempt, guesses, draft: draft.bulbs, gaveUp }),
  parse: parseSave,
  stageOf(game) {
    if (phaseOf(game) !== 'playing') return 'finished';
    return progressRank(game) > 0 ? 'unfinished' : 'untouched';
  },
  movesOf: ({ guesses }) => guesses,
  isFurther: (copy, other) => progressRank(copy) > progressRank(other),
  schema,
  scoreOf: (game) => ({ puzzle: puzzleName(game.puzzle), won: phaseOf(game) === 'won', rows: game.guesses.length }),
  describe: ({ guesses }) => ({
    title: lightMUp.name,
    progress: msg('row {row} of {rows}', { row: guesses.length + 1, rows: ROWS }),
  }),
};

export interface Tally {
  wins: number;
  losses: number;
  /** The number of rows used in each win that had no help. */
  scores: number[];
  best?: number;
}

/** Counts the first attempts among `results`, which must be oldest first. */
export function tallyOf(results: readonly LightMUpResult[]): Tally {
  const counted = withoutPractice(results);
  const wins = counted.filter(({ won }) => won);
  const scores = wins.filter(({ helped }) => !helped).map(({ rows }) => rows);
  return { wins: wins.length, losses: counted.length - wins.length, scores, best: lowest(scores) };
}
