import type { SnapshotFrom } from 'xstate';
import { joinSentences, type Message, msg } from '@/lib/shared/messages';
import { PAD_COLOURS } from '@/lib/simon/sequence';
import { MISS, type TurnsGame, turnStateOf } from '@/lib/simon/turns';
import type { turnsMachine } from '@/machines/simon-turns';

export interface Words {
  /** For the display, which shrinks a long message to fit. */
  message: Message;
  title?: Message;
  advice?: Message;
  /**
   * For a screen reader. It names each step only when it is added, so that its user gets no more than the others see.
   */
  spoken?: Message;
}

function say(message: Message, title: Message, advice: Message): Words {
  return { message, title, advice, spoken: joinSentences([title, advice]) };
}

/** Says who added which step in the last turn. A turn that was missed added none. */
function describeLatestStep(game: TurnsGame, byNumber: boolean): Message | undefined {
  if (game.turns.at(-1) === MISS) return undefined;
  const { sequence, previous } = turnStateOf(game);
  const number = sequence[sequence.length - 1];
  const pad = { colour: byNumber ? 'none' : PAD_COLOURS[number], number };
  if (!previous) {
    // Translators: The tune's first step is this pad, named by its colour or else by its number.
    return msg(
      'Simon gave {colour, select, green {green} red {red} yellow {yellow} blue {blue} other {{number}}}.',
      pad,
    );
  }
  // Translators: The player added this pad to the tune. It is named by its colour or else by its number.
  return msg(
    'Player {player} added {colour, select, green {green} red {red} yellow {yellow} blue {blue} other {{number}}}.',
    { ...pad, player: previous },
  );
}

export function wordsFor(snapshot: SnapshotFrom<typeof turnsMachine>, byNumber: boolean): Words | undefined {
  const { game, position } = snapshot.context;
  if (!game) return undefined;
  if (snapshot.hasTag('off')) return { message: msg('Off', { context: 'toy display' }), spoken: msg('Simon is off.') };
  if (snapshot.hasTag('idle')) {
    // Translators: {count} is the number of players.
    const spoken = msg('Take turns, for {count}. Ready to start.', { count: game.puzzle.players });
    return { message: msg('Take turns'), spoken };
  }

  const { sequence, queue, previous } = turnStateOf(game);
  const [player, steps] = [queue[0], sequence.length];
  const getReady = msg('Get ready, Player {player}.', { player });
  if (snapshot.hasTag('won')) {
    return say(
      msg('Player {player} wins', { player, context: 'toy display' }),
      msg('Player {player} wins!', { player }),
      msg('The tune grew to {steps, plural, one {# step} other {# steps}}.', { steps }),
    );
  }
  if (previous && snapshot.hasTag('mistake')) {
    return say(
      msg('Player {player} out', { player: previous, context: 'toy display' }),
      msg('Player {player} is out.', { player: previous }),
      queue.length > 1 ? getReady : msg('That was the wrong pad.'),
    );
  }
  if (snapshot.hasTag('cleared')) {
    // Translators: "That one" is the step that was just added to the tune.
    const title = msg('Remember that one.');
    return { message: msg('Good!', { context: 'toy display' }), title, advice: getReady };
  }
  if (snapshot.hasTag('showing')) {
    return say(msg('Watch', { context: 'toy display' }), msg('Simon gives the first step.'), getReady);
  }

  const name = msg('Player {player}', { player });
  if (snapshot.hasTag('adding')) return say(name, msg('Now add a step.'), msg('Press any pad.'));

  const progress = { done: position, total: steps };
  const task = msg('Player {player}: repeat {steps, plural, one {# step} other {# steps}}, then add one.', {
    player,
    steps,
  });
  return {
    message: name,
    title: msg('Player {player}’s turn.', { player }),
    // Translators: The player has repeated {done} of the tune's {total} steps.
    advice: msg('Repeat it: {done} of {total}. Then add one.', progress),
    spoken:
      position > 0 ? msg('{done} of {total}.', progress) : joinSentences([describeLatestStep(game, byNumber), task]),
  };
}
