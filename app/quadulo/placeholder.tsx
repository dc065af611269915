import { type ReactElement, useState } from 'react';
import { LinkProblem } from '@/components/alert';
import { Button } from '@/components/button';
import { GameLayout } from '@/components/game-layout';
import { type Game, openingOf } from '@/lib/quadulo/game';
import { CELLS } from '@/lib/quadulo/rules';
import { Caption } from './caption';
import { randomGame, unfinishedGame } from './games';
import { Status } from './status';
import { StillBoard } from './still-board';
import { Tools } from './tools';

const EMPTY = openingOf(CELLS.map(() => 0));

interface PlaceholderProps {
  /** Why the link cannot be played. */
  problem?: string;
  onStart: (game: Game) => void;
}

/** The game's screen with no game on it, at the same size. */
export function Placeholder({ problem, onStart }: PlaceholderProps): ReactElement {
  return (
    <GameLayout
      status={<Status />}
      controls={
        <>
          <Caption />
          <Tools />
        </>
      }
    >
      <StillBoard position={EMPTY} />
      {problem && (
        <LinkProblem problem={problem}>
          <WaysOn onStart={onStart} />
        </LinkProblem>
      )}
    </GameLayout>
  );
}

function WaysOn({ onStart }: Pick<PlaceholderProps, 'onStart'>): ReactElement {
  const [canResume] = useState(() => unfinishedGame() !== undefined);
  return (
    <>
      {canResume && (
        <Button className="px-3" primary onClick={() => onStart(unfinishedGame() ?? randomGame())}>
          Resume
        </Button>
      )}
      <Button className="px-3" primary={!canResume} onClick={() => onStart(randomGame())}>
        New game
      </Button>
    </>
  );
}
