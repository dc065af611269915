import * as v from 'valibot';
import { lowest } from '@/lib/shared/lists';
import { accept, refuse } from '@/lib/shared/parsed';
import type { SaveFormat } from '@/lib/shared/save';
import {
  attemptSchema,
  countSchema,
  dateSchema,
  parseWith,
  resultFields,
  type ResultFormat,
} from '@/lib/shared/schemas';
import { type Game, SAVE_HEADER } from './game';
import { parseLink } from './link';
import { isCell, isLit, pressAll } from './rules';

const progressSchema = v.object({
  attempt: attemptSchema,
  moves: v.array(countSchema),
  undone: v.array(countSchema),
  beat: v.optional(countSchema),
});

export const switchesSave: SaveFormat<Game> = {
  ...SAVE_HEADER,
  parse(data, query) {
    const progress = parseWith(progressSchema, data);
    if (!progress.ok) return progress;
    const { attempt, moves, undone } = progress.value;
    const link = parseLink(query, attempt.startedOn);
    if (link.kind !== 'puzzle') return refuse('Its puzzle cannot be played.');

    let board = link.puzzle.start;
    for (const cell of [...moves, ...[...undone].reverse()]) {
      if (!isCell(board, cell)) return refuse('It holds a press outside the board.');
      if (isLit(board)) return refuse('It holds a press after the win.');
      board = pressAll(board, [cell]);
    }
    return accept({ ...progress.value, puzzle: link.puzzle });
  },
};

const schema = v.object({
  ...resultFields,
  game: v.literal('switches'),
  presses: countSchema,
  par: v.pipe(countSchema, v.minValue(1)),
  daily: v.optional(dateSchema),
  level: v.optional(countSchema),
});

/** A win. Its `puzzle` is the board's query, so a daily and a link to the same board share a best. */
export type SwitchesResult = v.InferOutput<typeof schema>;

export const switchesResults: ResultFormat<SwitchesResult> = {
  game: 'switches',
  schema: v.pipe(
    schema,
    v.forward(
      v.check(({ presses, par }) => presses >= par),
      ['presses'],
    ),
  ),
};

export function bestPresses(results: readonly SwitchesResult[]): number | undefined {
  return lowest(results.filter(({ helped }) => !helped).map(({ presses }) => presses));
}
