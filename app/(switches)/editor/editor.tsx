'use client';

import { type ReactElement, useDeferredValue, useEffect, useMemo, useState } from 'react';
import { KEYS, LiveBoard } from '@/app/(switches)/_board/board';
import { StillBoard } from '@/app/(switches)/_board/pictures';
import { ShapeFields } from '@/app/(switches)/_board/shape-fields';
import type { BoardData } from '@/app/(switches)/_board/view';
import { LinkProblem } from '@/components/alert';
import { Button } from '@/components/button';
import { Toggle } from '@/components/fields';
import { useKeys } from '@/components/hooks';
import { Page } from '@/components/page';
import { markHelped } from '@/lib/platform/attempts';
import { switches } from '@/lib/switches/definition';
import { type Goal, reshape, stepLights, toggleHole } from '@/lib/switches/drawing';
import { whyUnplayable } from '@/lib/switches/playable';
import {
  affectedCells,
  type Board,
  DRAWN_SIDES,
  filledBoard,
  litBoard,
  PLAYED_SIDES,
  pressAll,
  type Shape,
} from '@/lib/switches/rules';
import { type Answer, answerFor, pressesLeft } from './answer';
import { type Paste, PasteBox, readPaste } from './paste-box';
import { Starts } from './starts';
import { type Editing, useDrawing } from './use-drawing';
import { Verdict } from './verdict';
import './editor.css';

export function Editor(): ReactElement {
  const editing = useDrawing();
  const { drawing, from, ticks, ready, problem, draw, tick, undo } = editing;
  const { board, goal } = drawing;
  const [isCutting, setCutting] = useState(false);
  const [paste, setPaste] = useState<Paste>({ text: '', isSwapped: false });
  // A paste that was refused may make sense under other rules, such as Three states, so `onShape` tries it again.
  const [wasPasteRefused, setPasteRefused] = useState(false);
  useKeys(KEYS, { undo });

  // Solving a large board can take a moment. So the solver gets a deferred copy of the drawing, and a tap is painted
  // before its answer is worked out.
  const deferredDrawing = useDeferredValue(drawing);
  const answer = useMemo(() => answerFor(deferredDrawing), [deferredDrawing]);
  const isAnswerCurrent = ready && deferredDrawing === drawing;
  // A board that is being drawn by hand is often impossible only because it is half done, so its proof waits for Show
  // why. A linked or pasted board shows its proof at once.
  const showsProof = !answer.solution && (ticks !== undefined || from !== 'hand');
  const showsSolution = isAnswerCurrent && answer.solution !== undefined && ticks !== undefined;
  useEffect(() => {
    const start = answer.puzzle;
    if (showsSolution && !whyUnplayable(start)) markHelped(switches.game, switches.helpKeyOf({ start }));
  }, [showsSolution, answer]);

  const redraw = (change: (before: Board) => Board, newGoal?: Goal): void =>
    draw((last) => ({
      drawing: { board: change(last.drawing.board), goal: newGoal ?? last.drawing.goal },
      from: 'hand',
    }));

  function onPaste(next: Paste): void {
    const reading = readPaste(next, { ...board, goal });
    setPaste(next);
    setPasteRefused(reading?.ok === false);
    if (reading?.ok) draw(() => ({ drawing: reading.value.drawing, from: 'paste' }));
  }

  /**
   * When a rule changes, the pasted text is read again under the new rules. That is skipped if the player has resized
   * the board or drawn on a pasted one, because it would overwrite their work.
   */
  function onShape(shape: Shape): void {
    const isResized = shape.rows !== board.rows || shape.columns !== board.columns;
    const shouldReadAgain = !isResized && (wasPasteRefused || from === 'paste');
    const reading = shouldReadAgain ? readPaste(paste, { ...shape, goal }) : undefined;
    setPasteRefused(reading ? !reading.ok : wasPasteRefused);
    if (reading?.ok && !reading.value.hasRules) draw(() => ({ drawing: reading.value.drawing, from: 'paste' }));
    else redraw((before) => reshape(before, shape));
  }

  const drawingBoardData: BoardData = {
    board,
    ...(isAnswerCurrent && showsProof && { dots: answer.proof, isProof: true, outlined: answer.repair }),
    mode: isCutting ? 'cutting' : undefined,
    affectedCells: (_, cell) => (isCutting ? [] : [cell]),
    onPress: (cell) => redraw((before) => (isCutting ? toggleHole(before, cell) : stepLights(before, [cell]))),
  };

  return (
    <Page title="Editor and solver" state={ready ? 'editing' : undefined} rules={<Rules />}>
      <fieldset disabled={!ready} className="editor" data-large={board.columns > PLAYED_SIDES.most || undefined}>
        <div className="[grid-area:rules]">
          <ShapeFields shape={board} sides={DRAWN_SIDES} onChange={onShape}>
            <Toggle
              boxed
              label="Cut holes"
              value={isCutting && !showsSolution}
              onChange={(cuts) => {
                setCutting(cuts);
                tick(() => undefined);
              }}
            />
            <Toggle
              boxed
              label="Goal is all off"
              value={goal === 'off'}
              // Another goal makes another puzzle, whose answer the player has not asked for.
              onChange={(off) =>
                draw((last) => ({ from: last.from, drawing: { board: last.drawing.board, goal: off ? 'off' : 'on' } }))
              }
            />
          </ShapeFields>
        </div>
        <Starts
          onStart={(start, startGoal) => {
            setCutting(false);
            redraw(() => start, startGoal);
          }}
        />
        <div className="stage">
          {ready ? (
            <LiveBoard data={showsSolution ? solutionBoardData(answer, editing) : drawingBoardData} />
          ) : (
            <StillBoard board={board} />
          )}
          {problem && (
            <LinkProblem problem={problem}>
              <Button primary onClick={() => redraw((before) => before)}>
                Draw a new board
              </Button>
            </LinkProblem>
          )}
        </div>
        <Verdict
          answer={answer}
          isAnswerCurrent={isAnswerCurrent}
          ticks={ticks}
          showsProof={showsProof}
          onShowAnswer={(shows) => {
            // The button was for the drawing before, so Show why could now show a solution instead.
            if (!isAnswerCurrent && !answer.solution) return;
            setCutting(false);
            tick(() => (shows ? [] : undefined));
          }}
          onRepair={(steps) => redraw((before) => stepLights(before, steps))}
        />
        <div className="flex gap-2 [grid-area:tools] *:flex-1 *:px-2">
          <Button repeats unavailable={!undo} onClick={undo}>
            Undo
          </Button>
          <Button onClick={() => redraw((before) => filledBoard(before, 0))}>All dark</Button>
          <Button onClick={() => redraw(litBoard)}>All lit</Button>
        </div>
        <PasteBox paste={paste} drawing={drawing} onPaste={onPaste} />
      </fieldset>
    </Page>
  );
}

/**
 * The board while its solution is shown. A tap on a dot ticks that press off, a tap on a tick takes it back, and any
 * other tap does nothing.
 */
function solutionBoardData(answer: Answer, { ticks = [], tick }: Editing): BoardData {
  const left = pressesLeft(answer, ticks);
  return {
    board: pressAll(answer.drawing.board, ticks),
    dots: left,
    ticks: ticks.filter((cell) => !left.includes(cell)),
    affectedCells: (shape, cell) => (left.includes(cell) ? affectedCells(shape, cell) : []),
    onPress: (cell) =>
      tick((done) =>
        pressesLeft(answer, done).includes(cell) ? [...done, cell] : done.filter((other) => other !== cell),
      ),
  };
}

function Rules(): ReactElement {
  return (
    <>
      <p>
        Press the lights to draw a puzzle, or paste one. <b>Show solution</b> puts a dot on each light that you need to
        press. Press a dot here when you have done it, and it turns into a tick.
      </p>
      <p>Show solution is help. If you play the same puzzle today, you get no stars for it.</p>
      <p>
        In a game you always turn the lights on. So if your goal is all off, <b>Play</b> and <b>Share</b> change the
        lights to fit. The same presses still win.
      </p>
    </>
  );
}
