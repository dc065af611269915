// Holds the editor's drawing and its ticks, each with a history of its own, and keeps them in the address and the storage.
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { useHydrated } from '@/components/hooks';
import { showInAddressBar } from '@/lib/platform/address';
import { today } from '@/lib/platform/attempts';
import { type History, historyOf, record, stepBack, stepForward } from '@/lib/shared/history';
import type { Message } from '@/lib/shared/messages';
import { type Drawing, formatDrawingLink, parseDrawingLink } from '@/lib/switches/drawing';
import { canPress, filledBoard, PLAIN } from '@/lib/switches/rules';
import type { Start } from '@/lib/switches/starts';
import { findDrawing, readDrawings, storedDrawings, storeDrawing } from './stored-drawings';

/** One step of the drawing's history. */
export interface Step {
  drawing: Drawing;
  /** Where the drawing came from. One that is drawn by hand may be half done, but a linked or pasted one is complete. */
  from: 'start' | 'link' | 'paste' | 'hand';
  /** The drawings that this one was resized from, latest first, so that growing it again brings their lights back. */
  resizedFrom?: readonly Drawing[];
  /** What the editor held before the paste. Each change to the pasted text is read against this. */
  pastedOver?: Drawing;
  /** Whether it is another puzzle, which is stored beside the drawing before it and not in its place. */
  isNew?: boolean;
  /** The start that the drawing came from, whose advice is shown until a light has been drawn. */
  start?: Start;
}

/** The part of the answer that the player has asked to see. */
type Shown = 'solution' | 'proof' | undefined;

interface State {
  steps: History<Step>;
  /** The presses of the present drawing's solution that have been ticked off. They outlast hiding the solution. */
  ticks: History<readonly number[]>;
  shown: Shown;
}

const BLANK: Step = { drawing: { board: filledBoard(PLAIN, 0), goal: 'on' }, from: 'start', isNew: true };

/** Stored ticks can be undone one by one, latest first. */
function storedTicksOf(drawing: Drawing): State['ticks'] {
  const ticks = findDrawing(formatDrawingLink(drawing))?.ticks.filter((cell) => canPress(drawing.board, cell)) ?? [];
  const earlier = ticks.map((_, count) => ticks.slice(0, count));
  return historyOf(ticks, earlier);
}

const blankState = (): State => ({ steps: historyOf(BLANK), ticks: historyOf([]), shown: undefined });

/** Opens the link, or without one the drawing that was changed last. */
function open(): { state: State; error?: Message } {
  const linked = parseDrawingLink(location.search, today());
  if (linked?.ok === false) return { state: blankState(), error: linked.error };
  const opened = linked ?? parseDrawingLink(readDrawings()[0]?.link ?? '', today());
  if (!opened?.ok) return { state: blankState() };
  const drawing = opened.value;
  const shown = findDrawing(formatDrawingLink(drawing))?.showsSolution ? 'solution' : undefined;
  return {
    state: { steps: historyOf({ drawing, from: linked ? 'link' : 'hand' }), ticks: storedTicksOf(drawing), shown },
  };
}

const isSameDrawing = (a: Step, b: Step): boolean => formatDrawingLink(a.drawing) === formatDrawingLink(b.drawing);

/** Another drawing is another puzzle, whose answer the player has not asked for. It has its own ticks. */
function withSteps(state: State, steps: History<Step>): State {
  const { drawing } = steps.present;
  const isSame = isSameDrawing(steps.present, state.steps.present);
  return { steps, ticks: isSame ? state.ticks : storedTicksOf(drawing), shown: undefined };
}

export interface Editing extends Step {
  ready: boolean;
  /** Whether this is still the board that a first visit opens with. */
  isUntouched: boolean;
  /** What is wrong with the link. It is cleared as soon as something is drawn. */
  problem?: Message;
  ticks: readonly number[];
  shown: Shown;
  /**
   * `draw` and `tick` take a function of the latest state, because two fingers can lift between renders, and the second
   * change would otherwise overwrite the first. With `amends`, the step takes the place of the one before it.
   */
  draw: (change: (step: Step) => Step, amends?: boolean) => void;
  tick: (change: (ticks: readonly number[]) => readonly number[]) => void;
  show: (shown: Shown) => void;
  /** While the solution is shown these move through the ticks, and never alter the drawing. */
  undo?: () => void;
  redo?: () => void;
}

export function useDrawing(): Editing {
  const ready = useHydrated();
  const opened = useMemo(() => (ready ? open() : { state: blankState() }), [ready]);
  const [changed, setChanged] = useState<State>();
  const { steps, ticks, shown } = changed ?? opened.state;
  const step = steps.present;
  const link = useMemo(() => formatDrawingLink(step.drawing), [step]);
  const isUntouched = step === BLANK;
  const problem = isUntouched ? opened.error : undefined;

  useEffect(() => {
    if (ready && !problem) showInAddressBar(isUntouched ? '' : link);
  }, [ready, problem, isUntouched, link]);

  const lastShown = useRef<{ step: Step; link: string }>(undefined);
  // The list of drawings is updated before the paint, so that the one that was just edited never shows in it.
  useLayoutEffect(() => {
    const last = lastShown.current;
    lastShown.current = { step, link };
    // Only looking at a drawing stores nothing.
    if (!changed) return storedDrawings.set(readDrawings());
    // A start that nothing was drawn on is not worth keeping.
    const keepsLast = step.isNew && !(last?.step.from === 'start' && last.step.isNew);
    const stored = { link, ticks: [...changed.ticks.present], showsSolution: changed.shown === 'solution' };
    storeDrawing(stored, keepsLast ? undefined : last?.link);
  }, [changed, step, link]);

  const change = (next: (state: State) => State): void => setChanged((state = opened.state) => next(state));
  const travel = (move: <T>(history: History<T>) => History<T>): void =>
    change((state) =>
      state.shown === 'solution' ? { ...state, ticks: move(state.ticks) } : withSteps(state, move(state.steps)),
    );
  const { past, future } = shown === 'solution' ? ticks : steps;

  return {
    ...step,
    ready,
    isUntouched,
    problem,
    ticks: ticks.present,
    shown,
    draw: (next, amends) =>
      change((state) => {
        const drawn = next(state.steps.present);
        // A step that changes nothing would make one Undo seem to do nothing.
        const isSame = isSameDrawing(drawn, state.steps.present);
        return withSteps(state, amends || isSame ? historyOf(drawn, state.steps.past) : record(state.steps, drawn));
      }),
    tick: (next) =>
      change((state) => {
        const ticked = next(state.ticks.present);
        return ticked.length === state.ticks.present.length ? state : { ...state, ticks: record(state.ticks, ticked) };
      }),
    show: (part) => change((state) => ({ ...state, shown: part })),
    undo: past.length > 0 ? () => travel(stepBack) : undefined,
    redo: future.length > 0 ? () => travel(stepForward) : undefined,
  };
}
