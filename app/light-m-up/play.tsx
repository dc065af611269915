'use client';

import type { ReactElement } from 'react';
import { LinkProblem } from '@/components/alert';
import { Button } from '@/components/button';
import { Toggle } from '@/components/fields';
import { GameLayout } from '@/components/game-layout';
import { Shell } from '@/components/shell/shell';
import { useStore } from '@/components/use-store';
import { type Game, phaseOf } from '@/lib/light-m-up/game';
import { Board } from './board';
import { BulbParts } from './bulb';
import { Caption, PlayingControls } from './controls';
import { GameScreen } from './game-screen';
import { freshGame, repeatsAllowed, unfinishedGame } from './games';
import { Rules } from './rules';
import { Scores } from './scores';
import { useLightMUp } from './use-light-m-up';

export function Play(): ReactElement {
  const { snapshot, send, problem, newGame } = useLightMUp();
  const { game } = snapshot.context;
  const phase = game && phaseOf(game);

  return (
    <Shell
      game="light-m-up"
      state={phase}
      activity={phase === 'playing' ? 'playing' : 'between'}
      rules={<Rules />}
      menu={() => <RepeatsOption game={game} onNewGame={newGame} />}
    >
      <BulbParts />
      <div className="bulbs-page">
        {game ? (
          <GameScreen game={game} snapshot={snapshot} send={send} onNewGame={newGame} />
        ) : (
          <GameLayout
            status={<Scores />}
            controls={
              <>
                <Caption />
                <PlayingControls />
              </>
            }
          >
            <Board inert />
            {problem && (
              <LinkProblem problem={problem}>
                <Button primary onClick={() => send({ type: 'START', game: unfinishedGame() ?? freshGame() })}>
                  Play without the link
                </Button>
              </LinkProblem>
            )}
          </GameLayout>
        )}
      </div>
    </Shell>
  );
}

/** Before the first guess nothing is lost by a new code, so the choice applies at once. */
function RepeatsOption({ game, onNewGame }: { game?: Game; onNewGame: () => void }): ReactElement {
  const preferred = useStore(repeatsAllowed);
  const isUnplayed = game?.guesses.length === 0;
  const value = isUnplayed ? game.puzzle.repeats : preferred;
  return (
    <div>
      <Toggle
        label="Allow repeated colours"
        value={value}
        onChange={(allowed) => {
          repeatsAllowed.set(allowed);
          if (isUnplayed) onNewGame();
        }}
      />
      <p className="-mt-2 text-sm text-muted">{isUnplayed ? 'Starts a new code.' : 'Applies from your next game.'}</p>
    </div>
  );
}
