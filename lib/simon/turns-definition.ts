import * as v from 'valibot';
import { asLink, type Definition } from '@/lib/shared/definition';
import { msg } from '@/lib/shared/messages';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { formatQuery, parseQuery, parseSeed } from '@/lib/shared/query';
import { attemptSchema, countSchema, parseWith, resultFields } from '@/lib/shared/schemas';
import { quote } from '@/lib/shared/words';
import { simon } from './definition';
import { PADS } from './sequence';
import { FEWEST_PLAYERS, MISS, MOST_PLAYERS, type TurnsGame, type TurnsPuzzle, turnStateOf, winnerOf } from './turns';

export const playersSchema = v.pipe(countSchema, v.minValue(FEWEST_PLAYERS), v.maxValue(MOST_PLAYERS));

/**
 * The number of players is written inside `levels`, so that an older release without Take turns refuses the link. It
 * would ignore a new parameter, and open a solo game instead.
 */
const formatLink = ({ seed, players }: TurnsPuzzle): string => formatQuery({ levels: `turns-${players}`, seed });

/** A link that is not for Take turns gives undefined, so that the solo game handles it. */
function parseLink(search: string): Parsed<TurnsPuzzle | undefined> {
  const query = parseQuery(search, ['levels', 'seed']);
  if (!query.ok || !query.value.levels?.startsWith('turns')) return accept(undefined);
  const { levels, seed = '' } = query.value;
  const players = Number(/^turns-(\d+)$/.exec(levels)?.[1]);
  if (!v.is(playersSchema, players)) {
    return refuse(
      'Take turns is for {fewest} to {most, plural, one {# player} other {# players}}, but this link says {text}.',
      { fewest: FEWEST_PLAYERS, most: MOST_PLAYERS, text: quote(levels) },
    );
  }
  const parsed = parseSeed(seed);
  return parsed.ok ? accept({ seed: parsed.value, players }) : parsed;
}

const progressSchema = v.object({ attempt: attemptSchema, turns: v.array(v.picklist([MISS, ...PADS])) });

function parseSave(data: unknown, query: string): Parsed<TurnsGame> {
  const [progress, link] = [parseWith(progressSchema, data), parseLink(query)];
  if (!progress.ok) return progress;
  if (!link.ok || !link.value) return refuse('Its players and first step are not known.');
  const { turns } = progress.value;
  const playersOutBeforeLastTurn = turns.slice(0, -1).filter((turn) => turn === MISS).length;
  if (playersOutBeforeLastTurn >= link.value.players - 1) return refuse('It holds a turn after the end of the game.');
  return accept({ ...progress.value, puzzle: link.value });
}

const schema = v.object({
  ...resultFields,
  game: v.literal('simon-turns'),
  players: playersSchema,
  winner: countSchema,
  steps: countSchema,
});

export type TurnsResult = v.InferOutput<typeof schema>;

/** Take turns has its own saves and results, so it does not change the best levels of the solo game. */
export const takeTurns: Definition<TurnsGame, TurnsResult> = {
  game: 'simon-turns',
  version: 1,
  name: msg('Simon: Take turns'),
  path: simon.path,
  summary: msg('Repeat the tune, add a step, and pass it on.'),
  accent: simon.accent,
  canResume: true,
  scoresUnfinished: false,
  parseLink: (search) => asLink(parseLink(search)),
  formatLink,
  helpKeyOf: formatLink,
  begin: (puzzle, attempt) => ({ puzzle, attempt, turns: [] }),
  saveDataOf: ({ attempt, turns }) => ({ attempt, turns }),
  parse: parseSave,
  stageOf(game) {
    if (winnerOf(game)) return 'finished';
    return game.turns.length > 0 ? 'unfinished' : 'untouched';
  },
  movesOf: ({ turns }) => turns,
  isFurther: (copy, other) => copy.turns.length > other.turns.length,
  schema,
  scoreOf(game) {
    const { queue, sequence } = turnStateOf(game);
    return {
      puzzle: `${game.puzzle.players}:${game.puzzle.seed}`,
      players: game.puzzle.players,
      winner: queue[0],
      steps: sequence.length,
    };
  },
  describe(game) {
    const { queue, sequence } = turnStateOf(game);
    const progress = msg('{steps, plural, one {# step} other {# steps}}, Player {player} next', {
      steps: sequence.length,
      player: queue[0],
    });
    return { title: takeTurns.name, progress };
  },
};
