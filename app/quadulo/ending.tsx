import { type ReactElement, useEffect, useId, useMemo } from 'react';
import { Button } from '@/components/button';
import { Dialog } from '@/components/dialog';
import { NewBest, Readout, Readouts } from '@/components/game-layout';
import { describeMovesLeft } from '@/lib/quadulo/describe';
import { ALIVE_DEPTH, findTurningPoint, type Game, positionOf, type TurningPoint } from '@/lib/quadulo/game';
import { levelOf, requiredOf, SIZE } from '@/lib/quadulo/rules';
import { describePosition } from '@/lib/shared/grid';
import { describeChallenge } from '@/lib/shared/words';
import { StillBoard } from './board';
import { playFanfare } from './sounds';

interface SummaryProps {
  game: Game;
  highScore?: number;
  isRecord: boolean;
  onViewGrid: () => void;
  onNewGame: () => void;
}

export function Summary({ game, highScore, isRecord, onViewGrid, onNewGame }: SummaryProps): ReactElement {
  const position = positionOf(game);
  const { cleared } = position;
  const outcomeId = useId();
  useEffect(() => {
    // After a reload this dialog opens before any tap. The browser would then delay the fanfare until the first tap, so
    // it is not played.
    if (isRecord && navigator.userActivation?.hasBeenActive) playFanfare();
  }, [isRecord]);

  return (
    <Dialog title="Game over" onClose={onViewGrid}>
      <div id={outcomeId} className="flex flex-col gap-3">
        <Readouts className="flex-wrap gap-x-2! rounded-2xl bg-raised px-1 py-3 *:flex-auto">
          <Readout label="Cleared" value={cleared} />
          <Readout label="Level" value={levelOf(position)} />
          <Readout label="Best" value={highScore} />
        </Readouts>
        <div role="status" className="text-center">
          {isRecord && <NewBest>That is your new best!</NewBest>}
          <p className="text-balance text-muted">
            There is no {requiredOf(position)} left to pick.{' '}
            {game.attempt.helped
              ? 'Blocks after help do not count for your best.'
              : game.beat !== undefined && describeChallenge(game.beat, cleared - game.beat)}
          </p>
        </div>
      </div>
      <div className="grid grid-cols-2 gap-2">
        {/* This button gets the focus, so that one press of Space too many does not start a new game. */}
        <Button data-autofocus aria-describedby={outcomeId} onClick={onViewGrid}>
          View grid
        </Button>
        <Button primary onClick={onNewGame}>
          New game
        </Button>
      </div>
    </Dialog>
  );
}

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
          <StillBoard position={position} tags={{ [played.cell]: 'Yours', [best.cell]: 'Best' }} bestCell={best.cell} />
        </div>
        <div className="flex flex-col gap-2 text-sm roomy:text-base">
          <p className="font-semibold">
            Move {position.cleared + 1} was your last chance to play {ALIVE_DEPTH} more moves.
          </p>
          <p>
            The {requiredOf(position)} at {describePosition(SIZE, best.cell)} lets you play {describeMovesLeft(best)}.
          </p>
          <p className="text-muted">{describePlayedMove(point)}</p>
        </div>
        <Button primary onClick={() => onRevive(position.cleared)}>
          Play on from here
        </Button>
      </div>
    </Dialog>
  );
}

function describePlayedMove({ best, played }: TurningPoint): string {
  if (best.cell === played.cell) return 'You picked it, but the game was nearly over.';
  const outcome = played.lasts === 1 ? 'ended the game' : `let you play ${describeMovesLeft(played)}`;
  return `Your pick, at ${describePosition(SIZE, played.cell)}, ${outcome}.`;
}
