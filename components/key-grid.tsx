import { type ComponentProps, memo, type ReactElement, useRef, useState } from 'react';
import { type GridSize, moveInGrid } from '@/lib/shared/grid';
import { range } from '@/lib/shared/lists';
import { ARROWS, type Keys, useKeys } from './keys';

export type CellProps = ComponentProps<'button'> & Record<`data-${string}`, string | number | boolean | undefined>;

interface KeyGridProps extends GridSize, ComponentProps<'div'> {
  label: string;
  /** The attributes and children of one cell's button. */
  cell: (index: number) => CellProps;
  onPress: (index: number) => void;
  /** Tells which cell the mouse or the keyboard is on, for a preview. */
  onAim?: (index: number | undefined) => void;
  /** `Move` lists up, left, down and right, as many times over as it likes. */
  keys?: Keys<keyof typeof GRID_KEYS>;
}

export const GRID_KEYS = { Move: ARROWS, 'Ends of the row': ['home', 'end'], Press: [' ', 'enter'] };

/**
 * A board of buttons with one tab stop, and arrows inside it that also work before it has the focus.
 * The rows and cells have `display: contents`, so the caller lays the buttons out as one CSS grid.
 */
export function KeyGrid(props: KeyGridProps): ReactElement {
  const { rows, columns, label, cell, onPress, onAim, keys = GRID_KEYS, ...rest } = props;
  const grid = useRef<HTMLDivElement>(null);
  const [lastFocused, setLastFocused] = useState(0);
  const tabStop = Math.min(lastFocused, rows * columns - 1);

  const focus = (index: number): void => grid.current?.querySelectorAll<HTMLElement>('[data-cell]')[index].focus();
  const move = (key: string): void => focus(moveInGrid({ rows, columns }, tabStop, key));
  useKeys(keys, {
    Move: (_, index) => move(ARROWS[index % ARROWS.length]),
    Press() {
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
        // Only inside the grid, since they also scroll a page.
        if (!keys['Ends of the row'].includes(event.key.toLowerCase())) return;
        event.preventDefault();
        move(event.key.toLowerCase());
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
