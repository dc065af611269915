import * as v from 'valibot';
import { highest } from '@/lib/shared/lists';
import { accept, refuse } from '@/lib/shared/parsed';
import type { SaveFormat } from '@/lib/shared/save';
import { attemptSchema, countSchema, parseWith, resultFields, type ResultFormat } from '@/lib/shared/schemas';
import { type Game, openingOf } from './game';
import { parseLink } from './link';
import { canPick, pick } from './rules';

const progressSchema = v.object({
  attempt: attemptSchema,
  /** One hex digit for each cell picked, which keeps a long game small enough to write on every move. */
  moves: v.pipe(v.string(), v.regex(/^[\da-f]*$/)),
  beat: v.optional(countSchema),
});

export function progressOf({ attempt, moves, beat }: Game): v.InferOutput<typeof progressSchema> {
  return { attempt, moves: moves.map((cell) => cell.toString(16)).join(''), beat };
}

export const quaduloSave: SaveFormat<Game> = {
  game: 'quadulo',
  version: 1,
  parse(data, query) {
    const progress = parseWith(progressSchema, data);
    if (!progress.ok) return progress;
    const link = parseLink(query);
    if (link.kind !== 'start') return refuse('Its start cannot be played.');

    const moves = Array.from(progress.value.moves, (digit) => parseInt(digit, 16));
    const positions = [openingOf(link.start)];
    for (const [index, cell] of moves.entries()) {
      if (!canPick(positions[index], cell)) return refuse(`Its move ${index + 1} is against the rules.`);
      positions.push(pick(positions[index], cell));
    }
    return accept({ ...progress.value, start: link.start, moves, positions });
  },
};

const schema = v.object({
  ...resultFields,
  game: v.literal('quadulo'),
  // Every start holds a 1, so no game ends before its first move.
  cleared: v.pipe(countSchema, v.minValue(1)),
});

/** A game that was played until the required number ran out. */
export type QuaduloResult = v.InferOutput<typeof schema>;

export const quaduloResults: ResultFormat<QuaduloResult> = { game: 'quadulo', schema };

export const unhelpedScores = (results: readonly QuaduloResult[]): number[] =>
  results.filter(({ helped }) => !helped).map(({ cleared }) => cleared);

export const highScore = (results: readonly QuaduloResult[]): number | undefined => highest(unhelpedScores(results));

/** The score that an attempt must pass to set a record: the best of those that finished before it. */
export function highScoreBefore(results: readonly QuaduloResult[], attemptId: string): number | undefined {
  const own = results.findIndex(({ id }) => id === attemptId);
  return highScore(own === -1 ? results : results.slice(0, own));
}
