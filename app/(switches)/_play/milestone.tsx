import { type CSSProperties, type ReactElement, useEffect } from 'react';
import { playFanfare } from '@/app/(switches)/_board/sounds';
import { range } from '@/lib/shared/lists';

/**
 * Celebrates the end of a chapter, or a streak of a round number of days. The styles also turn the board gold for it.
 */
export function Milestone({ text }: { text: string }): ReactElement {
  useEffect(playFanfare, []);
  return (
    <b role="status" className="milestone">
      {text}
      <span aria-hidden className="sparks">
        {range(44).map((spark) => (
          // The arithmetic only has to look random. Real random numbers would move the sparks at every render.
          <i key={spark} style={{ left: `${(spark * 37) % 100}%`, '--lag': (spark ** 3 % 47) / 4 } as CSSProperties} />
        ))}
      </span>
    </b>
  );
}
