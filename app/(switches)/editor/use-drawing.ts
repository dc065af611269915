import { useEffect, useMemo, useState } from 'react';
import * as v from 'valibot';
import { useHydrated } from '@/components/hooks';
import { showInAddressBar } from '@/lib/platform/address';
import { today } from '@/lib/platform/attempts';
import { readForTab, writeForTab } from '@/lib/platform/local';
import { parseJson } from '@/lib/shared/parsed';
import { type Drawing, formatDrawingLink, parseDrawingLink } from '@/lib/switches/drawing';
import { filledBoard, PLAIN } from '@/lib/switches/rules';

export interface EditorState {
  drawing: Drawing;
  /** A board that is drawn by hand may be half done. One from a link or a paste is whole. */
  from: 'link' | 'paste' | 'hand';
  /** The presses ticked off. Present once somebody has asked for the solution, or why there is none. */
  ticks?: readonly number[];
}

const BLANK: Drawing = { board: filledBoard(PLAIN, 0), goal: 'on' };

const ticksSchema = v.object({ link: v.string(), ticks: v.array(v.number()) });

/** A phone may drop the page while its owner is busy with the toy. */
function readTicks(drawing: Drawing): number[] | undefined {
  const kept = v.safeParse(ticksSchema, parseJson(readForTab('ticks') ?? 'null'));
  return kept.success && kept.output.link === formatDrawingLink(drawing) ? kept.output.ticks : undefined;
}

export interface Editing extends EditorState {
  ready: boolean;
  /** What is wrong with the link, until something is drawn. */
  problem?: string;
  /** Both take the latest state, since two fingers can lift before a render. */
  draw: (change: (state: EditorState) => EditorState) => void;
  tick: (change: (ticks: readonly number[]) => EditorState['ticks']) => void;
  undo?: () => void;
}

/** The drawing lives in the address bar, so that a reload keeps it. */
export function useDrawing(): Editing {
  const ready = useHydrated();
  const { first, error } = useMemo(() => {
    const linked = ready ? parseDrawingLink(location.search, today()) : undefined;
    const drawing = linked?.ok ? linked.value : BLANK;
    const state: EditorState = { drawing, from: 'link', ticks: ready ? readTicks(drawing) : undefined };
    return { first: state, error: linked?.ok === false ? linked.error : undefined };
  }, [ready]);
  const [changed, setChanged] = useState<EditorState[]>();
  const history = changed ?? [first];
  const state = history[history.length - 1];
  const { drawing, ticks } = state;
  const problem = drawing === BLANK ? error : undefined;

  useEffect(() => {
    if (!ready || problem) return;
    showInAddressBar(drawing === BLANK ? '' : formatDrawingLink(drawing));
    writeForTab('ticks', JSON.stringify({ link: formatDrawingLink(drawing), ticks }));
  }, [ready, problem, drawing, ticks]);

  const change = (next: (last: EditorState, earlier: EditorState[]) => EditorState[]): void =>
    setChanged((states = [first]) => next(states[states.length - 1], states.slice(0, -1)));
  const tick: Editing['tick'] = (next) =>
    change((last, earlier) => [...earlier, { ...last, ticks: next(last.ticks ?? []) }]);
  const draw: Editing['draw'] = (next) =>
    change((last, earlier) => {
      const drawn = next(last);
      // Each key typed in the box makes a reading, and one Undo takes them all back.
      return last.from === 'paste' && drawn.from === 'paste' && !last.ticks?.length
        ? [...earlier, drawn]
        : [...earlier, last, drawn];
    });
  const undoTick = ticks?.length ? () => tick((all) => all.slice(0, -1)) : undefined;
  const undoDrawing =
    history.length > 1 ? () => change((last, earlier) => (earlier.length > 0 ? earlier : [last])) : undefined;
  return { ...state, ready, problem, draw, tick, undo: undoTick ?? undoDrawing };
}
