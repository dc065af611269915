import { type ReactElement, type ReactNode, useMemo } from 'react';
import { Button } from '@/components/button';
import { useResults } from '@/components/hooks';
import { resultOf } from '@/lib/shared/definition';
import { plural } from '@/lib/shared/words';
import { bestLevels, simon as definition } from '@/lib/simon/definition';
import { clearedOf, describeRules, levelOf, mistakesOf } from '@/lib/simon/game';
import { type Pad, PAD_COLOURS } from '@/lib/simon/sequence';
import { focusPads } from './toy';
import type { Simon, Snapshot } from './use-simon';

/** The first of these tags that the machine has decides the message. */
const MESSAGES = {
  off: 'Off',
  reset: 'Reset',
  idle: 'Ready',
  won: 'You win!',
  lost: 'Game over',
  mistake: 'Wrong!',
  cleared: 'Good!',
  showing: 'Watch',
  listening: 'Your turn',
  paused: 'Paused',
};

export function Display({ simon: { snapshot, next } }: { simon: Simon }): ReactElement {
  const { game } = snapshot.context;
  const results = useResults(definition, { except: game?.attempt });
  const bests = useMemo(
    () => results && bestLevels(game ? [...results, resultOf(definition, game, 0)] : results),
    [results, game],
  );
  const puzzle = game?.puzzle ?? next;
  const [mood, message] = Object.entries(MESSAGES).find(([tag]) => snapshot.hasTag(tag)) ?? [];

  return (
    <div className="simon-display" data-mood={mood}>
      {/* The space fetches the arcade face before there is anything to show in it. */}
      <p className="simon-message">{puzzle ? message : '\u00a0'}</p>
      {game?.attempt.helped && <p className="simon-helped">Helped</p>}
      {puzzle && (
        <dl className="simon-figures">
          <Figure label="Level">
            <span data-readout="level">{game ? levelOf(game) : 0}</span>/{puzzle.levels}
          </Figure>
          <Figure label="Mistakes">
            <span data-readout="mistakes">{game ? mistakesOf(game) : 0}</span>
          </Figure>
          <Figure label="Best">
            {bests && <span data-readout="best">{bests[puzzle.strict ? 'strict' : 'normal'] ?? 0}</span>}
          </Figure>
        </dl>
      )}
    </div>
  );
}

function Figure({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function adviceFor({ snapshot, phase, resumed }: Simon): string {
  const { game, sequence, position } = snapshot.context;
  if (!game) return phase === 'off' ? 'Press Power to switch Simon on.' : 'Try the pads, then press Start.';
  if (phase === 'paused') return resumed ? 'Resumed your game. Press Continue.' : 'Continue plays this round again.';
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
