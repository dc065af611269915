import type { ReactElement } from 'react';
import { BOLT, CHECK, Icon, STAR } from '@/components/icons';
import { describePressShape, describeStars } from '@/lib/switches/describe';
import { type Board, filledBoard, PLAIN, pressAll, type PressShape, spanOf } from '@/lib/switches/rules';
import { lightAttributes, panelAttributes, type Picture, sizeVariables } from './look';

/**
 * A picture of a board, which fills the stage round it. Its lights have no `data-cell`, so a test cannot mistake them
 * for those of the board in play.
 */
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

/**
 * A small picture of a board. A page can show over a hundred of these, so each is a few SVG paths, instead of an
 * element for each light as in `StillBoard`.
 */
export function Thumbnail({ board, className }: { board: Board; className: string }): ReactElement {
  const { rows, columns, lights, holes, states, wrap } = board;
  const side = Math.max(rows, columns) * 6 + 5;
  const left = (side - columns * 6) / 2 + 1.5;
  const top = (side - rows * 6) / 2 + 1.5;
  const pathOfLights = (isIncluded: (light: number) => boolean, isHalfLit = false): string =>
    lights
      .map((light, cell) => {
        if (!isIncluded(light) || holes.includes(cell)) return '';
        const x = left + (cell % columns) * 6;
        const y = top + Math.floor(cell / columns) * 6;
        return isHalfLit ? `M${x} ${y + 2.5}h3v0.5h-3z` : `M${x} ${y}h3v3h-3z`;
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
      <path d={pathOfLights((light) => light < states - 1)} fill="var(--night-line)" stroke="var(--night-line)" />
      <path
        d={pathOfLights((light) => light === states - 1) + pathOfLights((light) => states === 3 && light === 1, true)}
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

/** Shows a press shape, as the lights that one press in the middle of a dark board turns on. */
export function PressPicture({ press, className }: { press: PressShape; className: string }): ReactElement {
  const side = spanOf(press);
  const board = pressAll(filledBoard({ ...PLAIN, rows: side, columns: side, press }, 0), [(side * side) >> 1]);
  return (
    <span role="img" aria-label={`Press shape: ${describePressShape(press)}`} className={`block shrink-0 ${className}`}>
      <Thumbnail board={board} className="size-full" />
    </span>
  );
}

/** The mark for par on the first try. It goes beside the stars, which a replay can earn too. */
export function FirstTryMark({ size }: { size: string }): ReactElement {
  return (
    <span role="img" aria-label="par on the first try" className="inline-flex">
      <Icon path={BOLT} className={`${size} fill-current text-accent`} />
    </span>
  );
}

/**
 * `count` is undefined for a puzzle that has not been solved. It is 0 for one solved only with help, which gets a tick.
 */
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
