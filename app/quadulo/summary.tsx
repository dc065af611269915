import { type ReactElement, useEffect, useId } from 'react';
import { Button } from '@/components/button';
import { Dialog } from '@/components/dialog';
import { Icon } from '@/components/icon';
import { STAR } from '@/components/icons';
import { Readout, Readouts } from '@/components/readout';
import { type Game, positionOf } from '@/lib/quadulo/game';
import { levelOf, requiredOf } from '@/lib/quadulo/rules';
import { describeChallenge } from '@/lib/shared/words';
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
    // A reload shows this dialog before any tap, and the browser would hold the sound back until the next one.
    if (isRecord && navigator.userActivation?.hasBeenActive) playFanfare();
  }, [isRecord]);

  return (
    <Dialog title="Game over" onClose={onViewGrid}>
      <div id={outcomeId} className="flex flex-col gap-3">
        <Readouts className="gap-x-0! rounded-2xl bg-raised px-1 py-3 *:flex-auto">
          <Readout label="Cleared" value={cleared} />
          <Readout label="Level" value={levelOf(position)} />
          <Readout label="High score" value={highScore} />
        </Readouts>
        <div role="status" className="text-center">
          {isRecord && (
            <p className="flex items-center justify-center gap-2 text-xl font-bold text-accent">
              <Icon path={STAR} className="size-6 fill-current text-gold" />
              New high score!
            </p>
          )}
          <p className="text-balance text-muted">
            The {requiredOf(position)}s have run out.{' '}
            {game.beat !== undefined && describeChallenge(game.beat, cleared - game.beat)}{' '}
            {game.attempt.helped && 'A helped game sets no high score.'}
          </p>
        </div>
      </div>
      <div className="grid grid-cols-2 gap-2">
        {/* Has the focus, so that one Space too many throws nothing away. */}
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
