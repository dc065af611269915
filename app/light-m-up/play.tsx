'use client';

import { useMachine } from '@xstate/react';
import type { ReactElement } from 'react';
import * as v from 'valibot';
import { LinkProblem } from '@/components/alert';
import { Button, ModeButton } from '@/components/button';
import { Toggle } from '@/components/fields';
import { GameLayout } from '@/components/game-layout';
import { useStore } from '@/components/hooks';
import { useTranslator } from '@/components/language';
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
import { readForTab, writeForTab } from '@/lib/platform/tab-storage';
import type { Definition } from '@/lib/shared/definition';
import { lightMUpMachine } from '@/machines/light-m-up';
import { Board } from './board';
import { Caption, Palette, SoloScores, Tools } from './controls';
import { GameScreen } from './game-screen';
import { MatchScreen } from './match-screen';
import { BulbParts } from './parts';
import { Rules } from './rules';
import { playSound } from './sounds';

const OWN_SEED_KEY = 'light-m-up-seed';

const repeatsAllowed = preference('light-m-up-repeats', v.boolean(), false);

/**
 * The seed is remembered, because after a reload the address alone cannot tell this code from one that a friend sent.
 */
function newPuzzle(): Puzzle {
  const seed = randomText();
  writeForTab(OWN_SEED_KEY, seed);
  return { seed, repeats: repeatsAllowed.get() };
}

export function Play(): ReactElement {
  const mode = useMode(lightMUp, lightMUpMatch);
  return <PlayInMode key={String(mode.isMultiplayer)} mode={mode} />;
}

function PlayInMode({ mode: { isMultiplayer, whenReady, toggle } }: { mode: Mode }): ReactElement {
  const t = useTranslator();
  const [snapshot, , actor] = useMachine(lightMUpMachine);
  const definition: Definition<Game> = isMultiplayer ? lightMUpMatch : lightMUp;
  const { send, switchTo, ignoreLink, link, resumed } = useGame(actor, definition, {
    loadEvent: startEvent,
    newPuzzle,
    whenReady,
    onSignal({ type }) {
      if (type !== 'helped') playSound(type, actor.getSnapshot().context.game);
    },
  });
  const newGame = (): void => {
    // Leaving a solo game after a guess counts as a loss. The machine ignores `GIVE_UP` before the first guess.
    if (!isMultiplayer) send({ type: 'GIVE_UP' });
    switchTo(newPuzzle());
  };
  const { game } = snapshot.context;
  const phase = game && phaseOf(game);

  function screenFor(current: Game): ReactElement {
    const props = { snapshot, send, resumed, onNewGame: newGame };
    if (isMatch(current)) return <MatchScreen {...props} game={current} onSolo={toggle} />;
    return <GameScreen {...props} game={current} />;
  }

  return (
    <Shell
      game={lightMUp}
      state={phase}
      activity={game && !isOver(game) ? 'playing' : 'between'}
      rules={<Rules repeats={game?.puzzle.repeats} isMultiplayer={isMultiplayer} />}
      menu={() => <MenuOptions game={game} isMultiplayer={isMultiplayer} onToggle={toggle} onNewGame={newGame} />}
    >
      <BulbParts />
      <div className="bulbs-page">
        {game ? (
          screenFor(game)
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
                  {t('Play without the link')}
                </Button>
              </LinkProblem>
            )}
          </GameLayout>
        )}
      </div>
    </Shell>
  );
}

interface MenuOptionsProps {
  game?: Game;
  isMultiplayer: boolean;
  onToggle: () => void;
  onNewGame: () => void;
}

/** Whether nothing would be lost by starting afresh: there is no move yet, and the code did not come from a link. */
function isReplaceable(game: Game): boolean {
  if (isMatch(game)) return lightMUpMatch.movesOf(game).length === 0;
  return game.guesses.length === 0 && game.puzzle.seed === readForTab(OWN_SEED_KEY);
}

/** The game's options in the menu. A change of the repeats rule waits for the next game, unless this one can go. */
function MenuOptions({ game, isMultiplayer, onToggle, onNewGame }: MenuOptionsProps): ReactElement {
  const t = useTranslator();
  const preferred = useStore(repeatsAllowed);
  const appliesAtOnce = game !== undefined && isReplaceable(game);
  const repeats = appliesAtOnce ? game.puzzle.repeats : preferred;
  // Translators: “This” is a change to the setting “Allow repeated colours”.
  const laterNote = game?.match ? t('This starts with your next match.') : t('This starts with your next game.');
  const changeMode = (): void => {
    // The switch may be showing the rule from a link rather than the stored preference. Store what it shows, so that
    // the other mode starts with that rule.
    repeatsAllowed.set(repeats);
    onToggle();
  };
  return (
    <>
      <ModeButton name={t('Two players')} isMultiplayer={isMultiplayer} onClick={changeMode} />
      <div>
        <Toggle
          label={t('Allow repeated colours')}
          value={repeats}
          onChange={(allowed) => {
            repeatsAllowed.set(allowed);
            if (appliesAtOnce) onNewGame();
          }}
        />
        <p className="-mt-2 text-sm text-muted">{appliesAtOnce ? t('This starts a new code.') : laterNote}</p>
      </div>
    </>
  );
}
