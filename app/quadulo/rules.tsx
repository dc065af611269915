import type { ReactElement } from 'react';
import { KeyList } from '@/components/keys';
import { openingOf } from '@/lib/quadulo/game';
import { pick } from '@/lib/quadulo/rules';
import { KEYS, StillBoard } from './board';

const EXAMPLE = openingOf([1, 0, 0, 1, 0, 1, 1, 0, 1, 1, 0, 0, 0, 0, 1, 1]);
const EXAMPLE_PICK = 5;

export function Rules(): ReactElement {
  return (
    <>
      <p>
        Pick a <b>1</b>, then a <b>2</b>, a <b>3</b>, a <b>4</b> and a 1 again, for as long as you can. Each pick adds
        its number to its whole row and column.
      </p>
      <div className="grid h-32 grid-cols-[1fr_auto_1fr] items-center gap-1 roomy:h-36">
        <div className="[container-type:size] grid h-full place-items-center">
          <StillBoard position={EXAMPLE} tags={{ [EXAMPLE_PICK]: '' }} />
        </div>
        <span aria-hidden className="font-bold text-muted">
          +1
        </span>
        <div className="[container-type:size] grid h-full place-items-center">
          <StillBoard position={pick(EXAMPLE, EXAMPLE_PICK)} />
        </div>
      </div>
      <ul className="flex list-disc flex-col gap-1 pl-5">
        <li>A picked block turns grey, and is unavailable until you next pick a 1.</li>
        <li>
          A sum above the <b>limit</b> has the limit taken off: with a limit of 5, 4 + 3 makes 2. Purple blocks, 5 to 9,
          can never be picked.
        </li>
        <li>Every 16 blocks the level rises, and so does the limit, up to 9.</li>
        <li>The game is over when no available block holds the number you need.</li>
      </ul>
      <p>
        Point at a block, or hold a finger on it, to preview the move. Hint and Undo are free, but a helped game sets no
        high score.
      </p>
      <KeyList keys={KEYS} />
    </>
  );
}
