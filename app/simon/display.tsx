import { type ReactElement, useMemo } from 'react';
import { Button } from '@/components/button';
import { useResults } from '@/components/hooks';
import { randomText } from '@/lib/platform/attempts';
import { resultOf } from '@/lib/shared/definition';
import { plural } from '@/lib/shared/words';
import { bestLevels, simon as definition } from '@/lib/simon/definition';
import { clearedOf, describeRules, levelOf, mistakesOf } from '@/lib/simon/game';
import { nameOf, PAD_COLOURS } from '@/lib/simon/sequence';
import { CaptionText, Screen } from './frame';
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

  const level = (
    <>
      <span data-readout="level">{game ? levelOf(game) : 0}</span>/{puzzle?.levels}
    </>
  );
  const figures = puzzle && [
    { label: 'Level', value: level },
    { label: 'Mistakes', value: <span data-readout="mistakes">{game ? mistakesOf(game) : 0}</span> },
    {
      label: 'Best',
      value: bests && <span data-readout="best">{bests[puzzle.strict ? 'strict' : 'normal'] ?? 0}</span>,
    },
  ];
  return <Screen mood={mood} message={puzzle && message} helped={game?.attempt.helped} figures={figures} />;
}

function describeLoss({ snapshot }: Simon): [missed: string, cleared: string] {
  const { game, sequence, position } = snapshot.context;
  const cleared = game ? clearedOf(game) : 0;
  // A reloaded game no longer knows which step was missed.
  const missed = sequence.length > 0 ? `It was ${PAD_COLOURS[sequence[position]]}.` : 'That was the wrong pad.';
  return [missed, cleared > 0 ? `You cleared ${cleared}.` : 'Try again!'];
}

function adviceFor(simon: Simon): string {
  const { snapshot, phase, resumed } = simon;
  const { game, sequence, position } = snapshot.context;
  if (!game) return phase === 'off' ? 'Press Play to begin.' : 'Try the pads. Then press Play.';
  if (phase === 'paused') return resumed ? 'Resumed your game. Press Continue.' : 'Continue plays this round again.';
  if (phase === 'listening') return `Press the same pads. You did ${position} of ${sequence.length}.`;
  if (phase === 'showing') return snapshot.hasTag('mistake') ? 'That was wrong. Watch it again.' : 'Watch and listen.';
  if (game.attempt.helped) return 'With help you get no best score.';
  if (phase === 'won') return mistakesOf(game) === 0 ? 'You made no mistakes!' : 'You did it!';
  return describeLoss(simon).join(' ');
}

/** The two lines between the toy and its controls, with buttons such as Replay that are not in the row of controls. */
export function Caption({ simon, onTakeTurns }: { simon: Simon; onTakeTurns: () => void }): ReactElement | undefined {
  const { snapshot, inGame, next, willRetry, start, bringBack } = simon;
  const { game } = snapshot.context;
  if (!next) return undefined;
  const play = (seed: string, chosen: boolean): void => {
    focusPads();
    start({ puzzle: { ...next, seed }, chosen });
  };
  // Replay and New tune leave no room to show the rules, so the lines describe only the loss.
  const [title, advice] = willRetry ? describeLoss(simon) : [describeRules(next), adviceFor(simon)];
  const small = 'min-h-10 px-2.5 text-sm';

  return (
    <>
      <CaptionText title={title} advice={advice} besideButtons={!inGame} />
      {!game && (
        <Button
          quiet={!bringBack}
          className={small}
          data-action={bringBack ? 'bring-back' : 'take-turns'}
          onClick={bringBack ?? onTakeTurns}
        >
          {bringBack ? 'Bring back' : 'Take turns'}
        </Button>
      )}
      {game && !inGame && (
        <Button className={small} title="Play the same tune again" onClick={() => play(game.puzzle.seed, true)}>
          Replay
        </Button>
      )}
      {willRetry && (
        <Button className={small} onClick={() => play(randomText(), false)}>
          New tune
        </Button>
      )}
    </>
  );
}

/** Steps come too fast to be spoken one by one, so the whole round is read out once its tones have ended. */
export function announce(snapshot: Snapshot, byNumber: boolean): string {
  const { game, sequence, position } = snapshot.context;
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
  return position === 0
    ? `Your turn: ${sequence.map((pad) => nameOf(pad, byNumber)).join(', ')}.`
    : `${position} of ${sequence.length}.`;
}
