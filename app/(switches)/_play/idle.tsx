import type { ReactElement } from 'react';
import { StillBoard } from '@/app/(switches)/_board/pictures';
import { Button, Link } from '@/components/button';
import { GameLayout, HelpNote } from '@/components/game-layout';
import { Readout, Readouts } from '@/components/readout';
import { PAGES } from '@/lib/shared/routes';
import { filledBoard, PLAIN } from '@/lib/switches/rules';
import { Caption, PlayingTools, Status, Title } from './frame';

export const DARK_BOARD = filledBoard(PLAIN, 0);

export function IdleStatus(): ReactElement {
  return (
    <Status title={<h1 className="text-4xl font-extrabold tracking-tight text-accent roomy:text-5xl">Switches</h1>}>
      <p className="text-sm text-muted roomy:text-base">Light them all: a tap flips its neighbours too.</p>
    </Status>
  );
}

export function IdleControls({ onNewGame }: { onNewGame?: () => void }): ReactElement {
  return (
    <>
      <Caption>
        <Link to="/?daily=today" className="text-link p-2">
          Daily puzzle
        </Link>
        <Link to={PAGES.levels} className="text-link p-2">
          Levels
        </Link>
        <Link to={PAGES.learn} className="text-link p-2">
          Learn
        </Link>
      </Caption>
      <Button primary className="h-14 text-lg" disabled={!onNewGame} onClick={onNewGame}>
        New game
      </Button>
      <HelpNote />
    </>
  );
}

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
              <HelpNote />
            </>
          }
        >
          <Slot name="board" />
        </GameLayout>
      </div>
    </div>
  );
}
