import type { CSSProperties, ReactElement, ReactNode } from 'react';
import type { LocalDate } from '@/lib/shared/dates';
import type { BaseGame, Definition, Listing } from '@/lib/shared/definition';
import type { Result } from '@/lib/shared/schemas';
import { describeCount } from '@/lib/shared/words';
import { Readout } from './game-layout';
import { useTranslator } from './language';

/**
 * What a game adds to `app/catalogue.ts`, so that the menu, home and Statistics can show it. Server components import
 * the catalogue too, so the views here must use no hook but `useTranslator`.
 */
export interface CatalogueEntry<Game extends BaseGame = BaseGame, Outcome extends Result = Result> {
  definition: Definition<Game, Outcome>;
  /**
   * The picture for lists of games. A mode of another game, such as Ladder, has none, and is left out of those lists.
   */
  picture?: { src: string };
  /** True for a mode that has no page of its own. Statistics does not suggest such a mode. */
  sharesPage?: boolean;
  /** A small square picture of a game as it stands. */
  Thumbnail(props: { game: Game }): ReactElement;
  /** It is shown only once the game has a result. */
  Statistics(props: { results: Outcome[]; today?: LocalDate }): ReactElement;
}

/** The attributes that give an element, and all inside it, a game's accent colour. */
export const accentOf = ({ game, accent }: Listing): { 'data-accent': string; style: CSSProperties } => ({
  'data-accent': game,
  style: { '--on-light': accent.light, '--on-dark': accent.dark } as CSSProperties,
});

export interface Figure {
  label: string;
  /** Undefined while it is unknown. */
  value: number | undefined;
  /** The name of the figure's `data-readout` page hook, if it has one. */
  hook?: string;
}

export function Figures({ figures }: { figures: Figure[] }): ReactElement {
  const t = useTranslator();
  return (
    <dl className="grid grid-cols-3 gap-x-2 gap-y-4 sm:auto-cols-fr sm:grid-flow-col sm:grid-cols-none">
      {figures.map(({ label, value, hook }, index) => {
        // A page hook promises a bare number, so its value gets no thousands separator.
        const shown = hook || value === undefined ? value : t(describeCount(value));
        return <Readout key={index} label={label} hook={hook} value={shown} />;
      })}
    </dl>
  );
}

type BarsProps = { title: string; bars: { label: string; name?: string; count: number }[] };

/** A bar chart of how many wins fall under each label. A screen reader says a bar's `name`, if it has one, instead. */
export function Bars({ title, bars }: BarsProps): ReactElement {
  const t = useTranslator();
  const columns = bars.map(({ label, name = label, count }) => ({
    label,
    value: count,
    figure: count ? String(count) : '',
    // Translators: One bar of a chart, for a screen reader. The name is the bar's label.
    description: t('{name}: {count, plural, one {# win} other {# wins}}', { name, count }),
  }));
  return <BarChart title={title} columns={columns} />;
}

export interface Column {
  label: string;
  value: number;
  /** What is written above the bar. */
  figure: string;
  /** What a screen reader says for the whole column. One that is only a placeholder has none. */
  description?: string;
}

export function BarChart({ title, columns }: { title: string; columns: Column[] }): ReactElement {
  const most = Math.max(1, ...columns.map(({ value }) => value));
  return (
    <figure>
      <figcaption className="eyebrow mb-2">{title}</figcaption>
      <div className="grid auto-cols-fr grid-flow-col gap-1 text-center text-xs font-semibold tabular-nums">
        {columns.map(({ label, value, figure, description }, index) => (
          <div key={index} role="img" aria-label={description} aria-hidden={!description || undefined}>
            <div dir="auto" className="h-4">
              {figure}
            </div>
            <div className="h-12 overflow-hidden rounded-md bg-raised">
              <div
                className="h-full origin-bottom bg-accent forced-colors:bg-[CanvasText]"
                style={{ scale: `1 ${value / most}` }}
              />
            </div>
            <div dir="auto" className="mt-1 min-h-4 text-muted">
              {label}
            </div>
          </div>
        ))}
      </div>
    </figure>
  );
}

/** The dark square behind a thumbnail. Its children are SVG shapes, which are filled with the game's accent colour. */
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
