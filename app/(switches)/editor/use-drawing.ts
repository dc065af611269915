import { useEffect, useMemo, useState } from 'react';
import * as v from 'valibot';
import { useHydrated } from '@/components/hooks';
import { showInAddressBar } from '@/lib/platform/address';
import { today } from '@/lib/platform/attempts';
import { readForTab, writeForTab } from '@/lib/platform/tab-storage';
import { parseJson } from '@/lib/shared/parsed';
import { type Drawing, formatDrawingLink, parseDrawingLink } from '@/lib/switches/drawing';
import { filledBoard, PLAIN } from '@/lib/switches/rules';

export interface EditorState {
  drawing: Drawing;
  /**
   * Where the drawing came from. One that is drawn by hand may be half done, but a linked or pasted one is complete.
   */
  from: 'link' | 'paste' | 'hand';
  /**
   * The presses of the solution that the player has ticked off. It is undefined until they press Show solution or Show
   * why, so an empty list means that the answer has been asked for.
   */
  ticks?: readonly number[];
}

const BLANK: Drawing = { board: filledBoard(PLAIN, 0), goal: 'on' };

const ticksSchema = v.object({ link: v.string(), ticks: v.array(v.number()) });

/**
 * Reads the ticks that this tab stored for the drawing. They are stored because a phone may unload the page while its
 * owner is copying the solution onto a real toy.
 */
function readTicks(drawing: Drawing): number[] | undefined {
  const stored = v.safeParse(ticksSchema, parseJson(readForTab('ticks') ?? 'null'));
  return stored.success && stored.output.link === formatDrawingLink(drawing) ? stored.output.ticks : undefined;
}

export interface Editing extends EditorState {
  ready: boolean;
  /** What is wrong with the link. It is cleared as soon as something is drawn. */
  problem?: string;
  /**
   * `draw` and `tick` take a function of the latest state, because two fingers can lift between renders, and the second
   * change would otherwise overwrite the first.
   */
  draw: (change: (state: EditorState) => EditorState) => void;
  tick: (change: (ticks: readonly number[]) => EditorState['ticks']) => void;
  undo?: () => void;
}

/** Holds the drawing and its history for Undo. The drawing is written to the address bar, so that a reload keeps it. */
export function useDrawing(): Editing {
  const ready = useHydrated();
  const { initialState, error } = useMemo(() => {
    const linked = ready ? parseDrawingLink(location.search, today()) : undefined;
    const drawing = linked?.ok ? linked.value : BLANK;
    const state: EditorState = { drawing, from: 'link', ticks: ready ? readTicks(drawing) : undefined };
    return { initialState: state, error: linked?.ok === false ? linked.error : undefined };
  }, [ready]);
  const [editedHistory, setEditedHistory] = useState<EditorState[]>();
  const history = editedHistory ?? [initialState];
  const state = history[history.length - 1];
  const { drawing, ticks } = state;
  const problem = drawing === BLANK ? error : undefined;

  useEffect(() => {
    if (!ready || problem) return;
    showInAddressBar(drawing === BLANK ? '' : formatDrawingLink(drawing));
    writeForTab('ticks', JSON.stringify({ link: formatDrawingLink(drawing), ticks }));
  }, [ready, problem, drawing, ticks]);

  const change = (next: (last: EditorState, earlier: EditorState[]) => EditorState[]): void =>
    setEditedHistory((states = [initialState]) => next(states[states.length - 1], states.slice(0, -1)));
  const tick: Editing['tick'] = (next) =>
    change((last, earlier) => [...earlier, { ...last, ticks: next(last.ticks ?? []) }]);
  const draw: Editing['draw'] = (next) =>
    change((last, earlier) => {
      const drawn = next(last);
      // Every key that is typed in the paste box draws a new board. These replace each other in the history, so that
      // one Undo takes them all back.
      const replacesLast = last.from === 'paste' && drawn.from === 'paste' && !last.ticks?.length;
      return replacesLast ? [...earlier, drawn] : [...earlier, last, drawn];
    });
  const undoTick = (): void => tick((all) => all.slice(0, -1));
  const undoDrawing = (): void => change((last, earlier) => (earlier.length > 0 ? earlier : [last]));

  let undo: Editing['undo'];
  if (ticks?.length) undo = undoTick;
  else if (history.length > 1) undo = undoDrawing;
  return { ...state, ready, problem, draw, tick, undo };
}
