import { range } from '@/lib/shared/lists';
import { type Code, PLACES } from './rules';

export const EMPTY = 0;

/** The row being filled. It may have gaps, so that a player can start with the bulbs they are sure of. */
export interface Draft {
  bulbs: Code;
  /** Where the next colour goes. Absent once the row is full, until the player points at a place. */
  cursor?: number;
}

/** Puts the cursor on the first gap at or after a place, going round. */
export function draftOf(bulbs: Code, from = 0): Draft {
  const places = range(PLACES).map((step) => (from + step) % PLACES);
  return { bulbs, cursor: places.find((place) => bulbs[place] === EMPTY) };
}

export const EMPTY_DRAFT = draftOf(range(PLACES).map(() => EMPTY));

export const isFull = ({ bulbs }: Draft): boolean => !bulbs.includes(EMPTY);

export const isBlank = ({ bulbs }: Draft): boolean => bulbs.every((colour) => colour === EMPTY);

export function setBulb({ bulbs }: Draft, place: number, colour: number): Draft {
  return draftOf(
    bulbs.map((old, index) => (index === place ? colour : old)),
    place,
  );
}

/** Takes out the bulb under the cursor, or else the nearest one before it, going round. */
export function removeLast(draft: Draft): Draft {
  const { bulbs, cursor = PLACES - 1 } = draft;
  const places = range(PLACES).map((step) => (cursor - step + PLACES) % PLACES);
  return setBulb(draft, places.find((place) => bulbs[place] !== EMPTY) ?? cursor, EMPTY);
}
