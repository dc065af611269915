'use client';

import { type ReactElement, useEffect, useId, useMemo, useState } from 'react';
import { KEYS, LiveBoard } from '@/app/(switches)/_board/board';
import { StillBoard } from '@/app/(switches)/_board/pictures';
import { ShapeFields } from '@/app/(switches)/_board/shape-fields';
import { Alert, LinkProblem } from '@/components/alert';
import { Button } from '@/components/button';
import { Toggle } from '@/components/fields';
import { useHydrated } from '@/components/hooks';
import { useKeys } from '@/components/keys';
import { Page } from '@/components/page';
import { showInAddressBar } from '@/lib/platform/address';
import { markHelped, today } from '@/lib/platform/attempts';
import type { Parsed } from '@/lib/shared/parsed';
import { switches } from '@/lib/switches/definition';
import { describeShape } from '@/lib/switches/describe';
import {
  asPuzzle,
  type Drawing,
  formatDrawingLink,
  parseDrawingLink,
  reshape,
  stepLights,
} from '@/lib/switches/drawing';
import { parsePaste } from '@/lib/switches/paste/paste';
import { type Board, filledBoard, litBoard, PLAIN } from '@/lib/switches/rules';
import { analyse, Verdict } from './verdict';

export function Editor(): ReactElement {
  const { drawing, ready, problem, draw, undo } = useDrawing();
  const [showsSolution, setShowsSolution] = useState(false);
  const { board, goal } = drawing;
  const puzzle = useMemo(() => asPuzzle(drawing), [drawing]);
  const analysis = useMemo(() => analyse(puzzle), [puzzle]);
  const setBoard = (next: Board): void => draw({ goal, board: next });
  useKeys(KEYS, { Undo: undo });

  useEffect(() => {
    if (showsSolution && analysis.solution) markHelped(switches.game, switches.helpKeyOf({ start: puzzle }));
  }, [showsSolution, analysis, puzzle]);

  return (
    <Page title="Editor" intro="Tap lights to draw, or paste a board." state={ready ? 'editing' : undefined}>
      <fieldset disabled={!ready} className="grid min-w-0 items-start gap-3 sm:grid-cols-2 sm:gap-6">
        <div className="grid gap-3 sideways:col-span-full sideways:grid-cols-2">
          <div className="stage aspect-square max-h-[max(45dvh,12.5rem)] w-full">
            {ready ? (
              <LiveBoard
                data={{
                  board,
                  reach: (_, cell) => [cell],
                  marks: analysis.solution && !showsSolution ? [] : (analysis.solution ?? analysis.proof),
                  outlined: analysis.repair,
                  onPress: (cell) => setBoard(stepLights(board, [cell])),
                }}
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

const BLANK: Drawing = { board: filledBoard(PLAIN, 0), goal: 'on' };

interface DrawingState {
  drawing: Drawing;
  ready: boolean;
  /** What is wrong with the link, until something is drawn. */
  problem?: string;
  draw: (drawing: Drawing) => void;
  undo?: () => void;
}

/** The drawing lives in the address bar, so that a reload keeps it. */
function useDrawing(): DrawingState {
  const ready = useHydrated();
  const linked = useMemo(() => (ready ? parseDrawingLink(location.search, today()) : undefined), [ready]);
  const [history, setHistory] = useState<Drawing[]>([]);
  const drawing = history.at(-1) ?? (linked?.ok ? linked.value : BLANK);
  const problem = linked?.ok === false && history.length === 0 ? linked.error : undefined;

  useEffect(() => {
    if (ready && !problem) showInAddressBar(drawing === BLANK ? '' : formatDrawingLink(drawing));
  }, [ready, problem, drawing]);

  return {
    drawing,
    ready,
    problem,
    draw: (next) => setHistory((earlier) => [...earlier, next]),
    undo: history.length > 0 ? () => setHistory((earlier) => earlier.slice(0, -1)) : undefined,
  };
}

function PasteBox({ drawing, onRead }: { drawing: Drawing; onRead: (drawing: Drawing) => void }): ReactElement {
  const [reading, setReading] = useState<Parsed<Drawing>>();
  const id = useId();

  const read = (text: string): void => {
    // Tabs alone can be a board: a spreadsheet's empty cells.
    const parsed = /[^ \n]/.test(text) ? parsePaste(text, drawing, today()) : undefined;
    setReading(parsed);
    if (parsed?.ok) onRead(parsed.value);
  };

  return (
    <div className="card flex flex-col gap-2 p-3 roomy:p-4">
      <label htmlFor={id} className="font-medium">
        Paste a board
      </label>
      <textarea
        id={id}
        className="field font-mono"
        rows={5}
        wrap="off"
        spellCheck={false}
        autoCapitalize="none"
        autoCorrect="off"
        placeholder={'x . x\n. x .\nx . x'}
        aria-invalid={reading?.ok === false}
        onChange={(event) => read(event.target.value)}
      />
      {reading?.ok === false && <Alert>{reading.error}</Alert>}
      <p role="status" className="text-sm text-muted">
        {reading?.ok
          ? `Read as ${describeShape(reading.value.board)}, with ${reading.value.board.lights.filter(Boolean).length} on.`
          : 'Text, emoji, spreadsheet cells, an array, a link or a Flip game ID.'}
      </p>
    </div>
  );
}
