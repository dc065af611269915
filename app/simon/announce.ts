import { plural } from '@/lib/shared/words';
import { clearedOf, levelOf, mistakesOf } from '@/lib/simon/game';
import { type Pad, PAD_COLOURS } from '@/lib/simon/sequence';
import type { Snapshot } from './use-simon';

/** Steps come too fast to be spoken one by one, so the whole round is read out once its tones have ended. */
export function announce(snapshot: Snapshot, byNumber: boolean): string {
  const { game, sequence, position } = snapshot.context;
  const name = (pad: Pad): string => (byNumber ? String(pad) : PAD_COLOURS[pad]);
  if (snapshot.hasTag('off')) return 'Simon is off.';
  if (!game) return `${snapshot.hasTag('reset') ? 'Reset. ' : ''}Ready to start.`;
  if (snapshot.hasTag('won')) {
    return `You win: ${plural(clearedOf(game), 'level')}, ${plural(mistakesOf(game), 'mistake')}.`;
  }
  if (snapshot.hasTag('lost')) return `Wrong pad. Game over at level ${levelOf(game)}.`;
  if (snapshot.hasTag('paused')) return `Paused at level ${levelOf(game)}. Continue plays the round again.`;
  if (snapshot.hasTag('mistake')) return 'Wrong pad. Simon plays it again.';
  if (snapshot.hasTag('showing')) return `Level ${levelOf(game)}.`;
  if (snapshot.hasTag('cleared')) return 'Correct.';
  return position === 0 ? `Your turn: ${sequence.map(name).join(', ')}.` : `${position} of ${sequence.length}.`;
}
