import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { GRID_KEYS } from '@/lib/platform/grid';
import { type BoardData, type BoardView, mountBoard } from './view';

export const KEYS = {
  ...GRID_KEYS,
  Undo: ['u', 'z', 'mod+z'],
  Redo: ['y', 'mod+y', 'mod+shift+z'],
  Hint: ['h'],
  Marks: ['m'],
  Restart: ['r'],
  'New game': ['n'],
};

/** Tells React that what is inside an element is none of its business. */
export const UNMANAGED_CONTENT = { suppressHydrationWarning: true, dangerouslySetInnerHTML: { __html: '' } };

interface LiveBoardProps {
  /** Without it, the board is left as the page arrived. */
  data?: BoardData;
  /** Gives the view that was mounted here before React started, if there is one. */
  adopt?: () => BoardView | undefined;
}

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
  return <div ref={root} className="board empty:hidden" {...UNMANAGED_CONTENT} />;
}
