import { type ComponentProps, memo, type ReactElement, useRef, useState } from 'react';
import { type GridSize, moveInGrid } from '@/lib/shared/grid';
import { range } from '@/lib/shared/lists';
import { useKeys } from './keys';

export type CellProps = ComponentProps<'button'> & Record<`data-${string}`, string | number | boolean | undefined>;

interface KeyGridProps extends GridSize, ComponentProps<'div'> {
  label: string;
  /** The attributes and children of one cell's button. */
  cell: (index: number) => CellProps;
  onPress: (index: number) => void;
  /** Tells which cell the mouse or the keyboard is on, for a preview. */
  onAim?: (index: number | undefined) => void;
  wasd?: boolean;
}

const ARROWS: Record<string, string> = { w: 'arrowup', a: 'arrowleft', s: 'arrowdown', d: 'arrowright' };

/**
 * A board of buttons with one tab stop, and arrows inside it that also work before it has the focus.
 * The rows and cells have `display: contents`, so the caller lays the buttons out as one CSS grid.
 */
export function KeyGrid(props: KeyGridProps): ReactElement {
  const { rows, columns, label, cell, onPress, onAim, wasd, ...rest } = props;
  const grid = useRef<HTMLDivElement>(null);
  const [lastFocused, setLastFocused] = useState(0);
  const tabStop = Math.min(lastFocused, rows * columns - 1);

  const focus = (index: number): void => grid.current?.querySelectorAll<HTMLElement>('[data-cell]')[index].focus();
  const move = ({ key }: { key: string }): void => {
    focus(moveInGrid({ rows, columns }, tabStop, ARROWS[key.toLowerCase()] ?? key.toLowerCase()));
  };
  useKeys({
    arrowup: move,
    arrowleft: move,
    arrowdown: move,
    arrowright: move,
    ...(wasd && { w: move, a: move, s: move, d: move }),
    ' ': () => {
      focus(tabStop);
      onPress(tabStop);
    },
  });

  return (
    <div
      ref={grid}
      role="grid"
      aria-label={label}
      onClick={({ target }) => {
        const index = cellOf(target);
        if (index !== undefined) onPress(index);
      }}
      onFocus={({ target }) => {
        setLastFocused(cellOf(target) ?? 0);
        // A tap also gives the focus, but must leave no preview behind.
        if (target.matches(':focus-visible')) onAim?.(cellOf(target));
      }}
      onBlur={() => onAim?.(undefined)}
      onPointerOver={({ pointerType, target }) => pointerType === 'mouse' && onAim?.(cellOf(target))}
      onPointerLeave={() => onAim?.(undefined)}
      onKeyDown={(event) => {
        if (event.key !== 'Home' && event.key !== 'End') return;
        event.preventDefault();
        move(event);
      }}
      {...rest}
    >
      {range(rows).map((row) => (
        <div key={row} role="row" className="contents">
          {range(columns).map((column) => {
            const index = row * columns + column;
            return <Cell key={column} data-cell={index} tabIndex={index === tabStop ? 0 : -1} {...cell(index)} />;
          })}
        </div>
      ))}
    </div>
  );
}

/** The cell that an event happened in. */
export function cellOf(target: EventTarget): number | undefined {
  const index = (target as Element).closest<HTMLElement>('[data-cell]')?.dataset.cell;
  return index === undefined ? undefined : Number(index);
}

/** The grid listens for all of its cells, so that a move renders only those that it changes. */
const Cell = memo(function Cell(props: CellProps): ReactElement {
  return (
    <div role="gridcell" className="contents">
      <button type="button" {...props} />
    </div>
  );
});
