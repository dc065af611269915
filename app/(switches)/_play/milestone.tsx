import { type CSSProperties, type ReactElement, useEffect } from 'react';
import { playFanfare } from '@/app/(switches)/_board/sounds';
import { range } from '@/lib/shared/lists';

/** The end of a chapter, or a round number of days. The board turns gold, and sparks rise behind it. */
export function Milestone({ text }: { text: string }): ReactElement {
  useEffect(playFanfare, []);
  return (
    <b role="status" className="milestone">
      {text}
      <span aria-hidden className="sparks">
        {range(44).map((spark) => (
          // Scattered without a random source, so that every render agrees.
          <i key={spark} style={{ left: `${(spark * 37) % 100}%`, '--lag': (spark ** 3 % 47) / 4 } as CSSProperties} />
        ))}
      </span>
    </b>
  );
}
