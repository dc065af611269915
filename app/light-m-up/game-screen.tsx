import { type ReactElement, useMemo, useState } from 'react';
import type { SnapshotFrom } from 'xstate';
import { ConfirmDialog } from '@/components/dialog';
import { Announcer, GameLayout } from '@/components/game-layout';
import { useKeys, useResults, useStableCallbacks } from '@/components/hooks';
import { useTranslator } from '@/components/language';
import { occasionOfGame, useTip } from '@/components/tips';
import { lightMUp, puzzleName, tallyOf } from '@/lib/light-m-up/definition';
import { codeOf, type Game, phaseOf } from '@/lib/light-m-up/game';
import type { KeyBindings } from '@/lib/platform/keys';
import { joinSentences, msg } from '@/lib/shared/messages';
import { isPractice } from '@/lib/shared/practice';
import type { lightMUpMachine } from '@/machines/light-m-up';
import { Board } from './board';
import { Advice, Palette, SoloScores, type ToolActions, Tools } from './controls';
import { FinishedControls } from './finished';
import { ROW_KEYS, type Send, useRow } from './use-row';
import { announce, clueFor, describeRefusal, describeTurn, HINT_COST, RESUMED } from './words';

export const KEYS = {
  ...ROW_KEYS,
  toggleClues: { label: msg('Clues'), keys: ['c'] },
  hint: { label: msg('Hint'), keys: ['h'] },
  newGame: { label: msg('New game'), keys: ['n'] },
} satisfies KeyBindings;

export interface GameScreenProps {
  game: Game;
  snapshot: SnapshotFrom<typeof lightMUpMachine>;
  send: Send;
  resumed?: boolean;
  onNewGame: () => void;
}

export function GameScreen({ game, snapshot, send, resumed, onNewGame }: GameScreenProps): ReactElement {
  const t = useTranslator();
  const { puzzle, guesses, draft, attempt } = game;
  const { last } = snapshot.context;
  const phase = phaseOf(game);
  const { board, rows, actions, sendFromKey } = useRow(game, send);
  const clue = snapshot.matches({ playing: { clues: 'shown' } }) ? clueFor(game) : undefined;
  const thinking = snapshot.matches({ playing: { row: 'thinking' } });
  const refusal = thinking ? undefined : describeRefusal(game, last?.type);

  const results = useResults(lightMUp);
  const tally = useMemo(() => results && tallyOf(results), [results]);
  const isReplay = isPractice(attempt, puzzleName(puzzle), results ?? []);

  const questions = {
    giveUp: {
      title: t('Give up?'),
      text: msg('You will see the code.'),
      confirmLabel: t('Give up'),
      onConfirm: () => send({ type: 'GIVE_UP' }),
    },
    newGame: {
      title: t('Leave this game?'),
      text: msg('You will get a new code.'),
      confirmLabel: t('New game'),
      onConfirm: onNewGame,
    },
  };
  const [question, setQuestion] = useState<keyof typeof questions>();
  const isUnderWay = phase === 'playing' && guesses.length > 0;
  const tools = useStableCallbacks<ToolActions>({
    checkOnEnter: actions.checkOnEnter,
    toggleClues: () => send({ type: 'TOGGLE_CLUES' }),
    hint: () => send({ type: 'HINT' }),
    giveUp: () => setQuestion('giveUp'),
    newGame: () => (isUnderWay ? setQuestion('newGame') : onNewGame()),
  });
  const helpKeyHandlers = {
    hint: () => sendFromKey({ type: 'HINT' }),
    toggleClues: () => sendFromKey({ type: 'TOGGLE_CLUES' }),
  };
  useKeys(KEYS, { newGame: tools.newGame, ...(phase === 'playing' && helpKeyHandlers) });

  const replayNote =
    isReplay && !last ? msg('You have played this code before, so this try will not count.') : undefined;
  const instruction = joinSentences([resumed && !last && RESUMED, describeTurn(game, last?.type)]);
  const isFirstRow = guesses.length === 0 && !attempt.helped && !refusal && !replayNote && !resumed;
  const explainsHelp = useTip('light-m-up-help', occasionOfGame(attempt, guesses)) && isFirstRow;
  const isHintShown = last?.type === 'hinted' && !thinking && !clue;
  const note = isHintShown ? HINT_COST : explainsHelp && msg('Clues and Hint are help, and give no best score.');
  const announcement = announce(game, last?.type, clue);
  const controls = (
    <>
      <Advice refusal={refusal} turn={last?.turn}>
        {thinking ? t('Thinking…') : t(clue?.text ?? replayNote ?? instruction)}
        {note && <span className="block text-xs/4 font-normal text-muted roomy:text-sm/5">{t(note)}</span>}
      </Advice>
      <Palette actions={actions} used={puzzle.repeats ? undefined : draft.bulbs} />
      <Tools actions={tools} cluesShown={clue !== undefined} canGiveUp={isUnderWay} />
    </>
  );

  return (
    <>
      <GameLayout
        status={<SoloScores tally={tally} />}
        controls={
          phase === 'playing' ? (
            controls
          ) : (
            <FinishedControls game={game} tally={tally} isReplay={isReplay} onNewGame={onNewGame} />
          )
        }
      >
        <Board
          ref={board}
          phase={phase}
          rows={rows}
          draft={draft}
          secret={phase === 'playing' ? undefined : codeOf(game)}
          repeats={puzzle.repeats}
          contradicted={clue?.row}
          actions={actions}
          onKeyDown={actions.checkOnEnter}
        />
      </GameLayout>
      <Announcer text={announcement ? t(announcement) : ''} turn={last?.turn ?? puzzle.seed} />
      {question && (
        <ConfirmDialog {...questions[question]} onClose={() => setQuestion(undefined)}>
          {t(joinSentences([questions[question].text, !isReplay && msg('This game counts as a loss.')]))}
        </ConfirmDialog>
      )}
    </>
  );
}
