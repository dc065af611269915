import type { ReactElement, ReactNode } from 'react';
import { KeyList } from '@/components/key-list';
import { firstPositionOf } from '@/lib/quadulo/game';
import { CELLS, CYCLE, sharesRowOrColumn } from '@/lib/quadulo/rules';
import { Block, KEYS, StillBoard } from './board';

const EXAMPLE = firstPositionOf([1, 0, 0, 1, 0, 1, 1, 0, 1, 1, 0, 0, 0, 0, 1, 1]);
const EXAMPLE_PICK = 5;
const CROSS = Object.fromEntries(
  CELLS.filter((cell) => sharesRowOrColumn(cell, EXAMPLE_PICK)).map((cell) => [cell, '+1']),
);

export function Rules(): ReactElement {
  return (
    <>
      <Step text="Pick 1, 2, 3, 4 and round again, until the number you need runs out.">
        {CYCLE.map((number) => (
          <Block key={number} number={number} />
        ))}
      </Step>
      <Step text="A pick adds its number to its row and column. It turns grey, and rests until your next 1.">
        <div className="[container-type:size] grid size-32 place-items-center">
          <StillBoard position={EXAMPLE} tags={{ [EXAMPLE_PICK]: '' }} sums={CROSS} />
        </div>
      </Step>
      <Step text="A sum past the limit has the limit taken off. Here it is 5.">
        <Block number={4} />
        <span>+3 −5</span>
        <Block number={2} />
      </Step>
      <p className="text-sm text-muted">
        Purple blocks cannot be picked. The limit rises every 16 picks, up to 9. Point at a block, or hold a finger on
        it, to see what it would do.
      </p>
      <KeyList bindings={KEYS} />
    </>
  );
}

function Step({ text, children }: { text: string; children: ReactNode }): ReactElement {
  return (
    <figure className="flex items-center gap-3">
      <div aria-hidden className="quad-picture">
        {children}
      </div>
      <figcaption className="text-sm roomy:text-base">{text}</figcaption>
    </figure>
  );
}
