import { secretOf } from '@/lib/light-m-up/rules';

export const puzzle = (n) => ({ seed: `${'灯'.repeat(120)}${n}`, repeats: true });

/** Move 0 leads to the end of the game. */
export function move(game, n) {
  const secret = secretOf(game.puzzle);
  const guess = n === 0 && game.guesses.length >= 3 ? secret : [(secret[0] % 6) + 1, 1 + (n % 6), 3, 4];
  return { ...game, guesses: [...game.guesses, guess] };
}
