import { useEffect, useMemo, useState } from 'react';
import { useHydrated } from '@/components/use-store';
import { showInAddressBar } from '@/lib/platform/address';
import { today } from '@/lib/platform/attempts';
import { type Drawing, formatDrawingLink, parseDrawingLink } from '@/lib/switches/drawing';
import { filledBoard, PLAIN } from '@/lib/switches/rules';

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
export function useDrawing(): DrawingState {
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
