import { type ReactElement, useMemo } from 'react';
import { Button } from '@/components/button';
import { useResults } from '@/components/hooks';
import { useTranslator } from '@/components/language';
import { randomText } from '@/lib/platform/attempts';
import { resultOf } from '@/lib/shared/definition';
import { joinSentences, type Message, msg } from '@/lib/shared/messages';
import type { Translator } from '@/lib/shared/translator';
import { bestLevels, simon as definition } from '@/lib/simon/definition';
import { clearedOf, describeRules, levelOf, mistakesOf } from '@/lib/simon/game';
import { nameOf, PAD_COLOURS } from '@/lib/simon/sequence';
import { CaptionText, Screen } from './frame';
import { focusPads } from './toy';
import type { Simon, Snapshot } from './use-simon';

/** The first of these tags that the machine has decides the message. */
const MESSAGES = {
  off: msg('Off', { context: 'toy display' }),
  // Translators: The toy has just been reset. Words on its display are in capitals, and shrink past 16 letters.
  reset: msg('Reset', { context: 'toy display' }),
  idle: msg('Ready', { context: 'toy display' }),
  won: msg('You win!', { context: 'toy display' }),
  lost: msg('Game over', { context: 'toy display' }),
  mistake: msg('Wrong!', { context: 'toy display' }),
  cleared: msg('Good!', { context: 'toy display' }),
  showing: msg('Watch', { context: 'toy display' }),
  listening: msg('Your turn', { context: 'toy display' }),
  paused: msg('Paused', { context: 'toy display' }),
};

export function Display({ simon: { snapshot, next } }: { simon: Simon }): ReactElement {
  const t = useTranslator();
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
    { label: t('Level'), value: level },
    { label: t('Mistakes'), value: <span data-readout="mistakes">{game ? mistakesOf(game) : 0}</span> },
    {
      label: t('Best'),
      value: bests && <span data-readout="best">{bests[puzzle.strict ? 'strict' : 'normal'] ?? 0}</span>,
    },
  ];
  return <Screen mood={mood} message={puzzle && message} helped={game?.attempt.helped} figures={figures} />;
}

function describeLoss({ snapshot }: Simon): [missed: Message, cleared: Message] {
  const { game, sequence, position } = snapshot.context;
  const count = game ? clearedOf(game) : 0;
  // Translators: What the player achieved in a lost game. Any number is a count of levels.
  const cleared = count > 0 ? msg('You cleared {count}.', { count }) : msg('Try again!');
  // A reloaded game no longer knows which step was missed.
  if (sequence.length === 0) return [msg('That was the wrong pad.'), cleared];
  const colour = PAD_COLOURS[sequence[position]];
  // Translators: The pad that the player should have pressed.
  return [msg('It was {colour, select, green {green} red {red} yellow {yellow} other {blue}}.', { colour }), cleared];
}

function adviceFor(simon: Simon): Message {
  const { snapshot, phase, resumed } = simon;
  const { game, sequence, position } = snapshot.context;
  if (!game) return phase === 'off' ? msg('Press Play to begin.') : msg('Try the pads. Then press Play.');
  if (phase === 'paused')
    return resumed ? msg('Resumed your game. Press Continue.') : msg('Continue plays this round again.');
  if (phase === 'listening')
    return msg('Press the same pads. You did {done} of {total}.', { done: position, total: sequence.length });
  if (phase === 'showing')
    return snapshot.hasTag('mistake') ? msg('That was wrong. Watch it again.') : msg('Watch and listen.');
  if (game.attempt.helped) return msg('With help you get no best score.');
  if (phase === 'won') return mistakesOf(game) === 0 ? msg('You made no mistakes!') : msg('You did it!');
  return joinSentences(describeLoss(simon));
}

/** The two lines between the toy and its controls, with buttons such as Replay that are not in the row of controls. */
export function Caption({ simon, onTakeTurns }: { simon: Simon; onTakeTurns: () => void }): ReactElement | undefined {
  const t = useTranslator();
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
          {bringBack ? t('Bring back') : t('Take turns')}
        </Button>
      )}
      {game && !inGame && (
        <Button className={small} title={t('Play the same tune again')} onClick={() => play(game.puzzle.seed, true)}>
          {t('Replay', { context: 'same tune' })}
        </Button>
      )}
      {willRetry && (
        <Button className={small} onClick={() => play(randomText(), false)}>
          {t('New tune')}
        </Button>
      )}
    </>
  );
}

/** Steps come too fast to be spoken one by one, so the whole round is read out once its tones have ended. */
export function announce(snapshot: Snapshot, byNumber: boolean, t: Translator): string {
  const { game, sequence, position } = snapshot.context;
  if (snapshot.hasTag('off')) return t('Simon is off.');
  if (!game) return snapshot.hasTag('reset') ? t('Reset. Ready to start.') : t('Ready to start.');
  if (snapshot.hasTag('won')) {
    return t(
      'You win: {levels, plural, one {# level} other {# levels}}, {mistakes, plural, one {# mistake} other {# mistakes}}.',
      { levels: clearedOf(game), mistakes: mistakesOf(game) },
    );
  }
  const level = levelOf(game);
  if (snapshot.hasTag('lost')) return t('Wrong pad. Game over at level {level}.', { level });
  if (snapshot.hasTag('paused')) return t('Paused at level {level}. Continue plays the round again.', { level });
  if (snapshot.hasTag('mistake')) return t('Wrong pad. Simon plays it again.');
  if (snapshot.hasTag('showing')) return t('Level {level}.', { level });
  if (snapshot.hasTag('cleared')) return t('Correct.');
  if (position > 0) return t('{done} of {total}.', { done: position, total: sequence.length });
  // The commas are only heard, as pauses. `joinWithCommas` would nest a message for each step, and steps have no limit.
  const pads = sequence.map((pad) => t(nameOf(pad, byNumber))).join(', ');
  // Translators: {pads} lists the colours or the numbers of the pads to press.
  return t('Your turn: {pads}.', { pads });
}
