import type { CSSProperties, ReactElement, ReactNode } from 'react';
import type { LocalDate } from '@/lib/shared/dates';
import type { Definition, Listing, Played } from '@/lib/shared/definition';
import type { Result } from '@/lib/shared/schemas';

/** What a game puts in the catalogue. The server reads it too, so these views hold no state. */
export interface Entry<Game extends Played = Played, Outcome extends Result = Result> {
  definition: Definition<Game, Outcome>;
  picture: { src: string };
  /** A small square picture of a game as it stands. */
  Thumbnail(props: { game: Game }): ReactElement;
  /** Must be the same height before and after the results have been read. */
  Statistics(props: { results?: Outcome[]; today?: LocalDate }): ReactElement;
}

/** The attributes that give an element a game's accent. */
export const accentOf = ({ game, accent }: Listing): { 'data-accent': string; style: CSSProperties } => ({
  'data-accent': game,
  style: { '--on-light': accent.light, '--on-dark': accent.dark } as CSSProperties,
});

/** A row of `Readout`s on the statistics page. */
export function Figures({ children }: { children: ReactNode }): ReactElement {
  return (
    <dl className="grid grid-cols-3 gap-x-2 gap-y-4 sm:auto-cols-fr sm:grid-flow-col sm:grid-cols-none">{children}</dl>
  );
}

/** A thumbnail's dark square, to draw on in the game's accent. */
export function Tile({ side, children }: { side: number; children: ReactNode }): ReactElement {
  return (
    <svg
      viewBox={`0 0 ${side} ${side}`}
      aria-hidden
      className="aspect-square w-full rounded-[14%] bg-panel fill-(--on-dark)"
    >
      {children}
    </svg>
  );
}
