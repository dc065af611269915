import * as v from 'valibot';
import { accept, refuse } from '@/lib/shared/parsed';
import type { SaveFormat } from '@/lib/shared/save';
import { attemptSchema, countSchema, parseWith } from '@/lib/shared/schemas';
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
