// Apart from `describe.ts`, since the front page's first script needs that and none of these words.
import type { Press, Shape } from './rules';

const REACHES: Record<Press, string> = {
  plus: 'its neighbours',
  diagonal: 'those at its corners',
  king: 'all eight around it',
  knight: 'those a knight’s move away',
};

export function describeRule({ press, holes, wrap, states }: Shape): string {
  const reach = `a light and ${REACHES[press]}`;
  return [
    states === 3 ? `A press steps ${reach}: dark, half, lit.` : `A press flips ${reach}.`,
    wrap && 'Opposite edges join.',
    // Left out beside a longer rule, where the smallest phone has no room for it.
    holes.length > 0 && !wrap && states === 2 && 'Holes have no light.',
  ]
    .filter(Boolean)
    .join(' ');
}
