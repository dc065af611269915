import { type ReactElement, useMemo, useState } from 'react';
import { Tool } from '@/components/button';
import { ConfirmDialog } from '@/components/dialog';
import { Announcer, ControlRow, GameLayout } from '@/components/game-layout';
import { CHECK, CLOSED_EYE, FLAG, FORWARD, Icon, ONE_PLAYER, PLUS, SHARE } from '@/components/icons';
import { useTranslator } from '@/components/language';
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
  scoresOf,
} from '@/lib/light-m-up/match';
import { lightMUpMatch } from '@/lib/light-m-up/match-definition';
import { markHelped } from '@/lib/platform/attempts';
import { lineageIdOf } from '@/lib/shared/definition';
import { joinSentences } from '@/lib/shared/messages';
import { Board } from './board';
import { Advice, Palette, Scores, TOOL_HEIGHT, Verdict } from './controls';
import { GameSummary } from './finished';
import type { GameScreenProps } from './game-screen';
import { announceMatch, describeEnding, describeMatchScore, describePoints, describeRound } from './match-words';
import { useRow } from './use-row';
import { describeRefusal, describeTurn, RESUMED } from './words';

/** Four long names fit in a row only without padding. On a sideways phone they take their icons' room too. */
const FOUR_TOOLS = '*:px-0 sideways:*:basis-0 sideways:*:whitespace-normal sideways:[&_.icon]:hidden';

interface MatchScreenProps extends GameScreenProps {
  game: MatchGame;
  onSolo: () => void;
}

export function MatchScreen({ game, snapshot, send, resumed, onNewGame, onSolo }: MatchScreenProps): ReactElement {
  const t = useTranslator();
  const { puzzle, draft, guesses, match } = game;
  const { last } = snapshot.context;
  const phase = phaseOf(game);
  const { board, rows, actions } = useRow(game, send);
  const [one, two] = scoresOf(game);
  const scores = [
    { label: t('Player {number}', { number: 1 }), hook: 'player-1', value: one, needsColon: true },
    // Translators: The label of the round's number in a match.
    { label: t('Round'), hook: 'round', value: match.past.length + 1 },
    { label: t('Player {number}', { number: 2 }), hook: 'player-2', value: two, needsColon: true },
  ];

  const [question, setQuestion] = useState<keyof typeof questions>();
  const questions = {
    giveUp: {
      confirmLabel: t('Give up'),
      title: t('Give up?'),
      children: t('Player {player} will get {points, plural, one {# point} other {# points}}.', {
        player: makerOf(game),
        points: POINTS_IF_NOT_CRACKED,
      }),
      onConfirm: () => send({ type: 'GIVE_UP' }),
    },
    endMatch: {
      confirmLabel: t('End match'),
      title: t('End the match?'),
      children: t(describeEnding(game)),
      onConfirm: () => send({ type: 'END_MATCH' }),
    },
    newMatch: {
      confirmLabel: t('New match'),
      title: t('Start a new match?'),
      // Translators: “This one” is the match, and “home” is the app's first page.
      children: t('You can go on with this one from home.'),
      onConfirm: onNewGame,
    },
  };
  const newMatch = (): void => (lightMUpMatch.stageOf(game) === 'unfinished' ? setQuestion('newMatch') : onNewGame());
  const soloButton = (
    <Tool quiet name={t('One player')} data-action="solo" className={TOOL_HEIGHT} icon={ONE_PLAYER} onClick={onSolo} />
  );
  const newMatchButton = (
    <Tool
      quiet
      name={t('New match')}
      data-action="new-match"
      className={TOOL_HEIGHT}
      icon={PLUS}
      primary={match.ended}
      onClick={newMatch}
    />
  );

  const endMatchButton = canEndMatch(game) && (
    <Tool quiet name={t('End match')} className={TOOL_HEIGHT} icon={CHECK} onClick={() => setQuestion('endMatch')} />
  );

  const playingControls = (
    <>
      <Advice refusal={describeRefusal(game, last?.type)} turn={last?.turn}>
        {t(joinSentences([resumed && !last && RESUMED, describeTurn(game, last?.type)]))}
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
              name={t('Give up')}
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
      <Verdict title={t(match.ended ? describeMatchScore(game) : describeRound(game))}>
        {match.ended
          ? t('You played {count, plural, one {# round} other {# rounds}}.', { count: match.past.length + 1 })
          : t(describePoints(game))}
      </Verdict>
      <GameSummary game={game}>
        {match.ended ? soloButton : endMatchButton}
        {match.ended ? (
          newMatchButton
        ) : (
          <Tool
            name={t('Next round')}
            className={`${TOOL_HEIGHT} rtl:[&>svg]:-scale-x-100`}
            icon={FORWARD}
            primary
            onClick={() => send({ type: 'NEXT_ROUND' })}
          />
        )}
      </GameSummary>
    </>
  );
  const announcement = announceMatch(game, last?.type);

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
            <p dir="auto" className="bulbs-hiding">
              <b>{t('Player {player}, set a code', { player: makerOf(game) })}</b>
              <Icon path={CLOSED_EYE} className="size-[3em]" />
              <span>{t('Look away, Player {player}!', { player: breakerOf(game) })}</span>
            </p>
          )}
        </Board>
      </GameLayout>
      <Announcer text={announcement ? t(announcement) : ''} turn={last?.turn} />
      {question && <ConfirmDialog {...questions[question]} onClose={() => setQuestion(undefined)} />}
    </>
  );
}

/**
 * The button that shares the code as a link. While the row is not a valid code it calls `onRefused` instead, which
 * tells the player what is wrong.
 */
function SendCode({ game, onRefused }: { game: MatchGame; onRefused: () => void }): ReactElement {
  const t = useTranslator();
  const { draft, puzzle, attempt } = game;
  const salt = lineageIdOf(attempt);
  const sent = useMemo(
    () => findPuzzleWithCode(draft.bulbs, puzzle.repeats, salt),
    [draft.bulbs, puzzle.repeats, salt],
  );
  const tool = { name: t('Send the code'), quiet: true, className: TOOL_HEIGHT, icon: SHARE };
  if (!sent) return <Tool {...tool} onClick={onRefused} />;
  return (
    // The maker knows the answer, so the puzzle is marked as helped. Playing their own link then sets no best.
    <div className="contents" onClickCapture={() => markHelped(lightMUp.game, puzzleName(sent))}>
      <ShareButton
        {...tool}
        look="tool"
        text={`${t(lightMUp.name)}\n${t('I have hidden a code. Can you find it?')}`}
        path={lightMUp.path}
        query={formatLink(sent)}
      />
    </div>
  );
}
