'use client';

import { useMachine } from '@xstate/react';
import { type ReactElement, useEffect } from 'react';
import { LinkProblem } from '@/components/alert';
import { Button } from '@/components/button';
import { Announcer, GameLayout } from '@/components/game-layout';
import { useFocusAfterChange, useStore } from '@/components/hooks';
import { useTranslator } from '@/components/language';
import { Shell } from '@/components/shell/shell';
import { useGame } from '@/components/use-game';
import { randomText } from '@/lib/platform/attempts';
import { unfinishedGames } from '@/lib/platform/game-store';
import { quadulo } from '@/lib/quadulo/definition';
import { bannerFor, describeHint, describeTurn } from '@/lib/quadulo/describe';
import { firstPositionOf, positionOf } from '@/lib/quadulo/game';
import { LESSONS } from '@/lib/quadulo/guide';
import { CELLS, drawStart, type Start } from '@/lib/quadulo/rules';
import { joinSentences, type Message } from '@/lib/shared/messages';
import { createRandom } from '@/lib/shared/random';
import { quaduloMachine } from '@/machines/quadulo';
import { StillBoard } from './board';
import { GameScreen, type Snapshot, Tools } from './game-screen';
import { guideIsOver, isFirstGame } from './guide';
import { Rules } from './rules';
import { playSignal } from './sounds';
import { Caption, Status } from './status';

const newPuzzle = (): Start => drawStart(createRandom(randomText()));

export function Play(): ReactElement {
  const t = useTranslator();
  const [snapshot, , actor] = useMachine(quaduloMachine);
  const hasSeenGuide = useStore(guideIsOver);
  const controller = useGame(actor, quadulo, {
    newPuzzle,
    loadEvent: ({ game }) => ({ type: 'START', game, guided: isFirstGame(game) }) as const,
    onSignal(signal) {
      playSignal(signal);
      // The end of the guide is stored at a pick, because only opening the page must not write to the storage.
      if (signal.type !== 'picked' || hasSeenGuide) return;
      const isGuided = actor.getSnapshot().matches({ playing: 'guided' });
      if (!isGuided) guideIsOver.set(true);
    },
  });
  useEffect(() => {
    if (hasSeenGuide) actor.send({ type: 'SKIP_GUIDE' });
  }, [actor, hasSeenGuide]);
  const { link } = controller;
  const newGame = (): void => controller.switchTo(newPuzzle());
  const { game, refused } = snapshot.context;
  const state = (['playing', 'over'] as const).find((name) => snapshot.matches(name));
  const problem = link?.kind === 'refused' ? link.error : undefined;
  const guide = snapshot.matches({ playing: 'guided' }) ? 'guide' : undefined;
  useFocusAfterChange(problem ? 'problem' : guide, '[data-cell]');
  const announcement = announce(snapshot);

  return (
    <Shell game={quadulo} state={state} activity={state === 'playing' ? 'playing' : 'between'} rules={<Rules />}>
      {game ? (
        <GameScreen game={game} snapshot={snapshot} controller={controller} onNewGame={newGame} />
      ) : (
        <Placeholder problem={problem} onResume={controller.ignoreLink} onNewGame={newGame} />
      )}
      <Announcer text={announcement ? t(announcement) : ''} turn={refused?.count} />
    </Shell>
  );
}

function announce(snapshot: Snapshot): Message | undefined {
  const { game, hint, refused } = snapshot.context;
  if (!game) return undefined;
  if (refused) return bannerFor(positionOf(game), refused.objection);
  if (hint) return describeHint(hint);
  const turn = describeTurn(positionOf(game));
  return snapshot.matches({ playing: 'guided' }) ? joinSentences([turn, LESSONS[game.moves.length]]) : turn;
}

const EMPTY = firstPositionOf(CELLS.map(() => 0));

interface PlaceholderProps {
  /** Why the link cannot be played. */
  problem?: Message;
  onResume: () => void;
  onNewGame: () => void;
}

/** Shown while there is no game. It has the same layout as the game's screen, so nothing moves when a game loads. */
function Placeholder({ problem, onResume, onNewGame }: PlaceholderProps): ReactElement {
  const t = useTranslator();
  const canResume = problem !== undefined && unfinishedGames(quadulo).length > 0;
  return (
    <GameLayout
      status={<Status />}
      controls={
        <>
          <Caption />
          <Tools />
        </>
      }
    >
      <StillBoard position={EMPTY} />
      {problem && (
        <LinkProblem problem={problem}>
          {canResume && (
            <Button className="px-3" primary onClick={onResume}>
              {t('Resume')}
            </Button>
          )}
          <Button className="px-3" primary={!canResume} onClick={onNewGame}>
            {t('New game')}
          </Button>
        </LinkProblem>
      )}
    </GameLayout>
  );
}
