import { memo, type ReactElement } from 'react';
import { BOLT, CHECK, Icon, STAR } from '@/components/icons';
import { useTranslator } from '@/components/language';
import { describeStars } from '@/lib/switches/describe';
import { type Board, cellStateOf, hasDials, switchesOf } from '@/lib/switches/rules';
import { centreOf, heightOf, outlineOf } from './geometry';
import { lightAttributes, lightVariables, panelAttributes, partsOfLight, type Picture, sizeVariables } from './look';

/**
 * A picture of a board, which fills the stage round it. Its lights have no `data-cell`, so a test cannot mistake them
 * for those of the board in play.
 */
export function StillBoard(picture: Picture): ReactElement {
  const { board } = picture;
  return (
    <span aria-hidden className="board game-board" style={sizeVariables(board)} {...panelAttributes(picture)}>
      {board.lights.map((_, cell) => (
        <span key={cell} className="light" style={lightVariables(board, cell)} {...lightAttributes(picture, cell)}>
          {partsOfLight(board).map((name) => (
            <span key={name} className={name} />
          ))}
        </span>
      ))}
    </span>
  );
}

/**
 * A small picture of a board. A page can show over a hundred of these, so each is a few SVG paths, instead of an
 * element for each light as in `StillBoard`.
 */
export const Thumbnail = memo(function Thumbnail({
  board,
  className,
}: {
  board: Board;
  className: string;
}): ReactElement {
  const { columns, lights, states, wrap } = board;
  const height = heightOf(board);
  const side = Math.max(columns, height) + 0.83;
  const [left, top] = [(columns - side) / 2, (height - side) / 2];
  const pathOf = (isIncluded: (cell: number) => boolean, draw: (cell: number) => string): string =>
    switchesOf(board).filter(isIncluded).map(draw).join('');
  const isIn = (state: string) => (cell: number) => cellStateOf(board, cell) === state;

  // Much of a lamp's width comes from its stroke, which rounds its corners. A hexagon needs sharper ones.
  const strokeWidth = board.rowLengths ? 0.12 : 0.33;
  const width = (board.rowLengths ? 0.86 : 0.83) - strokeWidth;
  const lamp = (cell: number): string => outlineOf(board, cell, width);
  const lowerHalf = (cell: number): string => outlineOf(board, cell, width, strokeWidth / 2);
  const pointer = (cell: number): string => {
    const { x, y } = centreOf(board, cell);
    const angle = (2 * Math.PI * (lights[cell] + 1)) / states;
    return `M${x} ${y.toFixed(2)}l${(0.28 * Math.sin(angle)).toFixed(2)} ${(-0.28 * Math.cos(angle)).toFixed(2)}`;
  };

  return (
    <svg
      viewBox={`${left} ${top} ${side} ${side}`}
      aria-hidden
      className={`rounded-[14%] bg-panel ${className}`}
      strokeWidth={strokeWidth}
      strokeLinejoin="round"
    >
      {/* A dark lamp is a faint bright one, because a browser's forced dark mode would make a dark colour look lit. */}
      <path
        d={pathOf((cell) => !isIn('lit')(cell), lamp)}
        fill="var(--violet-on-dark)"
        stroke="var(--violet-on-dark)"
        opacity={0.21}
      />
      <path
        d={pathOf(isIn('lit'), lamp) + (hasDials(board) ? '' : pathOf(isIn('half'), lowerHalf))}
        fill="var(--on-dark)"
        stroke="var(--on-dark)"
      />
      {hasDials(board) && (
        <g strokeWidth={0.15} strokeLinecap="round">
          <path d={pathOf((cell) => !isIn('lit')(cell), pointer)} stroke="var(--on-dark)" />
          <path d={pathOf(isIn('lit'), pointer)} stroke="var(--night)" className="dark-shape" />
        </g>
      )}
      {wrap && (
        <rect
          x={left + 0.22}
          y={top + 0.22}
          width={side - 0.44}
          height={side - 0.44}
          rx={side / 9}
          fill="none"
          stroke="var(--on-dark)"
          strokeWidth={0.08}
          strokeDasharray="0.25"
        />
      )}
    </svg>
  );
});

/** The mark for par on the first try. It goes beside the stars, which a replay can earn too. */
export function FirstTryMark({ size }: { size: string }): ReactElement {
  const t = useTranslator();
  return (
    <span role="img" aria-label={t('par on the first try')} className="inline-flex">
      <Icon path={BOLT} className={`${size} fill-current text-accent`} />
    </span>
  );
}

/**
 * `count` is undefined for a puzzle that has not been solved. It is 0 for one solved only with help, which gets a tick.
 */
export function Stars({ count, size }: { count: number | undefined; size: string }): ReactElement {
  const t = useTranslator();
  return (
    <span role="img" aria-label={t(describeStars(count))} className="inline-flex">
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
