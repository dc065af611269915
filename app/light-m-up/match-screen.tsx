import { type ReactElement, useMemo, useState } from 'react';
import { Tool } from '@/components/button';
import { ConfirmDialog } from '@/components/dialog';
import { Announcer, ControlRow, GameLayout } from '@/components/game-layout';
import { CHECK, CLOSED_EYE, FLAG, FORWARD, Icon, ONE_PLAYER, PLUS, SHARE } from '@/components/icons';
import { ShareButton } from '@/components/share-button';
import { formatLink, lightMUp, puzzleName } from '@/lib/light-m-up/definition';
import { codeOf, isOver, phaseOf } from '@/lib/light-m-up/game';
import {
  breakerOf,
  canEndMatch,
  findPuzzleWithCode,
  makerOf,
  type MatchGame,
  POINTS_IF_NOT_CRACKED,
  pointsOf,
  roundsOf,
  scoresOf,
} from '@/lib/light-m-up/match';
import { lightMUpMatch } from '@/lib/light-m-up/match-definition';
import { markHelped } from '@/lib/platform/attempts';
import { lineageIdOf } from '@/lib/shared/definition';
import { plural } from '@/lib/shared/words';
import type { Feedback } from '@/machines/light-m-up';
import { Board } from './board';
import { Advice, Palette, Scores, TOOL_HEIGHT, Verdict } from './controls';
import { GameSummary } from './finished';
import type { GameScreenProps } from './game-screen';
import { useRow } from './use-row';
import { announce, describeBulbs, describeRefusal, describeTurn } from './words';

/** Four long names fit in a row only without padding. On a sideways phone they take their icons' room too. */
const FOUR_TOOLS = '*:px-0 sideways:*:basis-0 sideways:*:whitespace-normal sideways:[&_.icon]:hidden';

interface MatchScreenProps extends GameScreenProps {
  game: MatchGame;
  onSolo: () => void;
}

export function MatchScreen({ game, snapshot, send, resumed, onNewGame, onSolo }: MatchScreenProps): ReactElement {
  const { puzzle, draft, guesses, match } = game;
  const { last } = snapshot.context;
  const phase = phaseOf(game);
  const { board, rows, actions } = useRow(game, send);
  const [one, two] = scoresOf(game);
  const scores = [
    { label: 'Player 1', hook: 'player-1', value: one, needsColon: true },
    { label: 'Round', hook: 'round', value: match.past.length + 1 },
    { label: 'Player 2', hook: 'player-2', value: two, needsColon: true },
  ];

  const [question, setQuestion] = useState<keyof typeof questions>();
  const questions = {
    giveUp: {
      confirmLabel: 'Give up',
      title: 'Give up?',
      children: `Player ${makerOf(game)} will get ${POINTS_IF_NOT_CRACKED} points.`,
      onConfirm: () => send({ type: 'GIVE_UP' }),
    },
    endMatch: {
      confirmLabel: 'End match',
      title: 'End the match?',
      children: describeEnding(game),
      onConfirm: () => send({ type: 'END_MATCH' }),
    },
    newMatch: {
      confirmLabel: 'New match',
      title: 'Start a new match?',
      children: 'You can go on with this one from home.',
      onConfirm: onNewGame,
    },
  };
  const newMatch = (): void => (lightMUpMatch.stageOf(game) === 'unfinished' ? setQuestion('newMatch') : onNewGame());
  const soloButton = (
    <Tool quiet name="One player" data-action="solo" className={TOOL_HEIGHT} icon={ONE_PLAYER} onClick={onSolo} />
  );
  const newMatchButton = (
    <Tool
      quiet
      name="New match"
      data-action="new-match"
      className={TOOL_HEIGHT}
      icon={PLUS}
      primary={match.ended}
      onClick={newMatch}
    />
  );

  const endMatchButton = canEndMatch(game) && (
    <Tool quiet name="End match" className={TOOL_HEIGHT} icon={CHECK} onClick={() => setQuestion('endMatch')} />
  );

  const playingControls = (
    <>
      <Advice refusal={describeRefusal(game, last?.type)} turn={last?.turn}>
        {`${resumed && !last ? 'Resumed. ' : ''}${describeTurn(game, last?.type)}`}
      </Advice>
      <Palette actions={actions} used={puzzle.repeats ? undefined : draft.bulbs} />
      <ControlRow>
        <div className={`contents ${endMatchButton ? FOUR_TOOLS : ''}`}>
          {soloButton}
          {newMatchButton}
          {endMatchButton}
          {phase === 'hiding' ? (
            <SendCode game={game} onRefused={actions.check} />
          ) : (
            <Tool
              quiet
              name="Give up"
              className={TOOL_HEIGHT}
              icon={FLAG}
              unavailable={guesses.length === 0}
              onClick={() => setQuestion('giveUp')}
            />
          )}
        </div>
      </ControlRow>
    </>
  );
  const roundOverControls = (
    <>
      <Verdict title={match.ended ? describeMatchScore(game) : describeRound(game)}>
        {match.ended ? `You played ${plural(match.past.length + 1, 'round')}.` : describePoints(game)}
      </Verdict>
      <GameSummary game={game}>
        {match.ended ? soloButton : endMatchButton}
        {match.ended ? (
          newMatchButton
        ) : (
          <Tool
            name="Next round"
            className={TOOL_HEIGHT}
            icon={FORWARD}
            primary
            onClick={() => send({ type: 'NEXT_ROUND' })}
          />
        )}
      </GameSummary>
    </>
  );

  return (
    <>
      <GameLayout status={<Scores scores={scores} />} controls={isOver(game) ? roundOverControls : playingControls}>
        <Board
          ref={board}
          phase={phase}
          rows={rows}
          draft={draft}
          secret={isOver(game) ? codeOf(game) : undefined}
          repeats={puzzle.repeats}
          actions={actions}
          onKeyDown={actions.checkOnEnter}
        >
          {phase === 'hiding' && (
            <p className="bulbs-hiding">
              <b>Player {makerOf(game)}, set a code</b>
              <Icon path={CLOSED_EYE} className="size-[3em]" />
              <span>Look away, Player {breakerOf(game)}!</span>
            </p>
          )}
        </Board>
      </GameLayout>
      <Announcer text={announceMatch(game, last?.type)} turn={last?.turn} />
      {question && <ConfirmDialog {...questions[question]} onClose={() => setQuestion(undefined)} />}
    </>
  );
}

/**
 * The button that shares the code as a link. While the row is not a valid code it calls `onRefused` instead, which
 * tells the player what is wrong.
 */
function SendCode({ game, onRefused }: { game: MatchGame; onRefused: () => void }): ReactElement {
  const { draft, puzzle, attempt } = game;
  const salt = lineageIdOf(attempt);
  const sent = useMemo(
    () => findPuzzleWithCode(draft.bulbs, puzzle.repeats, salt),
    [draft.bulbs, puzzle.repeats, salt],
  );
  const tool = { name: 'Send the code', quiet: true, className: TOOL_HEIGHT, icon: SHARE };
  if (!sent) return <Tool {...tool} onClick={onRefused} />;
  return (
    // The maker knows the answer, so the puzzle is marked as helped. Playing their own link then sets no best.
    <div className="contents" onClickCapture={() => markHelped(lightMUp.game, puzzleName(sent))}>
      <ShareButton
        {...tool}
        look="tool"
        text={`${lightMUp.name}\nI have hidden a code. Can you find it?`}
        path={lightMUp.path}
        query={formatLink(sent)}
      />
    </div>
  );
}

const describeRound = (game: MatchGame): string =>
  `Player ${breakerOf(game)} ${phaseOf(game) === 'won' ? 'found' : 'did not find'} the code.`;

/** The points go to the player who hid the code, which surprises people unless the reason is given. */
function describePoints(game: MatchGame): string {
  const points = plural(pointsOf({ ...game, code: codeOf(game) }), 'point');
  if (phaseOf(game) !== 'won') return `Player ${makerOf(game)} hid it well, and gets ${points}.`;
  return `It took ${plural(game.guesses.length, 'row')}, so Player ${makerOf(game)} gets ${points}.`;
}

function describeMatchScore(game: MatchGame): string {
  const [one, two] = scoresOf(game);
  if (one === two) return `${game.match.ended ? 'It is a draw' : 'You are even'}, with ${one} each.`;
  const score = `${Math.max(one, two)} to ${Math.min(one, two)}`;
  return `Player ${one > two ? 1 : 2} ${game.match.ended ? 'wins' : 'leads'}, ${score}.`;
}

/** What End match says before it is confirmed. */
function describeEnding(game: MatchGame): string {
  const sentences = [
    describeMatchScore(game),
    roundsOf(game).length % 2 === 1 && 'Player 2 has made one code fewer.',
    !isOver(game) && 'This round will not count.',
  ];
  return sentences.filter(Boolean).join(' ');
}

function announceMatch(game: MatchGame, last: Feedback | undefined): string {
  if (game.match.ended) return describeMatchScore(game);
  if (isOver(game)) {
    return `${describeRound(game)} It was ${describeBulbs(codeOf(game))}. ${describePoints(game)} ${describeMatchScore(game)}`;
  }
  if (last === 'hidden') return `The code is hidden. ${describeTurn(game, last)}`;
  if (phaseOf(game) === 'playing') return announce(game, last, undefined);
  if (last === 'picked' || last === 'removed') return `Your code: ${describeBulbs(game.draft.bulbs)}.`;
  return describeRefusal(game, last) ? '' : `Player ${makerOf(game)}, set a code. ${describeTurn(game, last)}`;
}
