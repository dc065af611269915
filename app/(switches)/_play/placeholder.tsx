import type { ReactElement } from 'react';
import { StillBoard } from '@/app/(switches)/_board/still-board';
import { GameLayout } from '@/components/game-layout';
import { Readout, Readouts } from '@/components/readout';
import { DARK_BOARD, IdleControls, IdleStatus } from './idle';
import { PlayingTools } from './playing-tools';
import { Caption, Status, Title } from './status';

/** A place that the first-paint script fills, and that React leaves alone. */
function Slot({ name, text = '' }: { name: string; text?: string }): ReactElement {
  return (
    <span data-slot={name} className="contents" suppressHydrationWarning dangerouslySetInnerHTML={{ __html: text }} />
  );
}

/** The prerendered page: an inert idle screen, and a playing one that shows once the first-paint script has drawn. */
export function Placeholder(): ReactElement {
  return (
    <div id="first-paint" className="group contents" suppressHydrationWarning>
      <div className="contents group-data-drawn:hidden">
        <GameLayout status={<IdleStatus />} controls={<IdleControls />}>
          <StillBoard board={DARK_BOARD} />
        </GameLayout>
      </div>
      <div className="hidden group-data-drawn:contents">
        <GameLayout
          status={
            <Status title={<Title>Tap a switch</Title>}>
              <Readouts>
                <Readout label="Presses" value={<Slot name="presses" text="0" />} />
                <Readout label="Par" value={<Slot name="par" />} />
              </Readouts>
            </Status>
          }
          controls={
            <>
              <Caption />
              <PlayingTools />
            </>
          }
        >
          <Slot name="board" />
        </GameLayout>
      </div>
    </div>
  );
}
