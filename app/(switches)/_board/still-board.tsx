import type { ReactElement } from 'react';
import { describeLight } from '@/lib/switches/describe';
import type { Board } from '@/lib/switches/rules';
import { sizeVariables } from './attributes';

/** A picture of a board, as large as the stage that it stands on. It carries no page hooks. */
export function StillBoard({ board, marks = [] }: { board: Board; marks?: readonly number[] }): ReactElement {
  return (
    <span aria-hidden className="board" style={sizeVariables(board)} data-wrap={board.wrap || undefined}>
      {board.lights.map((light, cell) => (
        <span
          key={cell}
          className="light"
          data-light={describeLight(board, light)}
          data-marked={marks.filter((mark) => mark === cell).length || undefined}
        />
      ))}
    </span>
  );
}
