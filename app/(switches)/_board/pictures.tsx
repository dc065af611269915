import type { ReactElement } from 'react';
import { CHECK, Icon, STAR } from '@/components/icons';
import { describePressShape, describeStars } from '@/lib/switches/describe';
import { type Board, filledBoard, PLAIN, pressAll, type PressShape, spanOf } from '@/lib/switches/rules';
import { lightAttributes, panelAttributes, type Picture, sizeVariables } from './look';

/** A picture of a board, as large as the stage that it stands on. It carries no page hooks. */
export function StillBoard(picture: Picture): ReactElement {
  const { board } = picture;
  return (
    <span aria-hidden className="board" style={sizeVariables(board)} {...panelAttributes(picture)}>
      {board.lights.map((_, cell) => (
        <span key={cell} className="light" {...lightAttributes(picture, cell)} />
      ))}
    </span>
  );
}

/** A few paths, where a `StillBoard` has an element for each light: a page can show ninety of these. */
export function Thumbnail({ board, className }: { board: Board; className: string }): ReactElement {
  const { rows, columns, lights, holes, states, wrap } = board;
  const side = Math.max(rows, columns) * 6 + 5;
  const left = (side - columns * 6) / 2 + 1.5;
  const top = (side - rows * 6) / 2 + 1.5;
  const squares = (wanted: (light: number) => boolean, half = false): string =>
    lights
      .map((light, cell) => {
        const [x, y] = [left + (cell % columns) * 6, top + Math.floor(cell / columns) * 6];
        return wanted(light) && !holes.includes(cell) ? `M${x} ${half ? y + 2.5 : y}h3v${half ? 0.5 : 3}h-3z` : '';
      })
      .join('');

  return (
    <svg
      viewBox={`0 0 ${side} ${side}`}
      aria-hidden
      className={`rounded-[14%] bg-panel ${className}`}
      strokeWidth={2}
      strokeLinejoin="round"
    >
      <path d={squares((light) => light < states - 1)} fill="var(--night-line)" stroke="var(--night-line)" />
      <path
        d={squares((light) => light === states - 1) + squares((light) => states === 3 && light === 1, true)}
        fill="var(--on-dark)"
        stroke="var(--on-dark)"
      />
      {wrap && (
        <rect
          x={1.3}
          y={1.3}
          width={side - 2.6}
          height={side - 2.6}
          rx={side / 9}
          fill="none"
          stroke="var(--on-dark)"
          strokeWidth={0.5}
          strokeDasharray="1.5"
        />
      )}
    </svg>
  );
}

/** What one press in the middle of a dark board lights. */
export function PressPicture({ press, className }: { press: PressShape; className: string }): ReactElement {
  const side = spanOf(press);
  const board = pressAll(filledBoard({ ...PLAIN, rows: side, columns: side, press }, 0), [(side * side) >> 1]);
  return (
    <span role="img" aria-label={`Press shape: ${describePressShape(press)}`} className={`block shrink-0 ${className}`}>
      <Thumbnail board={board} className="size-full" />
    </span>
  );
}

/** No count is a puzzle not yet solved; a count of 0, one solved only with help. */
export function Stars({ count, size }: { count: number | undefined; size: string }): ReactElement {
  return (
    <span role="img" aria-label={describeStars(count)} className="inline-flex">
      {count === 0 ? (
        <Icon path={CHECK} className={`${size} text-good`} />
      ) : (
        [1, 2, 3].map((star) => (
          <Icon
            key={star}
            path={STAR}
            className={`${size} ${star <= (count ?? 0) ? 'fill-current text-gold' : 'text-muted opacity-50'}`}
          />
        ))
      )}
    </span>
  );
}
