import type { ReactElement } from 'react';

/**
 * A gold dot stands for the right place, and a ring for the wrong place. It holds a number, not a peg for each bulb,
 * so that nobody can read a position into an answer.
 */
export function Mark({ kind, count }: { kind: 'exact' | 'near'; count?: number }): ReactElement {
  return (
    <span className={`bulbs-${kind}`} data-count={count}>
      {count}
    </span>
  );
}
