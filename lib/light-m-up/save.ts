import * as v from 'valibot';
import { accept, refuse } from '@/lib/shared/parsed';
import type { SaveFormat } from '@/lib/shared/save';
import { attemptSchema, parseWith } from '@/lib/shared/schemas';
import { draftOf, EMPTY } from './draft';
import { type Game, phaseOf, startGame } from './game';
import { parseLink } from './link';
import { COLOURS, isCode, PLACES, ROWS } from './rules';

const bulbsSchema = v.pipe(v.array(v.picklist([EMPTY, ...COLOURS])), v.length(PLACES), v.readonly());

const progressSchema = v.object({
  attempt: attemptSchema,
  guesses: v.pipe(v.array(bulbsSchema), v.maxLength(ROWS), v.readonly()),
  draft: bulbsSchema,
  gaveUp: v.boolean(),
});

/** What a save holds. The puzzle is in its key. */
export function progressOf({ attempt, guesses, draft, gaveUp }: Game): v.InferOutput<typeof progressSchema> {
  return { attempt, guesses, draft: draft.bulbs, gaveUp };
}

export const lightMUpSave: SaveFormat<Game> = {
  game: 'light-m-up',
  version: 1,
  parse(data, query) {
    const progress = parseWith(progressSchema, data);
    if (!progress.ok) return progress;
    const link = parseLink(query);
    if (!link.ok || !link.value) return refuse('Its code cannot be played.');
    const { attempt, guesses, draft, gaveUp } = progress.value;

    let game = startGame(link.value, attempt);
    for (const guess of guesses) {
      if (!isCode(guess, game.puzzle.repeats)) return refuse('It holds a guess that the rules do not allow.');
      if (phaseOf(game) !== 'playing') return refuse('It holds a guess after the win.');
      game = { ...game, guesses: [...game.guesses, guess] };
    }
    if (gaveUp && (guesses.length === 0 || phaseOf(game) !== 'playing')) {
      return refuse('It was given up before the first guess or after the last.');
    }
    return accept({ ...game, draft: draftOf(draft), gaveUp });
  },
};
