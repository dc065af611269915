import type { ReactElement } from 'react';
import { Button, Tool } from '@/components/button';
import { ControlRow } from '@/components/game-layout';
import { EYE, PLAY } from '@/components/icons';
import { ShareButton } from '@/components/share-button';
import { goAndPlay } from '@/lib/platform/seat';
import { describePlace } from '@/lib/shared/grid';
import { plural } from '@/lib/shared/words';
import { formatBoardQuery } from '@/lib/switches/board-link';
import { switches } from '@/lib/switches/definition';
import { challengeText } from '@/lib/switches/share';
import { asPuzzle, type Drawing } from '@/lib/switches/drawing';
import { fewestChanges, proofOfImpossibility } from '@/lib/switches/impossible';
import type { Board } from '@/lib/switches/rules';
import { shortestSolution } from '@/lib/switches/solver';

/** A solution, or else a proof and a repair. */
export interface Analysis {
  solution?: number[];
  proof?: number[];
  repair?: number[];
}

export function analyse(puzzle: Board): Analysis {
  const solution = shortestSolution(puzzle);
  return solution ? { solution } : { proof: proofOfImpossibility(puzzle), repair: fewestChanges(puzzle) };
}

interface VerdictProps {
  drawing: Drawing;
  analysis: Analysis;
  showsSolution: boolean;
  onShowSolution: (shown: boolean) => void;
  onRepair: (steps: number[]) => void;
}

const PROOFS = {
  2: 'The dots are a quiet pattern. Every press flips an even number of them, but an odd number must flip.',
  3: 'The dots are a quiet pattern (a 2 counts double). Presses step them in threes, but they need some other total.',
};

export function Verdict({ drawing, analysis, showsSolution, onShowSolution, onRepair }: VerdictProps): ReactElement {
  const { solution, repair } = analysis;
  const puzzle = asPuzzle(drawing);
  const changed = [...new Set(repair)];
  const places = (cells: number[]): string => cells.map((cell) => describePlace(puzzle, cell)).join('; ');

  return (
    <div className="card relative flex flex-col justify-between gap-2 p-3 roomy:p-4">
      <div role="status" className="min-h-22 text-sm text-muted">
        {solution && (
          <>
            <p className="text-xl font-bold text-accent">
              Par <span data-readout="par">{solution.length}</span>
            </p>
            {explain(solution.length, showsSolution, drawing)}
            {showsSolution && <span className="sr-only"> Press {places(solution)}.</span>}
          </>
        )}
        {repair && (
          <>
            <p className="text-xl font-bold text-danger">Impossible</p>
            {PROOFS[puzzle.states]}
            <span className="sr-only"> To make it solvable, change {places(changed)}.</span>
          </>
        )}
      </div>
      {repair ? (
        <Button primary className="h-14" onClick={() => onRepair(repair)}>
          Repair: change {plural(changed.length, 'outlined light')}
        </Button>
      ) : (
        <ControlRow>
          <Tool
            name="Play"
            primary
            icon={PLAY}
            disabled={!solution?.length}
            onClick={() => goAndPlay(switches, { start: puzzle })}
          />
          <Tool
            name={showsSolution ? 'Hide solution' : 'Show solution'}
            icon={EYE}
            data-toggle
            onClick={() => onShowSolution(!showsSolution)}
          />
          <ShareButton
            look="tool"
            disabled={!solution?.length}
            text={challengeText({ start: puzzle }, solution?.length ?? 0)}
            path="/"
            query={formatBoardQuery(puzzle)}
          />
        </ControlRow>
      )}
    </div>
  );
}

function explain(par: number, showsSolution: boolean, { board, goal }: Drawing): string {
  if (par === 0) return `Already finished: every light is ${goal}. Change some to make a puzzle.`;
  if (showsSolution)
    return `Press each dot, in any order${board.states === 3 ? ', and a 2 twice' : ''}. A win on this board today counts as helped.`;
  const presses = `${plural(par, 'press', 'presses')} can turn every light ${goal}, and no fewer.`;
  return goal === 'on' ? presses : `${presses} Play and Share use the matching all-on board.`;
}
