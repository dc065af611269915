import type { ReactElement } from 'react';
import { range } from '@/lib/shared/lists';

/** The five lights that one press changes. */
export function Logo(): ReactElement {
  return (
    <svg viewBox="0 0 26 26" aria-hidden className="size-6.5 fill-accent">
      {range(9).map((cell) => (
        <rect
          key={cell}
          x={(cell % 3) * 9}
          y={Math.floor(cell / 3) * 9}
          width={8}
          height={8}
          rx={2.4}
          opacity={cell % 2 === 1 || cell === 4 ? 1 : 0.22}
        />
      ))}
    </svg>
  );
}
