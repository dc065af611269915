import type { ReactElement } from 'react';
import { Button } from '@/components/button';
import { clearedOf, mistakesOf } from '@/lib/simon/game';
import { PAD_COLOURS } from '@/lib/simon/sequence';
import { describeRules } from '@/lib/simon/share';
import { focusPads } from './pads';
import type { Simon } from './use-simon';

function adviceFor({ snapshot, phase }: Simon): string {
  const { game, sequence, position } = snapshot.context;
  if (!game) return phase === 'off' ? 'Press Power to switch Simon on.' : 'Try the pads, then press Start.';
  if (phase === 'paused') return 'Continue plays this round again.';
  if (phase === 'listening') return `Repeat it: ${position} of ${sequence.length}.`;
  if (phase === 'showing') return snapshot.hasTag('mistake') ? 'Not that one. Here it is again.' : 'Watch and listen.';
  if (game.attempt.helped) return 'A helped game sets no best.';
  if (phase === 'won') return mistakesOf(game) === 0 ? 'Not one mistake!' : 'You got there!';
  const cleared = clearedOf(game) > 0 ? `You cleared ${clearedOf(game)}.` : 'Have another go.';
  // A reloaded game no longer knows which step was missed.
  return sequence.length > 0 ? `It was ${PAD_COLOURS[sequence[position]]}. ${cleared}` : cleared;
}

/** The two lines between the toy and its controls. */
export function Caption({ simon }: { simon: Simon }): ReactElement | undefined {
  const { snapshot, inGame, next, start } = simon;
  const { game } = snapshot.context;
  if (!next) return undefined;
  const isOver = game !== undefined && !inGame;

  return (
    <>
      <p className={`min-w-0 *:block *:truncate ${isOver ? 'text-left' : 'flex-1'}`}>
        <b className="font-semibold text-ink">{describeRules(game?.puzzle ?? next)}</b>
        <span>{adviceFor(simon)}</span>
      </p>
      {isOver && (
        <Button
          className="min-h-10 px-3 text-sm"
          title="Play the same sequence again"
          onClick={() => {
            focusPads();
            start({ puzzle: { ...next, seed: game.puzzle.seed }, chosen: true });
          }}
        >
          Replay
        </Button>
      )}
    </>
  );
}
