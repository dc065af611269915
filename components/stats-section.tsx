import type { ReactElement, ReactNode } from 'react';
import { type GameId, GAMES } from '@/lib/shared/games';
import { Link } from './button';

interface StatsSectionProps {
  game: GameId;
  /** `Readout`s. */
  figures: ReactNode;
  children?: ReactNode;
}

/** One game's card on the statistics page. It must be the same height before and after its results are read. */
export function StatsSection({ game, figures, children }: StatsSectionProps): ReactElement {
  return (
    <section data-accent={game} className="card flex flex-col gap-4 p-4">
      <h2 className="text-xl font-bold text-accent">
        <Link to={GAMES[game].path}>{GAMES[game].name}</Link>
      </h2>
      <dl className="grid grid-cols-3 gap-x-2 gap-y-4 sm:auto-cols-fr sm:grid-flow-col sm:grid-cols-none">{figures}</dl>
      {children}
    </section>
  );
}
