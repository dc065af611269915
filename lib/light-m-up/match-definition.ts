import * as v from 'valibot';
import { asLink, type Definition } from '@/lib/shared/definition';
import { sum } from '@/lib/shared/lists';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { formatQuery, parseFlag, parseQuery, parseSeed } from '@/lib/shared/query';
import { countSchema, parseWith, resultFields } from '@/lib/shared/schemas';
import { bulbsSchema, lightMUp, progressSchema, puzzleName, replay } from './definition';
import { draftOf, isOver, type Round } from './game';
import { endMatch, type MatchGame, nextRound, roundsOf, scoresOf, startMatch } from './match';
import { type Code, isCode, type Puzzle } from './rules';

/** `repeats` is always written, because builds without matches refuse it when no seed comes with it. */
const formatLink = ({ seed, repeats }: Puzzle): string => formatQuery({ repeats: Number(repeats), match: seed });

/** Leaves to the game for one any link that has a seed, or does not plainly name a match. */
function parseLink(search: string): Parsed<Puzzle | undefined> {
  const query = parseQuery(search, ['match', 'repeats', 'seed']);
  if (!query.ok || query.value.match === undefined || query.value.seed !== undefined) return accept(undefined);
  const [name, repeats] = [parseSeed(query.value.match), parseFlag('repeats', query.value.repeats)];
  if (!name.ok) return refuse('The match in this link has no usable name. The link may have been cut short.');
  return repeats.ok ? accept({ seed: name.value, repeats: repeats.value }) : repeats;
}

const { guesses, gaveUp } = progressSchema.entries;
const saveSchema = v.object({
  ...progressSchema.entries,
  past: v.array(v.object({ code: bulbsSchema, guesses, gaveUp })),
  code: v.optional(bulbsSchema),
  ended: v.boolean(),
});

function replayRound(game: MatchGame, { code, ...moves }: Omit<Round, 'code'> & { code?: Code }): Parsed<MatchGame> {
  if (!code) return moves.guesses.length > 0 || moves.gaveUp ? refuse('It holds a guess at no code.') : accept(game);
  if (!isCode(code, game.puzzle.repeats)) return refuse('It holds a code that the rules do not allow.');
  return replay({ ...game, match: { ...game.match, code } }, moves);
}

function parseSave(data: unknown, query: string): Parsed<MatchGame> {
  const [save, link] = [parseWith(saveSchema, data), parseLink(query)];
  if (!save.ok) return save;
  if (!link.ok || !link.value) return refuse('Its match has no name.');

  let game = startMatch(link.value, save.value.attempt);
  for (const round of save.value.past) {
    const played = replayRound(game, round);
    if (!played.ok) return played;
    if (!isOver(played.value)) return refuse('It goes on from a round that had not ended.');
    game = nextRound(played.value);
  }
  const last = replayRound({ ...game, draft: draftOf(save.value.draft) }, save.value);
  if (!last.ok || !save.value.ended) return last;
  return isOver(last.value) ? accept(endMatch(last.value)) : refuse('It ends in the middle of a round.');
}

const schema = v.object({
  ...resultFields,
  game: v.literal('light-m-up-match'),
  rounds: v.pipe(countSchema, v.minValue(1)),
  scores: v.pipe(v.array(countSchema), v.length(2)),
});

export type MatchResult = v.InferOutput<typeof schema>;

/** Each code, and then the guesses at it. */
function movesOf({ match, guesses }: MatchGame): Code[] {
  return [...match.past, { code: match.code, guesses }].flatMap(({ code, guesses }) =>
    code ? [code, ...guesses] : [],
  );
}

/** Rises with each move, and as a round or the match ends or begins. */
function progressRank(game: MatchGame): number {
  return sum([movesOf(game).length, roundsOf(game).length, game.match.past.length, Number(game.match.ended)]);
}

/** Has saves and results of its own, and so leaves the solo tally alone. */
export const lightMUpMatch: Definition<MatchGame, MatchResult> = {
  game: 'light-m-up-match',
  version: 1,
  name: `${lightMUp.name} for two`,
  path: lightMUp.path,
  summary: 'One hides a code, and the other cracks it.',
  accent: lightMUp.accent,
  canResume: true,
  scoresUnfinished: false,
  parseLink: (search) => asLink(parseLink(search)),
  formatLink,
  helpKeyOf: puzzleName,
  begin: startMatch,
  saveDataOf: (game) => ({ ...(lightMUp.saveDataOf(game) as object), ...game.match }),
  parse: parseSave,
  // A first code that is only sent to a friend leaves no match to go on with.
  stageOf: (game) => (game.match.ended ? 'finished' : progressRank(game) > 0 ? 'unfinished' : 'untouched'),
  movesOf,
  isFurther: (copy, other) => progressRank(copy) > progressRank(other),
  schema,
  scoreOf: (game) => ({ puzzle: puzzleName(game.puzzle), rounds: roundsOf(game).length, scores: scoresOf(game) }),
  describe: (game) => ({
    title: lightMUpMatch.name,
    progress: `round ${game.match.past.length + 1}, ${scoresOf(game).join(' to ')}`,
  }),
};
