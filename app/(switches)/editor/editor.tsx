'use client';

import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { BoardView } from '@/app/(switches)/_board/board';
import { ShapeFields } from '@/app/(switches)/_board/shape-fields';
import { StillBoard } from '@/app/(switches)/_board/still-board';
import { LinkProblem } from '@/components/alert';
import { Button } from '@/components/button';
import { Toggle } from '@/components/fields';
import { Page } from '@/components/page';
import { useKeys } from '@/components/use-keys';
import { markHelped } from '@/lib/platform/attempts';
import { formatBoardQuery } from '@/lib/switches/board-link';
import { asPuzzle, reshape, stepLights } from '@/lib/switches/drawing';
import { type Board, filledBoard, litBoard } from '@/lib/switches/rules';
import { PasteBox } from './paste-box';
import { useDrawing } from './use-drawing';
import { analyse, Verdict } from './verdict';

export function Editor(): ReactElement {
  const { drawing, ready, problem, draw, undo } = useDrawing();
  const [showsSolution, setShowsSolution] = useState(false);
  const { board, goal } = drawing;
  const puzzle = useMemo(() => asPuzzle(drawing), [drawing]);
  const analysis = useMemo(() => analyse(puzzle), [puzzle]);
  const setBoard = (next: Board): void => draw({ goal, board: next });
  useKeys({ u: undo, z: undo, 'mod+z': undo });

  useEffect(() => {
    if (showsSolution && analysis.solution) markHelped('switches', formatBoardQuery(puzzle));
  }, [showsSolution, analysis, puzzle]);

  return (
    <Page title="Editor" intro="Tap lights to draw, or paste a board." state={ready ? 'editing' : undefined}>
      <fieldset disabled={!ready} className="grid min-w-0 items-start gap-3 sm:grid-cols-2 sm:gap-6">
        <div className="grid gap-3 sideways:col-span-full sideways:grid-cols-2">
          <div className="stage aspect-square max-h-[max(45dvh,12.5rem)] w-full">
            {ready ? (
              <BoardView
                board={board}
                mode="drawing"
                marks={analysis.solution && !showsSolution ? [] : (analysis.solution ?? analysis.proof)}
                outlined={analysis.repair}
                onPress={(cell) => setBoard(stepLights(board, [cell]))}
              />
            ) : (
              <StillBoard board={board} />
            )}
            {problem && (
              <LinkProblem problem={problem}>
                <Button primary onClick={() => setBoard(board)}>
                  Draw a new board
                </Button>
              </LinkProblem>
            )}
          </div>
          <Verdict
            drawing={drawing}
            analysis={ready ? analysis : {}}
            showsSolution={showsSolution}
            onShowSolution={setShowsSolution}
            onRepair={(steps) => setBoard(stepLights(board, steps))}
          />
        </div>
        <div className="grid gap-3 sideways:col-span-full sideways:grid-cols-2">
          <div className="card p-3 roomy:p-4">
            <ShapeFields shape={board} onChange={(shape) => setBoard(reshape(board, shape))} />
            <Toggle
              label="Goal is all off"
              value={goal === 'off'}
              onChange={(off) => draw({ board, goal: off ? 'off' : 'on' })}
            />
            <div className="mt-2 flex gap-2 *:flex-1 *:px-2">
              <Button spent={!undo} onClick={undo}>
                Undo
              </Button>
              <Button onClick={() => setBoard(filledBoard(board, 0))}>All dark</Button>
              <Button onClick={() => setBoard(litBoard(board))}>All lit</Button>
            </div>
          </div>
          <PasteBox drawing={drawing} onRead={draw} />
        </div>
      </fieldset>
    </Page>
  );
}
