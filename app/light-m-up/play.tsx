'use client';

import type { ReactElement } from 'react';
import { LinkProblem } from '@/components/alert';
import { Button } from '@/components/button';
import { Toggle } from '@/components/fields';
import { GameLayout } from '@/components/game-layout';
import { useStore } from '@/components/hooks';
import { KeyList } from '@/components/keys';
import { Shell } from '@/components/shell/shell';
import { type Game, phaseOf } from '@/lib/light-m-up/game';
import { Board } from './board';
import { Caption, PlayingControls, Scores } from './controls';
import { GameScreen } from './game-screen';
import { freshGame, repeatsAllowed, unfinishedGame } from './games';
import { BulbParts, Mark } from './parts';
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

const KEYS = {
  'Add a colour': '1 to 6',
  Remove: 'Backspace',
  'Choose a place': 'Left, Right',
  'Check the row': 'Enter',
  Clues: 'C',
  Hint: 'H',
  'New game': 'N',
};

export function Rules(): ReactElement {
  return (
    <>
      <p>
        The four bulbs at the top hide a code of four different colours. You have nine rows to find it. Fill a row, then
        tap its plug. Tap a bulb to take it out.
      </p>
      <ul>
        <li>
          <Mark kind="exact" /> <b>Dot:</b> how many are the right colour in the right place.
        </li>
        <li>
          <Mark kind="near" /> <b>Ring:</b> how many are a right colour in the wrong place.
        </li>
      </ul>
      <p>
        <b>Clues</b> counts the codes that are still possible and warns when your guess contradicts a row. <b>Hint</b>{' '}
        fills in a good guess. A win with either sets no best. For a harder game, allow repeated colours in the menu.
      </p>
      <KeyList keys={KEYS} />
    </>
  );
}
