import type { ReactElement } from 'react';
import { Thumbnail } from '@/app/(switches)/_board/pictures';
import { knownBoard } from '@/lib/switches/board-link';
import type { Goal } from '@/lib/switches/drawing';
import { type Board, filledBoard } from '@/lib/switches/rules';

/**
 * The boards that a drawing can start from. Each gives a dark board with the size and rules of its `picture`. Only the
 * classic toy also sets the goal.
 */
const STARTS: { name: string; tooltip?: string; picture: Board; goal?: Goal }[] = [
  { name: 'Classic toy', tooltip: '5×5, all off', picture: knownBoard('00000-00100-01110-00100-00000'), goal: 'off' },
  { name: '3×3', picture: knownBoard('010-111-010') },
  { name: '4×4', picture: knownBoard('0100-1110-0100-0000') },
  { name: 'Ring of eight', picture: knownBoard('111-1h1-111') },
];

export function Starts({ onStart }: { onStart: (board: Board, goal?: Goal) => void }): ReactElement {
  return (
    <div role="group" aria-label="Start from" className="editor-starts">
      {STARTS.map(({ name, tooltip, picture, goal }, index) => (
        <button
          key={index}
          type="button"
          className="tool"
          title={tooltip}
          onClick={() => onStart(filledBoard(picture, 0), goal)}
        >
          <Thumbnail board={picture} className="size-7.5 shrink-0 roomy:size-9" />
          {name}
        </button>
      ))}
    </div>
  );
}
