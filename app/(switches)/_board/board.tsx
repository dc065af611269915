import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { useTranslator } from '@/components/language';
import { GRID_KEYS } from '@/lib/platform/grid';
import type { KeyBindings } from '@/lib/platform/keys';
import { msg } from '@/lib/shared/messages';
import { type BoardData, type BoardView, mountBoard } from './view';

export const KEYS = {
  ...GRID_KEYS,
  undo: { label: msg('Undo'), keys: ['u', 'z', 'mod+z'], repeats: true },
  redo: { label: msg('Redo'), keys: ['y', 'mod+y', 'mod+shift+z'] },
  hint: { label: msg('Hint'), keys: ['h'] },
  // Translators: A setting that marks each light that the player has pressed.
  toggleMarks: { label: msg('Marks'), keys: ['m'] },
  restart: { label: msg('Restart'), keys: ['r'] },
  newGame: { label: msg('New game'), keys: ['n'] },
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
  const t = useTranslator();
  const root = useRef<HTMLDivElement>(null);
  const view = useRef<BoardView>(undefined);
  useLayoutEffect(() => {
    if (!data || !root.current) return;
    view.current ??= adopt?.() ?? mountBoard(root.current, data, t);
    view.current.show(data, t);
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
