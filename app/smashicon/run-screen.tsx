import type { ReactElement } from 'react';
import { Alert } from '@/components/alert';
import { Button, Tool } from '@/components/button';
import { GameLayout, NewBest } from '@/components/game-layout';
import { useKeys } from '@/components/hooks';
import { BACK, FLAG, FORWARD, PAUSE, PLAY } from '@/components/icons';
import { useTranslator } from '@/components/language';
import { ShareButton } from '@/components/share-button';
import { usePressOnPointerDown } from '@/components/taps';
import type { KeyBindings } from '@/lib/platform/keys';
import { range } from '@/lib/shared/lists';
import { msg } from '@/lib/shared/messages';
import { LANES } from '@/lib/smashicon/course';
import { formatLink, smashicon } from '@/lib/smashicon/definition';
import { describeScore, isOver, linkOf, ratingOf, type Run, shareText, type Steering } from '@/lib/smashicon/run';
import { Road, useGestures } from './road';
import { Commentary, Scoreboard, useBest } from './scoreboard';
import { SmashedList, SmashedStrip } from './smashed';
import { frameTime, type Phase, type Smashicon, useRun } from './use-smashicon';

export const KEYS = {
  left: { label: msg('Left', { context: 'direction' }), keys: ['arrowleft', 'KeyA'], repeats: true },
  right: { label: msg('Right', { context: 'direction' }), keys: ['arrowright', 'KeyD'], repeats: true },
  jumpToLane: { label: msg('Jump to a lane'), keys: range(LANES).map((lane) => String(lane + 1)) },
  togglePause: { label: msg('Pause, Resume'), keys: ['p', 'escape'] },
  play: { label: msg('Play'), keys: ['enter'] },
  cancel: { label: msg('Cancel'), keys: ['escape'] },
} satisfies KeyBindings;

/**
 * This does not render at each step of the run. Its parts subscribe to the values that they show, and the canvas paints
 * the frames.
 */
export function RunScreen(controller: Smashicon & { phase: Phase }): ReactElement {
  const t = useTranslator();
  const { actor, phase, failure } = controller;
  const finished = useRun(actor, (run) => (phase === 'finished' ? run : undefined));
  const steer = (to: Steering): void => actor.send({ type: 'STEER', to, at: frameTime() });
  const gestures = useGestures(steer);
  const { best, isNewBest } = useBest(actor);
  return (
    <div
      className={finished ? 'contents' : 'smashicon-running'}
      data-crossed-finish={(finished && isOver(finished)) || undefined}
    >
      <GameLayout
        status={<Scoreboard actor={actor} best={best} />}
        controls={finished ? <Finished {...controller} run={finished} /> : <Running {...controller} steer={steer} />}
      >
        {finished ? (
          <div className="flex size-full flex-col justify-center gap-2">
            {isNewBest && <NewBest>{t('That is your new best!')}</NewBest>}
            {failure && <Alert>{t(failure)}</Alert>}
            <SmashedList run={finished} />
            {!isOver(finished) && (
              <Button icon={PLAY} onClick={() => actor.send({ type: 'KEEP_GOING' })}>
                {t('Keep going')}
              </Button>
            )}
          </div>
        ) : (
          <div className="smashicon-track" {...gestures}>
            <Road actor={actor} phase={phase} />
          </div>
        )}
        <Commentary actor={actor} phase={phase} isNewBest={isNewBest} />
      </GameLayout>
    </div>
  );
}

function Running({ actor, phase, failure, steer }: Smashicon & { steer: (to: Steering) => void }): ReactElement {
  const t = useTranslator();
  const paused = phase === 'paused';
  const pressOnDown = usePressOnPointerDown();
  const togglePause = (): void => actor.send({ type: paused ? 'RESUME' : 'PAUSE' });
  const [left, right] = [(): void => steer('left'), (): void => steer('right')];
  useKeys(KEYS, { left, right, jumpToLane: (_, lane) => steer(lane), togglePause });
  return (
    <div className="smashicon-controls">
      <Tool
        name={paused ? t('Resume') : t('Pause')}
        data-autofocus
        primary={paused}
        icon={paused ? PLAY : PAUSE}
        className="h-11 gap-0 [grid-area:pause]"
        onClick={togglePause}
      />
      <SmashedStrip actor={actor} endsSoon={failure !== undefined} />
      <Tool
        name={t('Finish', { context: 'end the run' })}
        icon={FLAG}
        className="h-11 gap-0 [grid-area:finish]"
        onClick={() => actor.send({ type: 'FINISH' })}
      />
      {/* A right-to-left page mirrors the grid but not the road, so these two swap areas to keep their sides. */}
      <Tool
        name={t('Left', { context: 'direction' })}
        icon={BACK}
        primary={!paused}
        className="[grid-area:left] rtl:[grid-area:right] sideways:h-auto"
        unavailable={paused}
        {...pressOnDown(left)}
      />
      <Tool
        name={t('Right', { context: 'direction' })}
        icon={FORWARD}
        primary={!paused}
        className="[grid-area:right] rtl:[grid-area:left] sideways:h-auto"
        unavailable={paused}
        {...pressOnDown(right)}
      />
    </div>
  );
}

/** The score takes the place of Left and Right, so that a thumb which is still steering cannot dismiss it. */
function Finished({ actor, run, playAgain }: Smashicon & { run: Run }): ReactElement {
  const t = useTranslator();
  const { percent, verdict } = ratingOf(run);
  return (
    <>
      <div className="flex gap-1.5 text-sm *:flex-1 *:px-2 roomy:gap-2 roomy:text-base">
        <Button data-autofocus primary onClick={() => playAgain(run)}>
          {t('Play again')}
        </Button>
        <Button quiet onClick={() => actor.send({ type: 'LEAVE' })}>
          {t('New game')}
        </Button>
        <ShareButton quiet text={t(shareText(run))} path={smashicon.path} query={formatLink(linkOf(run))} />
      </div>
      <div className="smashicon-verdict card flex h-14 flex-col justify-center gap-1 rounded-[0.9rem] px-3">
        <p className="flex items-baseline justify-between gap-2 leading-5 whitespace-nowrap">
          <b className="text-accent">{t(verdict)}</b>
          <span className="truncate text-sm font-semibold">{t(describeScore(run))}</span>
        </p>
        <div className="flex items-center gap-2">
          <div className="h-2 flex-1 rounded-full bg-raised">
            <div className="h-full rounded-full bg-accent" style={{ width: `${percent}%` }} />
          </div>
          <b className="text-sm/4">{t('{percent}%', { percent })}</b>
        </div>
      </div>
    </>
  );
}
