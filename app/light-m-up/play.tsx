'use client';

import { useMachine } from '@xstate/react';
import type { ReactElement } from 'react';
import * as v from 'valibot';
import { LinkProblem } from '@/components/alert';
import { Button, ModeButton } from '@/components/button';
import { Toggle } from '@/components/fields';
import { GameLayout } from '@/components/game-layout';
import { useStore } from '@/components/hooks';
import { Shell } from '@/components/shell/shell';
import { startEvent, useGame } from '@/components/use-game';
import { type Mode, useMode } from '@/components/use-mode';
import { lightMUp } from '@/lib/light-m-up/definition';
import { type Game, isOver, phaseOf } from '@/lib/light-m-up/game';
import { isMatch } from '@/lib/light-m-up/match';
import { lightMUpMatch } from '@/lib/light-m-up/match-definition';
import type { Puzzle } from '@/lib/light-m-up/rules';
import { randomText } from '@/lib/platform/attempts';
import { preference } from '@/lib/platform/preferences';
import type { Definition } from '@/lib/shared/definition';
import { lightMUpMachine } from '@/machines/light-m-up';
import { Board } from './board';
import { Caption, Palette, SoloScores, Tools } from './controls';
import { GameScreen } from './game-screen';
import { MatchScreen } from './match-screen';
import { BulbParts } from './parts';
import { Rules } from './rules';
import { playSound } from './sounds';

const repeatsAllowed = preference('light-m-up-repeats', v.boolean(), false);

const newPuzzle = (): Puzzle => ({ seed: randomText(), repeats: repeatsAllowed.get() });

export function Play(): ReactElement {
  const mode = useMode(lightMUp, lightMUpMatch);
  return <PlayInMode key={String(mode.isMultiplayer)} mode={mode} />;
}

function PlayInMode({ mode: { isMultiplayer, whenReady, toggle } }: { mode: Mode }): ReactElement {
  const [snapshot, , actor] = useMachine(lightMUpMachine);
  const definition: Definition<Game> = isMultiplayer ? lightMUpMatch : lightMUp;
  const { send, switchTo, ignoreLink, link, resumed } = useGame(actor, definition, {
    loadEvent: startEvent,
    newPuzzle,
    whenReady,
    onSignal: ({ type }) => type !== 'helped' && playSound(type, actor.getSnapshot().context.game),
  });
  const newGame = (): void => {
    // Leaving is a loss, after a guess.
    if (!isMultiplayer) send({ type: 'GIVE_UP' });
    switchTo(newPuzzle());
  };
  const { game } = snapshot.context;
  const phase = game && phaseOf(game);
  const screen = { snapshot, send, resumed, onNewGame: newGame };

  return (
    <Shell
      game={lightMUp}
      state={phase}
      activity={game && !isOver(game) ? 'playing' : 'between'}
      rules={<Rules repeats={game?.puzzle.repeats} isMultiplayer={isMultiplayer} />}
      menu={() => <Choices game={game} isMultiplayer={isMultiplayer} onToggle={toggle} onNewGame={newGame} />}
    >
      <BulbParts />
      <div className="bulbs-page">
        {game && isMatch(game) ? (
          <MatchScreen {...screen} game={game} onSolo={toggle} />
        ) : game ? (
          <GameScreen {...screen} game={game} />
        ) : (
          <GameLayout
            status={<SoloScores />}
            controls={
              <>
                <Caption />
                <Palette />
                <Tools />
              </>
            }
          >
            <Board inert />
            {link?.kind === 'refused' && (
              <LinkProblem problem={link.error}>
                <Button primary onClick={ignoreLink}>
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

interface ChoicesProps {
  game?: Game;
  isMultiplayer: boolean;
  onToggle: () => void;
  onNewGame: () => void;
}

/** Before the first move nothing is lost by a new code, so the choice of repeats applies at once. */
function Choices({ game, isMultiplayer, onToggle, onNewGame }: ChoicesProps): ReactElement {
  const preferred = useStore(repeatsAllowed);
  const isUnplayed = game && (isMatch(game) ? lightMUpMatch.movesOf(game) : game.guesses).length === 0;
  const repeats = isUnplayed ? game.puzzle.repeats : preferred;
  const changeMode = (): void => {
    // The switch may show a link's rule, and the other mode should start as it says.
    repeatsAllowed.set(repeats);
    onToggle();
  };
  return (
    <>
      <ModeButton name="Two players" isMultiplayer={isMultiplayer} onClick={changeMode} />
      <div>
        <Toggle
          label="Allow repeated colours"
          value={repeats}
          onChange={(allowed) => {
            repeatsAllowed.set(allowed);
            if (isUnplayed) onNewGame();
          }}
        />
        <p className="-mt-2 text-sm text-muted">
          {isUnplayed ? 'Starts a new code.' : `Applies from your next ${game?.match ? 'match' : 'game'}.`}
        </p>
      </div>
    </>
  );
}
