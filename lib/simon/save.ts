import * as v from 'valibot';
import { accept, refuse } from '@/lib/shared/parsed';
import type { SaveFormat } from '@/lib/shared/save';
import { attemptSchema, parseWith } from '@/lib/shared/schemas';
import { type Game, outcomeOf, ROUNDS } from './game';
import { parseLink } from './link';

const progressSchema = v.object({
  attempt: attemptSchema,
  rounds: v.array(v.picklist(ROUNDS)),
  chosen: v.boolean(),
  stopped: v.boolean(),
});

/** What is stored. The puzzle is the link that the save is filed under. */
export function progressOf({ attempt, rounds, chosen, stopped }: Game): Omit<Game, 'puzzle'> {
  return { attempt, rounds, chosen, stopped };
}

export const simonSave: SaveFormat<Game> = {
  game: 'simon',
  version: 1,
  parse(data, query) {
    const progress = parseWith(progressSchema, data);
    if (!progress.ok) return progress;
    const link = parseLink(query);
    if (!link.ok || link.value?.seed === undefined) return refuse('Its sequence cannot be played.');

    const game: Game = { ...progress.value, puzzle: { ...link.value, seed: link.value.seed } };
    const { rounds, attempt } = game;
    // A game that has ended stays ended, so if it was still going before its last round, it was before every round.
    if (outcomeOf({ ...game, rounds: rounds.slice(0, -1), stopped: false }) !== 'unfinished') {
      return refuse('It holds a round after the end of the game.');
    }
    if (outcomeOf(game) === 'won' && rounds.at(-1) === 'skipped') return refuse('It skips the last level.');
    if (rounds.includes('skipped') && !attempt.helped) return refuse('It skips a level, but is not marked as helped.');
    return accept(game);
  },
};
