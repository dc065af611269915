import type { CSSProperties, ReactElement, ReactNode } from 'react';
import type { LocalDate } from '@/lib/shared/dates';
import type { BaseGame, Definition, Listing } from '@/lib/shared/definition';
import type { Result } from '@/lib/shared/schemas';
import { formatCount, plural } from '@/lib/shared/words';
import { Readout } from './game-layout';

/** What a game puts in the catalogue. The server reads it too, so these views hold no state. */
export interface CatalogueEntry<Game extends BaseGame = BaseGame, Outcome extends Result = Result> {
  definition: Definition<Game, Outcome>;
  /** Absent for a mode of another game, which has saves and statistics of its own but is not listed as a game. */
  picture?: { src: string };
  /** A mode with no page of its own to link to, which Statistics leaves out until it has been played. */
  sharesPage?: boolean;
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

interface FiguresProps {
  /** By label. Undefined while a figure is unknown. */
  values: Record<string, number | undefined>;
  /** The labels of those that are page hooks, which hold a bare number. */
  hooks?: string[];
}

export function Figures({ values, hooks = [] }: FiguresProps): ReactElement {
  return (
    <dl className="grid grid-cols-3 gap-x-2 gap-y-4 sm:auto-cols-fr sm:grid-flow-col sm:grid-cols-none">
      {Object.entries(values).map(([label, value]) => {
        const name = hooks.includes(label) ? label.toLowerCase() : undefined;
        return <Readout key={label} label={label} name={name} value={name ? value : value && formatCount(value)} />;
      })}
    </dl>
  );
}

type BarsProps = { title: string; bars: { label: string; name?: string; count: number }[] };

/** How many wins fall under each label. A screen reader hears a bar's `name` in place of its label. */
export function Bars({ title, bars }: BarsProps): ReactElement {
  const most = Math.max(1, ...bars.map(({ count }) => count));
  return (
    <figure>
      <figcaption className="eyebrow mb-2">{title}</figcaption>
      <div className="grid auto-cols-fr grid-flow-col gap-1 text-center text-xs font-semibold tabular-nums">
        {bars.map(({ label, name = label, count }) => (
          <div key={label} role="img" aria-label={`${name}: ${plural(count, 'win')}`}>
            <div className="h-4">{count || ''}</div>
            <div className="h-12 overflow-hidden rounded-md bg-raised">
              <div
                className="h-full origin-bottom bg-accent forced-colors:bg-[CanvasText]"
                style={{ scale: `1 ${count / most}` }}
              />
            </div>
            <div className="mt-1 text-muted">{label}</div>
          </div>
        ))}
      </div>
    </figure>
  );
}

/** A thumbnail's dark square, to draw on in the game's accent. */
export function ThumbnailFrame({ side, children }: { side: number; children: ReactNode }): ReactElement {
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
