import { useMachine } from '@xstate/react';
import { type ReactElement, useEffect, useState } from 'react';
import { LinkProblem } from '@/components/alert';
import { Button, ModeButton, Tool } from '@/components/button';
import { Announcer, ControlRow, GameLayout } from '@/components/game-layout';
import { useFocusAfterChange, useStore, useTabHidden } from '@/components/hooks';
import { ONE_PLAYER, SLIDERS } from '@/components/icons';
import { KeyList } from '@/components/key-list';
import { bold, Sentence, useTranslator } from '@/components/language';
import { Shell } from '@/components/shell/shell';
import { useGame } from '@/components/use-game';
import type { Mode } from '@/components/use-mode';
import { useWakeLock } from '@/components/use-wake-lock';
import { randomText } from '@/lib/platform/attempts';
import { stopTones } from '@/lib/platform/audio';
import { bringBack, droppedGames } from '@/lib/platform/game-store';
import { preference } from '@/lib/platform/preferences';
import { range } from '@/lib/shared/lists';
import { simon } from '@/lib/simon/definition';
import { FEWEST_PLAYERS, MOST_PLAYERS, type TurnsGame, type TurnsPuzzle, turnStateOf } from '@/lib/simon/turns';
import { playersSchema, takeTurns } from '@/lib/simon/turns-definition';
import { turnsMachine } from '@/machines/simon-turns';
import { CaptionRow, CaptionText, PowerAndStart, Screen } from './frame';
import { Settings, tagsOn } from './settings';
import { playSignal } from './sounds';
import { Hub, TAB_STOP_PAD, Toy } from './toy';
import { wordsFor } from './turns-words';
import { phaseOf, TOY_KEYS } from './use-simon';

const preferredPlayers = preference('simon-players', playersSchema, FEWEST_PLAYERS);

const newPuzzle = (players = preferredPlayers.get()): TurnsPuzzle => ({ seed: randomText(), players });

export function TakeTurns({ mode }: { mode: Mode }): ReactElement {
  const t = useTranslator();
  const [snapshot, , actor] = useMachine(turnsMachine);
  const { link, send, switchTo, ignoreLink } = useGame(actor, takeTurns, {
    newPuzzle,
    loadEvent: ({ game }) => ({ type: 'LOAD', game }) as const,
    onSignal: playSignal,
  });
  const { game, position } = snapshot.context;
  const phase = link && phaseOf(snapshot);
  const inGame = snapshot.matches({ on: 'playing' });
  const mistake = snapshot.hasTag('mistake');
  const words = wordsFor(snapshot, useStore(tagsOn));
  const [settingsOpen, setSettingsOpen] = useState(false);

  const lookAway = (): void => send({ type: 'LOOK_AWAY' });
  // The game that Reset or Power has just ended. It is offered until the next one starts.
  const [stopped, setStopped] = useState<TurnsGame>();
  if (inGame && stopped) setStopped(undefined);
  const bringBackStopped = ({ puzzle }: TurnsGame): void => {
    const dropped = droppedGames(takeTurns).find((save) => save.game.puzzle.seed === puzzle.seed);
    if (dropped) bringBack(takeTurns, dropped);
    switchTo(puzzle);
  };
  const reset = (): void => {
    if (phase === 'off') return;
    send({ type: 'RESET' });
    if (game && takeTurns.stageOf(game) === 'unfinished') setStopped(game);
    switchTo(newPuzzle(game?.puzzle.players));
  };
  const power = (): void => {
    if (!game) return ignoreLink();
    reset();
    send({ type: 'POWER' });
  };
  const start = (): void => {
    if (phase !== 'idle') switchTo(newPuzzle(game?.puzzle.players));
    send({ type: 'START' });
  };
  useTabHidden(lookAway);
  useWakeLock(inGame);
  // The button that switched to this mode, or brought a game back, is removed, so the focus that it had goes to the
  // pads. A page that opens from a link had no focus to lose.
  const stateForFocus = link ? `open ${!stopped}` : undefined;
  useFocusAfterChange(mode.wasToggled ? (stateForFocus ?? 'opening') : stateForFocus, TAB_STOP_PAD);
  useEffect(() => stopTones, []);

  const turnState = game && turnStateOf(game);
  const figures = turnState && [
    {
      // Translators: How many notes the tune has.
      label: t('Steps'),
      value: <span data-readout="steps">{inGame || phase === 'won' ? turnState.sequence.length : 0}</span>,
    },
    // Translators: The players who are not out yet. Their numbers follow.
    { label: t('Still in'), value: [...turnState.queue].sort().join(' ') },
  ];
  const repeatedSoFar = turnState && phase === 'listening' ? position / turnState.sequence.length : 0;
  const canChoosePlayers = game && !inGame;
  const controls = (
    <>
      <CaptionRow>
        {canChoosePlayers ? (
          <PlayerCount
            label={stopped ? t('Players') : t('How many players?')}
            players={game.puzzle.players}
            onChange={(players) => switchTo(newPuzzle(players))}
          />
        ) : (
          <CaptionText title={words?.title} advice={words?.advice} />
        )}
        {stopped && (
          <Button
            className="min-h-10 px-2 text-sm/4 sideways:w-14 sideways:whitespace-normal"
            onClick={() => bringBackStopped(stopped)}
          >
            {t('Bring back')}
          </Button>
        )}
      </CaptionRow>
      <ControlRow disabled={!phase}>
        <PowerAndStart phase={phase} inGame={inGame} onPower={power} onStart={start} onReset={reset} />
        <Tool
          quiet
          name={t('Settings')}
          className="basis-0"
          icon={SLIDERS}
          onClick={() => {
            lookAway();
            setSettingsOpen(true);
          }}
        />
        <Tool quiet name={t('One player')} className="basis-4" icon={ONE_PLAYER} onClick={mode.toggle} />
      </ControlRow>
      {settingsOpen && <Settings onClose={() => setSettingsOpen(false)} />}
    </>
  );

  return (
    <Shell
      game={simon}
      state={phase}
      activity={inGame ? 'playing' : 'between'}
      rules={<Rules />}
      onDialogOpen={lookAway}
      menu={() => <ModeButton name={t('Take turns')} isMultiplayer onClick={mode.toggle} />}
    >
      <GameLayout
        status={<Screen mood={mistake ? 'mistake' : phase} message={words?.message} figures={figures} />}
        controls={controls}
      >
        <Toy actor={actor} phase={phase} mistake={mistake} onPress={(pad) => send({ type: 'PRESS', pad })}>
          <Hub
            repeated={phase === 'won' ? 1 : repeatedSoFar}
            // Translators: Short for "Player 1", on a display with room for three characters.
            count={turnState && phase === 'listening' ? t('P{player}', { player: turnState.queue[0] }) : '--'}
            onPlay={game && !inGame ? start : undefined}
          />
        </Toy>
        {link?.kind === 'refused' && (
          <LinkProblem problem={link.error}>
            <Button primary onClick={ignoreLink}>
              {t('Play without the link')}
            </Button>
          </LinkProblem>
        )}
      </GameLayout>
      <Announcer text={words?.spoken ? t(words.spoken) : ''} />
    </Shell>
  );
}

type PlayerCountProps = { label: string; players: number; onChange: (players: number) => void };

function PlayerCount({ label, players, onChange }: PlayerCountProps): ReactElement {
  const t = useTranslator();
  const counts = range(MOST_PLAYERS + 1).slice(FEWEST_PLAYERS);
  return (
    <div role="radiogroup" aria-labelledby="players" className="flex items-center gap-1.5">
      <b id="players" className="font-semibold text-ink">
        {label}
      </b>
      {counts.map((count) => (
        <label key={count} className="button choice w-11">
          <input
            type="radio"
            name="players"
            aria-label={t('{count, plural, one {# player} other {# players}}', { count })}
            checked={count === players}
            onChange={() => {
              preferredPlayers.set(count);
              onChange(count);
            }}
          />
          {count}
        </label>
      ))}
    </div>
  );
}

function Rules(): ReactElement {
  const t = useTranslator();
  return (
    <>
      <p>
        <Sentence
          text="<b>Take turns</b> is for two to four players. Simon gives the first step. Each player in turn repeats the whole tune, then adds a step of their own. Simon never plays it back, so watch every turn!"
          values={{ b: bold }}
        />
      </p>
      <p>{t('A mistake puts you out, and the last player left wins. This game has no best score.')}</p>
      <KeyList bindings={TOY_KEYS} />
    </>
  );
}
