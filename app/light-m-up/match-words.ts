import { codeOf, isOver, phaseOf } from '@/lib/light-m-up/game';
import { breakerOf, makerOf, type MatchGame, pointsOf, roundsOf, scoresOf } from '@/lib/light-m-up/match';
import { joinSentences, type Message, msg } from '@/lib/shared/messages';
import type { Feedback } from '@/machines/light-m-up';
import { announce, describeBulbs, describeRefusal, describeTurn } from './words';

export function describeRound(game: MatchGame): Message {
  const player = breakerOf(game);
  return phaseOf(game) === 'won'
    ? msg('Player {player} found the code.', { player })
    : msg('Player {player} did not find the code.', { player });
}

/** The points go to the player who hid the code, which surprises people unless the reason is given. */
export function describePoints(game: MatchGame): Message {
  const award = { player: makerOf(game), points: pointsOf({ ...game, code: codeOf(game) }) };
  if (phaseOf(game) !== 'won') {
    // Translators: “It” is the code, which the other player did not find.
    return msg('Player {player} hid it well, and gets {points, plural, one {# point} other {# points}}.', award);
  }
  // Translators: Finding the code took that many rows of guesses. The points go to the player who hid it.
  return msg(
    'It took {rows, plural, one {# row} other {# rows}}, so Player {player} gets {points, plural, one {# point} other {# points}}.',
    { ...award, rows: game.guesses.length },
  );
}

export function describeMatchScore(game: MatchGame): Message {
  const [one, two] = scoresOf(game);
  if (one === two) {
    return game.match.ended
      ? msg('It is a draw, with {points} each.', { points: one })
      : msg('You are even, with {points} each.', { points: one });
  }
  const score = { player: one > two ? 1 : 2, higherScore: Math.max(one, two), lowerScore: Math.min(one, two) };
  return game.match.ended
    ? msg('Player {player} wins, {higherScore} to {lowerScore}.', score)
    : msg('Player {player} leads, {higherScore} to {lowerScore}.', score);
}

/** What End match says before it is confirmed. */
export function describeEnding(game: MatchGame): Message {
  return joinSentences([
    describeMatchScore(game),
    roundsOf(game).length % 2 === 1 && msg('Player 2 has made one code fewer.'),
    !isOver(game) && msg('This round will not count.'),
  ]);
}

export function announceMatch(game: MatchGame, last: Feedback | undefined): Message | undefined {
  if (game.match.ended) return describeMatchScore(game);
  if (isOver(game)) {
    // Translators: “It” is the code. {colours} lists colours' names, labels that stand alone and are not declined.
    const code = msg('It was {colours}.', { colours: describeBulbs(codeOf(game)) });
    return joinSentences([describeRound(game), code, describePoints(game), describeMatchScore(game)]);
  }
  if (last === 'hidden') return joinSentences([msg('The code is hidden.'), describeTurn(game, last)]);
  if (phaseOf(game) === 'playing') return announce(game, last, undefined);
  if (last === 'picked' || last === 'removed') {
    // Translators: {colours} lists four colours' names. Each is a label that stands alone and is not declined.
    return msg('Your code: {colours}.', { colours: describeBulbs(game.draft.bulbs) });
  }
  if (describeRefusal(game, last)) return undefined;
  return joinSentences([msg('Player {player}, set a code.', { player: makerOf(game) }), describeTurn(game, last)]);
}
