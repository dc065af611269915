'use client';

import { Fragment, type ReactElement, useDeferredValue, useEffect, useMemo, useState } from 'react';
import { KEYS, LiveBoard } from '@/app/(switches)/_board/board';
import { StillBoard } from '@/app/(switches)/_board/pictures';
import type { BoardData } from '@/app/(switches)/_board/view';
import { LinkProblem } from '@/components/alert';
import { Button } from '@/components/button';
import { useFocusAfterChange, useKeys } from '@/components/hooks';
import { bold, Sentence, useTranslator } from '@/components/language';
import { Page } from '@/components/page';
import { markHelped } from '@/lib/platform/attempts';
import { msg } from '@/lib/shared/messages';
import { answerFor } from '@/lib/switches/answer';
import { switches } from '@/lib/switches/definition';
import { type Drawing, goalBoards, type GoalKind, isPattern, stepLights } from '@/lib/switches/drawing';
import { type ShapeChoice, shapeFor } from '@/lib/switches/layouts';
import { whyUnplayable } from '@/lib/switches/playable';
import { reshape } from '@/lib/switches/reshape';
import { filledBoard, isSwitch, PLAYED_SIDES } from '@/lib/switches/rules';
import type { Start } from '@/lib/switches/starts';
import {
  boardDataFor,
  DRAWING_LIGHTS,
  editBoard,
  GoalPanel,
  type Mode,
  solutionBoardData,
  solvableOrAtGoal,
  WiresPanel,
} from './modes';
import { PasteBox, usePaste } from './paste-box';
import { RowLength, RulesLine } from './rules-line';
import { EarlierDrawings, Starts } from './starts';
import { Tools } from './tools';
import { type Step, useDrawing } from './use-drawing';
import { isBlank, promptFor, Verdict } from './verdict';
import './editor.css';

/** Undo or a change of rules can take away what a mode works on. */
function modeThatApplies(mode: Mode, { board, goal }: Drawing): Mode {
  if ((mode.name === 'wires' && !board.wires) || (mode.name === 'goal' && !isPattern(goal))) return DRAWING_LIGHTS;
  return mode.picked === undefined || isSwitch(board, mode.picked) ? mode : { name: mode.name };
}

export function Editor(): ReactElement {
  const t = useTranslator();
  const editing = useDrawing();
  const { drawing, from, ticks, shown, ready, problem, draw, show, undo, redo } = editing;
  const { board } = drawing;
  const [chosenMode, setChosenMode] = useState(DRAWING_LIGHTS);
  const mode = modeThatApplies(chosenMode, drawing);
  const setMode = (next: Mode): void => {
    setChosenMode(next);
    if (shown) show(undefined);
  };
  const modeProps = { editing, mode, setMode };
  const pasting = usePaste(editing, () => setMode(DRAWING_LIGHTS));
  useKeys(KEYS, { undo, redo });
  const [puzzlesBegun, setPuzzlesBegun] = useState(0);
  useFocusAfterChange(`${mode.name} ${puzzlesBegun}`, '.board [tabindex="0"]');

  // Solving a large board can take a moment. So the solver gets a deferred copy of the drawing, and a tap is painted
  // before its answer is worked out.
  const deferredDrawing = useDeferredValue(drawing);
  const answer = useMemo(() => answerFor(deferredDrawing), [deferredDrawing]);
  const isAnswerCurrent = ready && deferredDrawing === drawing;
  // A board that is being drawn by hand is often impossible only because it is half done, so its proof waits for Show
  // why. A linked or pasted board shows its proof at once.
  const showsProof = !answer.solution && (shown !== undefined || from === 'link' || from === 'paste');
  const showsSolution = isAnswerCurrent && answer.solution !== undefined && shown === 'solution';
  useEffect(() => {
    const start = answer.puzzle;
    if (showsSolution && !whyUnplayable(start)) markHelped(switches.game, switches.helpKeyOf({ start }));
  }, [showsSolution, answer]);

  const keptSolvable = (changed: Drawing): Drawing => (mode.name === 'pressing' ? solvableOrAtGoal(changed) : changed);

  function onShape(changes: Partial<ShapeChoice>): void {
    const { rows, columns, press } = changes;
    const isResized = rows !== undefined || columns !== undefined || (press && [press, board.press].includes('hex'));
    // A honeycomb from a link may have rows that the form cannot describe, so they stay until its size is changed.
    const shape = isResized || !board.rowLengths ? shapeFor({ ...board, ...changes }) : { ...board, ...changes };
    if (changes.states && pasting.readAgainAs(shape)) return;
    setMode(press === 'wired' ? { name: 'wires' } : { name: mode.name });
    draw((last) => {
      const resizedFrom = [last.drawing, ...(last.resizedFrom ?? [])];
      const step: Step = { drawing: keptSolvable(reshape(resizedFrom, shape)), from: 'hand', resizedFrom };
      return last.from === 'start' ? { ...last, ...step, from: 'start', start: press ? undefined : last.start } : step;
    });
  }

  function onGoal(kind: GoalKind): void {
    if (kind === 'pattern') setMode({ name: 'goal' });
    draw((last) => {
      const goal = kind === 'pattern' ? goalBoards(last.drawing)[0].lights : kind;
      return { ...last, drawing: keptSolvable({ ...last.drawing, goal }), pastedOver: undefined, isNew: false };
    });
  }

  function begin(step: Step, picked?: number): void {
    setMode(picked === undefined ? DRAWING_LIGHTS : { name: 'wires', picked });
    draw(() => ({ ...step, isNew: true }));
    // The board is the next thing to use, so the view and the keyboard's focus both leave the list for it.
    scrollTo({ top: 0 });
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    setPuzzlesBegun(puzzlesBegun + 1);
  }

  function onStart(start: Start): void {
    const { picture, board: first = filledBoard(picture, 0), goal, wiring } = start;
    const keptGoal = drawing.goal === 'off' ? 'off' : 'on';
    begin({ drawing: { board: first, goal: goal ?? keptGoal }, from: 'start', start }, wiring?.from);
  }

  function boardData(): BoardData {
    if (showsSolution) return solutionBoardData(answer, editing);
    const hasProof = isAnswerCurrent && showsProof && mode.name !== 'wires';
    return {
      ...boardDataFor(modeProps),
      ...(hasProof && { dots: answer.proof, isProof: true, outlined: answer.repair }),
    };
  }

  function panel(): ReactElement {
    if (mode.name === 'wires') return <WiresPanel {...modeProps} />;
    if (mode.name === 'goal') return <GoalPanel {...modeProps} />;
    return (
      <Verdict
        answer={answer}
        isAnswerCurrent={isAnswerCurrent}
        ticks={shown === 'solution' ? ticks : undefined}
        showsProof={showsProof}
        prompt={!shown && mode.name !== 'pressing' && isBlank(editing) ? promptFor(editing) : undefined}
        onShowAnswer={(shows) => {
          // The button was for the drawing before, so Show why could now show a solution instead.
          if (!isAnswerCurrent && !answer.solution) return;
          setChosenMode(DRAWING_LIGHTS);
          const part = answer.solution ? 'solution' : 'proof';
          show(shows ? part : undefined);
        }}
        onRepair={(steps) => editBoard(editing, (before) => stepLights(before, steps))}
      />
    );
  }

  const isWiredRow = board.wires !== undefined && board.rows === 1;
  // A first visit offers the starts straight under the board. Once there is a drawing, its verdict comes first.
  const starts = <Starts key="starts" isFirst={editing.isUntouched} onStart={onStart} />;
  const tools = [
    <Fragment key="panel">{panel()}</Fragment>,
    <Tools key="tools" {...modeProps} />,
    <PasteBox key="paste" pasting={pasting} board={board} />,
  ];
  return (
    <Page title={msg('Editor and solver')} state={ready ? 'editing' : undefined} rules={<Rules />}>
      <fieldset
        disabled={!ready}
        className="editor"
        data-large={board.columns > PLAYED_SIDES.most || undefined}
        data-row={isWiredRow || undefined}
      >
        <div className="stage">
          {ready ? <LiveBoard data={boardData()} /> : <StillBoard board={board} />}
          {problem && (
            <LinkProblem problem={problem}>
              <Button primary onClick={() => editBoard(editing, (before) => before)}>
                {t('Draw a new board')}
              </Button>
            </LinkProblem>
          )}
        </div>
        <div className="flex min-w-0 flex-col gap-1.5 roomy:gap-2">
          {isWiredRow && <RowLength drawing={drawing} onShape={onShape} />}
          <RulesLine drawing={drawing} onShape={onShape} onGoal={onGoal} />
          {editing.isUntouched ? [starts, ...tools] : [...tools, starts]}
          <EarlierDrawings present={drawing} onOpen={(earlier) => begin({ drawing: earlier, from: 'hand' })} />
        </div>
      </fieldset>
    </Page>
  );
}

function Rules(): ReactElement {
  const t = useTranslator();
  return (
    <>
      <p>
        <Sentence
          text="Press the lights to draw a puzzle, or paste one. <b>Show solution</b> puts a dot on each light that you need to press. Press a dot here when you have done it, and it turns into a tick."
          values={{ b: bold }}
        />
      </p>
      <p>
        <Sentence
          text="The line under the board opens its size, its rules and its goal. If your puzzle has rules of its own, pick the press shape <b>Wired</b>. Then say which lights each press changes."
          values={{ b: bold }}
        />
      </p>
      <p>
        <Sentence
          text="Are you making a puzzle? With <b>Draw by pressing</b>, it can always be won."
          values={{ b: bold }}
        />
      </p>
      <p>{t('Show solution is help. If you play the same puzzle today, you get no stars for it.')}</p>
      <p>
        <Sentence
          text="In a game you always turn the lights on. So if you have another goal, <b>Play</b> and <b>Share</b> change the lights to fit. The same presses still win."
          values={{ b: bold }}
        />
      </p>
    </>
  );
}
