import type { ReactElement } from 'react';
import { Button, Link } from '@/components/button';
import { PAGES } from '@/lib/shared/routes';
import { filledBoard, PLAIN } from '@/lib/switches/rules';
import { Caption, Status } from './status';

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
    </>
  );
}
