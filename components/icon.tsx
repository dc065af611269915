import { memo, type ReactElement } from 'react';

/** Draws a stroked path from `icons.ts`, or one of a game's own on the same 24×24 grid. */
export const Icon = memo(function Icon({
  path,
  className = 'size-5',
}: {
  path: string;
  className?: string;
}): ReactElement {
  return (
    <svg
      viewBox="0 0 24 24"
      aria-hidden
      className={`shrink-0 ${className}`}
      fill="none"
      stroke="currentColor"
      strokeWidth={2}
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path d={path} />
    </svg>
  );
});
