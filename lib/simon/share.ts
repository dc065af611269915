import { plural } from '@/lib/shared/words';
import { clearedOf, type Game, mistakesOf, type Puzzle } from './game';

export function describeRules({ levels, strict }: Puzzle): string {
  return `${strict ? 'Strict' : 'Normal'} · ${plural(levels, 'level')}`;
}

/** Tells the score, and nothing of the sequence. */
export function shareText(puzzle: Puzzle, game?: Game): string {
  const heading = `Simon · ${describeRules(puzzle)}`;
  if (!game || clearedOf(game) === 0) return `${heading}\nHow far can you follow this sequence?`;
  const score = `${plural(clearedOf(game), 'level')} cleared, ${plural(mistakesOf(game), 'mistake')}`;
  return `${heading}\n${score}${game.attempt.helped ? ', with help' : ''}`;
}
