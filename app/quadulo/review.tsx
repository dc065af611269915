import { type ReactElement, useMemo } from 'react';
import { Button } from '@/components/button';
import { Dialog } from '@/components/dialog';
import { describeLasting } from '@/lib/quadulo/describe';
import type { Game } from '@/lib/quadulo/game';
import { requiredOf, SIZE } from '@/lib/quadulo/rules';
import { ALIVE_DEPTH, findTurningPoint, type TurningPoint } from '@/lib/quadulo/search';
import { describePlace } from '@/lib/shared/grid';
import { StillBoard } from './still-board';

interface ReviewProps {
  game: Game;
  onRevive: (cleared: number) => void;
  onClose: () => void;
}

export function Review({ game, onRevive, onClose }: ReviewProps): ReactElement {
  const point = useMemo(() => findTurningPoint(game), [game]);
  const { position, best, played } = point;
  return (
    <Dialog title="Review" onClose={onClose}>
      <div className="grid gap-3 sideways:grid-cols-[11rem_1fr]">
        <div className="[container-type:size] grid h-46 place-items-center sideways:row-span-2 sideways:h-auto roomy:h-64">
          <StillBoard position={position} tags={{ [played.cell]: 'Yours', [best.cell]: 'Best' }} />
        </div>
        <div className="flex flex-col gap-2 text-sm roomy:text-base">
          <p className="font-semibold">
            Move {position.cleared + 1} was your last chance of {ALIVE_DEPTH} more moves.
          </p>
          <p>
            The {requiredOf(position)} at {describePlace(SIZE, best.cell)} keeps the game alive for{' '}
            {describeLasting(best)}.
          </p>
          <p className="text-muted">{verdict(point)}</p>
        </div>
        <Button primary onClick={() => onRevive(position.cleared)}>
          Play on from here
        </Button>
      </div>
    </Dialog>
  );
}

function verdict({ best, played }: TurningPoint): string {
  if (best.cell === played.cell) return 'You picked it, but the end was already in sight.';
  const outcome = played.lasts === 1 ? 'ended it' : `allowed ${describeLasting(played)}`;
  return `Yours, at ${describePlace(SIZE, played.cell)}, ${outcome}.`;
}
