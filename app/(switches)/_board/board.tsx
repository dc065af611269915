import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { GRID_KEYS } from '@/lib/platform/grid';
import type { KeyBindings } from '@/lib/platform/keys';
import { type BoardData, type BoardView, mountBoard } from './view';

export const KEYS = {
  ...GRID_KEYS,
  undo: { label: 'Undo', keys: ['u', 'z', 'mod+z'], repeats: true },
  redo: { label: 'Redo', keys: ['y', 'mod+y', 'mod+shift+z'] },
  hint: { label: 'Hint', keys: ['h'] },
  toggleMarks: { label: 'Marks', keys: ['m'] },
  restart: { label: 'Restart', keys: ['r'] },
  newGame: { label: 'New game', keys: ['n'] },
} satisfies KeyBindings;

/** Props that make React leave an element's content alone, because code outside React fills it in. */
export const UNMANAGED_CONTENT = { suppressHydrationWarning: true, dangerouslySetInnerHTML: { __html: '' } };

interface LiveBoardProps {
  /** While this is undefined, the element is left alone, so a board that the first-paint script drew stays in view. */
  data?: BoardData;
  /** Returns the view that the first-paint script mounted in this element, if any, to use instead of a new one. */
  adopt?: () => BoardView | undefined;
}

/** Wraps the interactive board of `view.ts` for React, and passes it the latest data after every render. */
export function LiveBoard({ data, adopt }: LiveBoardProps): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  const view = useRef<BoardView>(undefined);
  useLayoutEffect(() => {
    if (!data || !root.current) return;
    view.current ??= adopt?.() ?? mountBoard(root.current, data);
    view.current.show(data);
  });
  useLayoutEffect(
    () => () => {
      view.current?.destroy();
      view.current = undefined;
    },
    [],
  );
  return <div ref={root} className="board game-board empty:hidden" {...UNMANAGED_CONTENT} />;
}
