'use client';

import { useMachine } from '@xstate/react';
import type { ReactElement } from 'react';
import * as v from 'valibot';
import { LinkProblem } from '@/components/alert';
import { Button } from '@/components/button';
import { Toggle } from '@/components/fields';
import { GameLayout } from '@/components/game-layout';
import { useStore } from '@/components/hooks';
import { KeyList } from '@/components/keys';
import { Shell } from '@/components/shell/shell';
import { useGame } from '@/components/use-game';
import { lightMUp } from '@/lib/light-m-up/definition';
import { type Game, phaseOf } from '@/lib/light-m-up/game';
import type { Puzzle } from '@/lib/light-m-up/rules';
import { randomText } from '@/lib/platform/attempts';
import { preference } from '@/lib/platform/preferences';
import { lightMUpMachine } from '@/machines/light-m-up';
import { Board } from './board';
import { Caption, PlayingControls, Scores } from './controls';
import { GameScreen, KEYS } from './game-screen';
import { BulbParts, Mark } from './parts';
import { playSound } from './sounds';

const repeatsAllowed = preference('light-m-up-repeats', v.boolean(), false);

const deal = (): Puzzle => ({ seed: randomText(), repeats: repeatsAllowed.get() });

export function Play(): ReactElement {
  const [snapshot, , actor] = useMachine(lightMUpMachine);
  const { send, play, dropLink, link, resumed } = useGame(actor, lightMUp, {
    deal,
    onSignal: ({ type }) => type !== 'helped' && playSound(type, actor.getSnapshot().context.game),
  });
  const newGame = (): void => {
    // Leaving is a loss, after a guess.
    send({ type: 'GIVE_UP' });
    play(deal());
  };
  const { game } = snapshot.context;
  const phase = game && phaseOf(game);

  return (
    <Shell
      game={lightMUp}
      state={phase}
      activity={phase === 'playing' ? 'playing' : 'between'}
      rules={<Rules />}
      menu={() => <RepeatsOption game={game} onNewGame={newGame} />}
    >
      <BulbParts />
      <div className="bulbs-page">
        {game ? (
          <GameScreen game={game} snapshot={snapshot} send={send} resumed={resumed} onNewGame={newGame} />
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
            {link?.kind === 'refused' && (
              <LinkProblem problem={link.error}>
                <Button primary onClick={dropLink}>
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

function Rules(): ReactElement {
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
