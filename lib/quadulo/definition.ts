import * as v from 'valibot';
import { asChallenge, type Definition, lineageIdOf, type Link } from '@/lib/shared/definition';
import { chunk, highest, sum } from '@/lib/shared/lists';
import { msg, verbatim } from '@/lib/shared/messages';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { formatQuery, parseQuery } from '@/lib/shared/query';
import { attemptSchema, countSchema, parseWith, resultFields } from '@/lib/shared/schemas';
import { quote } from '@/lib/shared/words';
import { beginGame, firstPositionOf, type Game, positionOf } from './game';
import { canPick, CELLS, FEWEST_ONES, isFairStart, isOver, MOST_ONES, pick, SIZE, type Start } from './rules';

/** Without `beat`, this also names the start in saves, results and marks of help. */
export function formatLink(start: Start, beat?: number): string {
  const rows = chunk(start, SIZE.columns).map((row) => row.join(''));
  return formatQuery({ board: rows.join('-'), beat });
}

export function parseLink(search: string): Link<Start> {
  const query = parseQuery(search, ['board', 'beat']);
  if (!query.ok) return { kind: 'refused', error: query.error };
  const { board, beat } = query.value;
  return asChallenge(board === undefined ? undefined : parseBoard(board), beat, {
    noPuzzle: msg('This link has a score to beat but no board. It may have been cut short.'),
    badScore: msg('The link’s “beat” is not a number of blocks.'),
  });
}

function parseBoard(text: string): Parsed<Start> {
  if (text === '') return refuse('The board in this link is empty. The link may have been cut short.');
  const rows = splitRows(text);
  for (const [index, row] of rows.entries()) {
    const unknownSign = row.find((cell) => cell !== '0' && cell !== '1');
    if (unknownSign) {
      return refuse('The board in this link is malformed: row {row} holds {sign}, but a cell is 0 or 1.', {
        row: index + 1,
        sign: quote(unknownSign),
      });
    }
    if (row.length !== SIZE.columns) {
      return refuse(
        'The board in this link is malformed: row {row} has {count, plural, one {# cell} other {# cells}}, but a row has 4.',
        { row: index + 1, count: row.length },
      );
    }
  }
  if (rows.length !== SIZE.rows) {
    return refuse(
      'The board in this link is malformed: it has {count, plural, one {# row} other {# rows}}, but needs 4.',
      { count: rows.length },
    );
  }
  const start = rows.flat().map(Number);
  if (isFairStart(start)) return accept(start);
  // Translators: A "one" is a cell that holds the digit 1. {fewest} is 7 and {most} is 14.
  return refuse(
    'The board in this link has {count, plural, one {# one} other {# ones}}, but a game starts with {fewest} to {most} ones.',
    { count: sum(start), fewest: FEWEST_ONES, most: MOST_ONES },
  );
}

function splitRows(text: string): string[][] {
  // A space may have replaced a separator, or a mail program may have put it in to wrap the text. So spaces separate
  // the rows only if there is no other separator and the cells do not add up to a whole board.
  const joined = text.replace(/\s/g, '');
  if (/[-/,_|]/.test(joined)) return joined.split(/[-/,_|]+/).map((row) => [...row]);
  return joined.length === CELLS.length ? chunk([...joined], SIZE.columns) : text.split(/\s+/).map((row) => [...row]);
}

const progressSchema = v.object({
  attempt: attemptSchema,
  /** One hex digit for each cell picked, which keeps a long game small enough to write on every move. */
  moves: v.pipe(v.string(), v.regex(/^[\da-f]*$/)),
  beat: v.optional(countSchema),
});

function parseSave(data: unknown, query: string): Parsed<Game> {
  const progress = parseWith(progressSchema, data);
  if (!progress.ok) return progress;
  const link = parseLink(query);
  // Translators: “It” is a saved game that is damaged. Its start is the grid that it began with.
  if (link.kind !== 'puzzle') return refuse('Its start cannot be played.');

  const moves = Array.from(progress.value.moves, (digit) => parseInt(digit, 16));
  const positions = [firstPositionOf(link.puzzle)];
  for (const [index, cell] of moves.entries()) {
    if (!canPick(positions[index], cell)) {
      // Translators: “It” is a saved game that is damaged.
      return refuse('Its move {move} is against the rules.', { move: index + 1 });
    }
    positions.push(pick(positions[index], cell));
  }
  return accept({ ...progress.value, puzzle: link.puzzle, moves, positions });
}

const schema = v.object({
  ...resultFields,
  game: v.literal('quadulo'),
  // Every start holds a 1, so no game ends before its first move.
  cleared: v.pipe(countSchema, v.minValue(1)),
  unfinished: v.optional(v.literal(true)),
});

/** A game that was played until the required number ran out, or the score of an `unfinished` one that was left. */
export type QuaduloResult = v.InferOutput<typeof schema>;

const hasEnded = (game: Game): boolean => isOver(positionOf(game));

export const quadulo: Definition<Game, QuaduloResult> = {
  game: 'quadulo',
  version: 1,
  name: verbatim('Quadulo'),
  path: '/quadulo/',
  summary: msg('Pick 1, 2, 3, 4 in order, again and again.'),
  accent: { light: '#b81645', dark: '#ff94ab' },
  canResume: true,
  scoresUnfinished: true,
  parseLink,
  formatLink,
  helpKeyOf: (start) => formatLink(start),
  begin: beginGame,
  saveDataOf: ({ attempt, moves, beat }) => ({ attempt, moves: moves.map((cell) => cell.toString(16)).join(''), beat }),
  parse: parseSave,
  stageOf(game) {
    if (hasEnded(game)) return 'finished';
    return game.moves.length > 0 ? 'unfinished' : 'untouched';
  },
  movesOf: ({ moves }) => moves,
  isFurther: (copy, other) => copy.moves.length > other.moves.length,
  schema,
  scoreOf: (game) => ({
    puzzle: formatLink(game.puzzle),
    cleared: game.moves.length,
    ...(!hasEnded(game) && { unfinished: true }),
  }),
  describe: ({ moves }) => ({
    title: quadulo.name,
    progress: msg('{count, plural, one {# block} other {# blocks}}', { count: moves.length }),
  }),
};

export const unhelpedScores = (results: readonly QuaduloResult[]): number[] =>
  results.filter(({ helped }) => !helped).map(({ cleared }) => cleared);

export const highScore = (results: readonly QuaduloResult[]): number | undefined => highest(unhelpedScores(results));

/**
 * The score that an attempt must pass to set a record. It is the best of the other games, leaving out any that ended
 * after this attempt, so that a finished game still shows the record that it set.
 */
export function highScoreBefore(results: readonly QuaduloResult[], id: string): number | undefined {
  const isOwn = (result: QuaduloResult): boolean => lineageIdOf(result) === lineageIdOf({ id });
  const ownIndex = results.findIndex((result) => isOwn(result) && !result.unfinished);
  const otherResults = results.filter((result, index) => {
    if (result.unfinished) return !isOwn(result);
    return ownIndex === -1 || index < ownIndex;
  });
  return highScore(otherResults);
}
