// What a tap on the editor's board does in each mode, and the panels of the modes that need one.
import type { ReactElement, ReactNode } from 'react';
import type { BoardData } from '@/app/(switches)/_board/view';
import { Tool } from '@/components/button';
import { ControlRow } from '@/components/game-layout';
import { useTranslator } from '@/components/language';
import { describePosition } from '@/lib/shared/grid';
import { joinSentences, msg } from '@/lib/shared/messages';
import { capitalise } from '@/lib/shared/words';
import { type Answer, canReachGoal, pressesLeft } from '@/lib/switches/answer';
import { type Drawing, goalBoards, stepLights, toggleHole, toggleWire, withWires } from '@/lib/switches/drawing';
import { affectedCells, type Board, filledBoard, pressAll, switchesOf } from '@/lib/switches/rules';
import type { Editing } from './use-drawing';
import { Explanation, PANEL_CLASSES, TOOL_CLASSES } from './verdict';

export interface Mode {
  /** `lights` steps one light, `pressing` makes a whole press, and the others change what they are named after. */
  name: 'lights' | 'pressing' | 'holes' | 'wires' | 'goal';
  /** In `wires`, the light whose wires are being changed. */
  picked?: number;
}

export const DRAWING_LIGHTS: Mode = { name: 'lights' };

export interface ModeProps {
  editing: Editing;
  mode: Mode;
  setMode: (mode: Mode) => void;
}

export function edit({ draw }: Editing, change: (drawing: Drawing) => Drawing): void {
  draw(({ drawing, resizedFrom }) => ({ drawing: change(drawing), from: 'hand', resizedFrom }));
}

export function editBoard(editing: Editing, change: (board: Board) => Board): void {
  edit(editing, ({ board, goal }) => ({ board: change(board), goal }));
}

/** Wiring draws no light, so a start is still blank afterwards, and goes on saying what to do. */
function editWires({ draw }: Editing, change: (board: Board) => Board): void {
  draw(({ drawing, from, resizedFrom, start }) => ({
    drawing: { ...drawing, board: change(drawing.board) },
    from: from === 'start' ? from : 'hand',
    resizedFrom,
    start,
  }));
}

export const atGoal = (drawing: Drawing): Drawing => ({ ...drawing, board: goalBoards(drawing)[0] });

/** No press makes an impossible board solvable, so Draw by pressing starts again from the goal on one of those. */
export const solvableOrAtGoal = (drawing: Drawing): Drawing => (canReachGoal(drawing) ? drawing : atGoal(drawing));

const itself = (_: unknown, cell: number): number[] => [cell];

export function boardDataFor({ editing, mode, setMode }: ModeProps): BoardData {
  const { board } = editing.drawing;
  switch (mode.name) {
    case 'lights':
      return { board, affectedCells: itself, onPress: (cell) => editBoard(editing, (old) => stepLights(old, [cell])) };
    case 'holes':
      return {
        board,
        mode: 'cutting',
        affectedCells: () => [],
        onPress: (cell) => editBoard(editing, (old) => toggleHole(old, cell)),
      };
    case 'pressing':
      return {
        board,
        affectedCells,
        onPress: (cell) => edit(editing, (old) => ({ ...old, board: pressAll(solvableOrAtGoal(old).board, [cell]) })),
      };
    case 'goal':
      return {
        board: goalBoards(editing.drawing)[0],
        affectedCells: itself,
        onPress: (cell) => edit(editing, (old) => ({ ...old, goal: stepLights(goalBoards(old)[0], [cell]).lights })),
      };
    case 'wires': {
      const { picked } = mode;
      const dark = filledBoard({ ...board, states: 2 }, 0);
      if (picked === undefined) {
        return { board: dark, affectedCells, onPress: (cell) => setMode({ name: 'wires', picked: cell }) };
      }
      return {
        board: pressAll(dark, [picked]),
        dots: [picked],
        affectedCells: itself,
        onPress: (cell) => editWires(editing, (old) => toggleWire(old, picked, cell)),
      };
    }
  }
}

/**
 * The board while its solution is shown. A tap on a dot ticks that press off, a tap on a tick takes it back, and any
 * other tap does nothing.
 */
export function solutionBoardData(answer: Answer, { ticks, tick }: Editing): BoardData {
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

type PanelProps = { title: string; text: string; onDone: () => void; children?: ReactNode };

function Panel({ title, text, onDone, children }: PanelProps): ReactElement {
  const t = useTranslator();
  return (
    <div className={PANEL_CLASSES}>
      <Explanation title={title}>{text}</Explanation>
      <ControlRow>
        {children}
        <Tool name={t('Done')} primary className={TOOL_CLASSES} onClick={onDone} />
      </ControlRow>
    </div>
  );
}

export function GoalPanel({ setMode }: ModeProps): ReactElement {
  const t = useTranslator();
  const text = t('Press each light until the board looks like the one that wins.');
  return <Panel title={t('Draw the goal')} text={text} onDone={() => setMode(DRAWING_LIGHTS)} />;
}

export function WiresPanel({ editing, mode: { picked }, setMode }: ModeProps): ReactElement {
  const t = useTranslator();
  const { board } = editing.drawing;
  const done = (): void => setMode(DRAWING_LIGHTS);
  if (picked === undefined) {
    const text = t('Then you can say which lights change when it is pressed.');
    return <Panel title={t('Pick a light')} text={text} onDone={done} />;
  }
  // Translators: Here and in the next two messages, "it" is the light whose wires are being drawn.
  const advice = editing.start?.wiring?.advice ?? msg('Turn on each light that it changes.');
  const count = affectedCells(board, picked).length;
  const wiring =
    count > 0
      ? msg('It changes {count, plural, one {# light} other {# lights}} now.', { count })
      : msg('It has no wires yet.');
  const next = switchesOf(board).find((cell) => cell > picked);
  return (
    <Panel
      title={
        board.rows === 1 ? t('Light {number}', { number: picked + 1 }) : capitalise(t(describePosition(board, picked)))
      }
      text={t(joinSentences([advice, wiring]))}
      onDone={done}
    >
      <Tool
        name={t('Clear', { context: 'remove the wires of a light' })}
        className={TOOL_CLASSES}
        unavailable={count === 0}
        onClick={() => editWires(editing, (old) => withWires(old, picked, []))}
      />
      <Tool
        name={t('Pick another', { context: 'another light' })}
        className={TOOL_CLASSES}
        onClick={() => setMode({ name: 'wires' })}
      />
      <Tool
        name={t('Next', { context: 'next light' })}
        className={TOOL_CLASSES}
        unavailable={next === undefined}
        onClick={() => setMode({ name: 'wires', picked: next })}
      />
    </Panel>
  );
}
