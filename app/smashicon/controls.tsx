import type { ReactElement } from 'react';
import { Alert } from '@/components/alert';
import { Button } from '@/components/button';
import { ControlRow } from '@/components/game-layout';
import { BACK, FLAG, FORWARD, PAUSE, PLAY } from '@/components/icons';
import { ShareButton } from '@/components/share-button';
import { useContact } from '@/components/taps';
import { formatLink, smashicon } from '@/lib/smashicon/definition';
import { describeScore, linkOf, type Run, scoreOf, shareText, type Steering } from '@/lib/smashicon/run';

interface RunningControlsProps {
  paused: boolean;
  onSteer: (to: Steering) => void;
  onTogglePause: () => void;
  onFinish: () => void;
}

export function RunningControls({ paused, onSteer, onTogglePause, onFinish }: RunningControlsProps): ReactElement {
  const contact = useContact();
  return (
    <>
      <ControlRow>
        <Button
          data-autofocus
          data-toggle
          primary={paused}
          icon={paused ? PLAY : PAUSE}
          className="flex-1"
          onClick={onTogglePause}
        >
          {paused ? 'Resume' : 'Pause'}
        </Button>
        <Button icon={FLAG} className="flex-1" onClick={onFinish}>
          Finish
        </Button>
      </ControlRow>
      <ControlRow>
        <Button look="tool" icon={BACK} primary className="flex-1" spent={paused} {...contact(() => onSteer('left'))}>
          Left
        </Button>
        <Button
          look="tool"
          icon={FORWARD}
          primary
          className="flex-1"
          spent={paused}
          {...contact(() => onSteer('right'))}
        >
          Right
        </Button>
      </ControlRow>
    </>
  );
}

interface FinishedControlsProps {
  run: Run;
  failure: string | undefined;
  onAgain: () => void;
  onLeave: () => void;
}

/** The score takes the place of Left and Right, so that a thumb which is still steering cannot dismiss it. */
export function FinishedControls({ run, failure, onAgain, onLeave }: FinishedControlsProps): ReactElement {
  const percent = run.possible > 0 ? Math.floor((100 * scoreOf(run)) / run.possible) : 0;
  return (
    <>
      {failure && <Alert>{failure}</Alert>}
      <div className="flex gap-1.5 text-sm *:flex-1 *:px-2 roomy:gap-2 roomy:text-base">
        <Button data-autofocus primary onClick={onAgain}>
          Play again
        </Button>
        <Button onClick={onLeave}>New game</Button>
        <ShareButton text={shareText(run)} path={smashicon.path} query={formatLink(linkOf(run))} />
      </div>
      <div className="card flex h-14 flex-col justify-center gap-1.5 rounded-[0.9rem] px-3">
        <p className="flex justify-between leading-5 font-bold">
          <span>{describeScore(run)}</span>
          <span className="text-accent">{percent}%</span>
        </p>
        <div className="h-2 rounded-full bg-raised">
          <div className="h-full rounded-full bg-accent" style={{ width: `${percent}%` }} />
        </div>
      </div>
    </>
  );
}
