import { range } from '@/lib/shared/lists';
import { type Message, msg } from '@/lib/shared/messages';
import { createRandom, sample } from '@/lib/shared/random';

export const PLACES = 4;
export const ROWS = 9;

/** Each colour is represented by the number of the key that picks it. */
export const COLOURS: readonly number[] = [1, 2, 3, 4, 5, 6];
const COLOUR_NAMES = [
  msg('pink', { context: 'colour of a bulb' }),
  msg('purple', { context: 'colour of a bulb' }),
  msg('blue', { context: 'colour of a bulb' }),
  msg('green', { context: 'colour of a bulb' }),
  msg('yellow', { context: 'colour of a bulb' }),
  msg('orange', { context: 'colour of a bulb' }),
];

export type Code = readonly number[];

export interface Puzzle {
  seed: string;
  repeats: boolean;
}

export interface Answer {
  /** Right colour in the right place. */
  exact: number;
  /** Right colour in the wrong place. */
  near: number;
}

export interface Row extends Answer {
  guess: Code;
}

/** A label that stands alone. A sentence that holds one needs a note that tells translators so. */
export const colourName = (colour: number): Message => COLOUR_NAMES[colour - 1];

/** Every question about a game's phase needs its secret, and one press asks many times. */
const secrets = new WeakMap<Puzzle, Code>();

export function secretOf(puzzle: Puzzle): Code {
  const secret = secrets.get(puzzle) ?? drawSecret(puzzle);
  secrets.set(puzzle, secret);
  return secret;
}

/** Links that players already have depend on the order of these random draws, so it must never change. */
function drawSecret({ seed, repeats }: Puzzle): Code {
  const random = createRandom(seed);
  return repeats ? range(PLACES).map(() => COLOURS[random(COLOURS.length)]) : sample(random, COLOURS, PLACES);
}

/**
 * Compares a guess with the secret. Each bulb of the secret is paired with at most one bulb of the same colour in the
 * guess. The number of pairs is the same in whatever order they are made, and those that are not exact are near. This
 * uses plain loops for speed, because one hint can call it a million times.
 */
export function answerTo(guess: Code, secret: Code): Answer {
  let exact = 0;
  let shared = 0;
  // This has one bit for each place of the secret, which is set once that bulb has been paired.
  let paired = 0;
  for (let place = 0; place < PLACES; place++) {
    if (guess[place] === secret[place]) exact++;
    for (let other = 0; other < PLACES; other++) {
      if (guess[place] !== secret[other] || paired & (1 << other)) continue;
      paired |= 1 << other;
      shared++;
      break;
    }
  }
  return { exact, near: shared - exact };
}

export const repeatedColour = (code: Code): number | undefined =>
  code.find((colour, place) => code.indexOf(colour) < place);

export function isCode(code: Code, repeats: boolean): boolean {
  const isComplete = code.length === PLACES && code.every((colour) => COLOURS.includes(colour));
  return isComplete && (repeats || repeatedColour(code) === undefined);
}
