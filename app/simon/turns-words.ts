import type { SnapshotFrom } from 'xstate';
import { plural } from '@/lib/shared/words';
import { nameOf } from '@/lib/simon/sequence';
import { MISS, turnStateOf } from '@/lib/simon/turns';
import type { turnsMachine } from '@/machines/simon-turns';

export interface Words {
  /** For the display, which has room for 13 characters. */
  message: string;
  title?: string;
  advice?: string;
  /**
   * For a screen reader. It names each step only when it is added, so that its user gets no more than the others see.
   */
  spoken: string;
}

export function wordsFor(snapshot: SnapshotFrom<typeof turnsMachine>, byNumber: boolean): Words | undefined {
  const { game, position } = snapshot.context;
  if (!game) return undefined;
  if (snapshot.hasTag('off')) return { message: 'Off', spoken: 'Simon is off.' };
  if (snapshot.hasTag('idle')) {
    return { message: 'Take turns', spoken: `Take turns, for ${game.puzzle.players}. Ready to start.` };
  }

  const { sequence, queue, previous } = turnStateOf(game);
  const [player, steps] = [`Player ${queue[0]}`, plural(sequence.length, 'step')];
  const say = (message: string, title: string, advice: string, spoken = `${title} ${advice}`): Words => ({
    message,
    title,
    advice,
    spoken,
  });
  if (snapshot.hasTag('won')) return say(`${player} wins`, `${player} wins!`, `The tune grew to ${steps}.`);
  if (snapshot.hasTag('mistake')) {
    return say(
      `Player ${previous} out`,
      `Player ${previous} is out.`,
      queue.length > 1 ? `Get ready, ${player}.` : 'That was the wrong pad.',
    );
  }
  if (snapshot.hasTag('cleared')) return say('Good!', 'Remember that one.', `Get ready, ${player}.`, '');
  if (snapshot.hasTag('showing')) return say('Watch', 'Simon gives the first step.', `Get ready, ${player}.`);
  if (snapshot.hasTag('adding')) return say(player, 'Now add a step.', 'Press any pad.');

  const added = nameOf(sequence[sequence.length - 1], byNumber);
  let latestStep = '';
  if (!previous) latestStep = `Simon gave ${added}. `;
  else if (game.turns.at(-1) !== MISS) latestStep = `Player ${previous} added ${added}. `;
  const count = `${position} of ${sequence.length}`;
  return say(
    player,
    `${player}’s turn.`,
    `Repeat it: ${count}. Then add one.`,
    position > 0 ? `${count}.` : `${latestStep}${player}: repeat ${steps}, then add one.`,
  );
}
