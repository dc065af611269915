import { type CSSProperties, type ReactElement, useState } from 'react';
import { GRID_KEYS, KeyGrid } from '@/components/key-grid';
import { describeShape } from '@/lib/switches/describe';
import { type Board, reachOf } from '@/lib/switches/rules';
import { lightAttributes, sizeVariables } from './attributes';

export const KEYS = {
  ...GRID_KEYS,
  Undo: ['u', 'z', 'mod+z'],
  Redo: ['y', 'mod+y', 'mod+shift+z'],
  Hint: ['h'],
  Restart: ['r'],
  'New game': ['n'],
};

interface BoardViewProps {
  board: Board;
  onPress: (cell: number) => void;
  /** `drawing`: a press changes one light, so there is nothing to preview. */
  mode?: 'playing' | 'drawing' | 'won' | 'idle';
  hintCell?: number;
  /** Cells to draw a dashed line round. */
  outlined?: readonly number[];
  /** Cells to put a dot on. One listed twice gets a 2. */
  marks?: readonly number[];
}

export function BoardView({
  board,
  onPress,
  mode = 'playing',
  hintCell,
  outlined = [],
  marks = [],
}: BoardViewProps): ReactElement {
  const [aim, setAim] = useState<number>();
  const preview = mode === 'playing' && aim !== undefined ? reachOf(board, aim) : [];
  const { rows, columns } = board;

  return (
    <KeyGrid
      label={`Lights, ${describeShape(board)}`}
      rows={rows}
      columns={columns}
      className="board"
      style={sizeVariables(board)}
      data-wrap={board.wrap || undefined}
      data-won={mode === 'won' || undefined}
      onPress={onPress}
      onAim={setAim}
      cell={(cell) => {
        const row = Math.floor(cell / columns);
        const marked = marks.filter((mark) => mark === cell).length;
        const attributes = lightAttributes(board, cell);
        const note = (cell === hintCell && ', hint') || ['', ', marked', ', marked twice'][marked];
        return {
          ...attributes,
          className: 'light',
          'aria-label': attributes['aria-label'] + note,
          'aria-disabled': mode === 'won' || undefined,
          disabled: mode === 'idle',
          style: mode === 'won' ? ({ '--wave': row + (cell % columns) } as CSSProperties) : undefined,
          'data-preview': preview.includes(cell) || undefined,
          'data-hint': cell === hintCell || undefined,
          'data-outlined': outlined.includes(cell) || undefined,
          'data-marked': marked || undefined,
        };
      }}
    />
  );
}
