import * as v from 'valibot';
import { asLink, type Definition } from '@/lib/shared/definition';
import { sum } from '@/lib/shared/lists';
import { msg } from '@/lib/shared/messages';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { formatQuery, parseFlag, parseQuery, parseSeed } from '@/lib/shared/query';
import { countSchema, parseWith, resultFields } from '@/lib/shared/schemas';
import { bulbsSchema, lightMUp, progressSchema, puzzleName, replay } from './definition';
import { draftOf, EMPTY_DRAFT, isOver, type Round } from './game';
import { endMatch, type MatchGame, nextRound, roundsOf, scoresOf, startMatch } from './match';
import { type Code, isCode, type Puzzle } from './rules';

/**
 * `repeats` is written even when it is 0. An older release that has no matches refuses `repeats` without a seed, so it
 * reports a bad link instead of opening a solo game.
 */
const formatLink = ({ seed, repeats }: Puzzle): string => formatQuery({ repeats: Number(repeats), match: seed });

/** A link that has a seed, or does not clearly name a match, gives undefined, so that the solo game handles it. */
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
  if (!code) {
    const hasMoves = moves.guesses.length > 0 || moves.gaveUp;
    // Translators: “It” is a saved game that is damaged.
    return hasMoves ? refuse('It holds a guess at no code.') : accept(game);
  }
  // Translators: “It” is a saved game that is damaged.
  if (!isCode(code, game.puzzle.repeats)) return refuse('It holds a code that the rules do not allow.');
  return replay({ ...game, match: { ...game.match, code } }, moves);
}

function parseSave(data: unknown, query: string): Parsed<MatchGame> {
  const [save, link] = [parseWith(saveSchema, data), parseLink(query)];
  if (!save.ok) return save;
  // Translators: “It” is a saved game that is damaged.
  if (!link.ok || !link.value) return refuse('Its match has no name.');

  let game = startMatch(link.value, save.value.attempt);
  for (const round of save.value.past) {
    const played = replayRound(game, round);
    if (!played.ok) return played;
    // Translators: “It” is a saved game that is damaged.
    if (!isOver(played.value)) return refuse('It goes on from a round that had not ended.');
    game = nextRound(played.value);
  }
  // Older releases saved a code that had not been hidden yet, and it must not be shown to whoever resumes the match.
  const draft = save.value.code ? draftOf(save.value.draft) : EMPTY_DRAFT;
  const last = replayRound({ ...game, draft }, save.value);
  if (!last.ok || !save.value.ended) return last;
  // Translators: “It” is a saved game that is damaged.
  return isOver(last.value) ? accept(endMatch(last.value)) : refuse('It ends in the middle of a round.');
}

const schema = v.object({
  ...resultFields,
  game: v.literal('light-m-up-match'),
  rounds: v.pipe(countSchema, v.minValue(1)),
  scores: v.pipe(v.array(countSchema), v.length(2)),
});

export type MatchResult = v.InferOutput<typeof schema>;

/** Lists each round's code, followed by the guesses at it. */
function movesOf({ match, guesses }: MatchGame): Code[] {
  return [...match.past, { code: match.code, guesses }].flatMap(({ code, guesses }) =>
    code ? [code, ...guesses] : [],
  );
}

/** A number that rises with each move, and when a round ends or begins. */
function progressRank(game: MatchGame): number {
  return game.match.ended ? Infinity : sum([movesOf(game).length, roundsOf(game).length, game.match.past.length]);
}

/** A match has its own saves and results, so it does not change the wins and losses of the solo game. */
export const lightMUpMatch: Definition<MatchGame, MatchResult> = {
  game: 'light-m-up-match',
  version: 1,
  name: msg("Light 'm Up for two"),
  path: lightMUp.path,
  summary: msg('One hides a code, and the other finds it.'),
  accent: lightMUp.accent,
  canResume: true,
  scoresUnfinished: false,
  parseLink: (search) => asLink(parseLink(search)),
  formatLink,
  helpKeyOf: puzzleName,
  begin: startMatch,
  // A code is saved only once it is hidden, because either player may be the one who resumes the match.
  saveDataOf: (game) => ({
    ...(lightMUp.saveDataOf(game.match.code ? game : { ...game, draft: EMPTY_DRAFT }) as object),
    ...game.match,
  }),
  parse: parseSave,
  // A match is untouched until its first code is hidden, so only sending a code to a friend leaves none to resume.
  stageOf(game) {
    if (game.match.ended) return 'finished';
    return progressRank(game) > 0 ? 'unfinished' : 'untouched';
  },
  movesOf,
  isFurther: (copy, other) => progressRank(copy) > progressRank(other),
  schema,
  scoreOf: (game) => ({ puzzle: puzzleName(game.puzzle), rounds: roundsOf(game).length, scores: scoresOf(game) }),
  describe(game) {
    const [first, second] = scoresOf(game);
    // Translators: How far a match has got. {first} and {second} are the two players' points, as in "3 to 5".
    const progress = msg('round {round}, {first} to {second}', { round: game.match.past.length + 1, first, second });
    return { title: lightMUpMatch.name, progress };
  },
};
