import type { ReactElement } from 'react';
import { Thumbnail } from '@/app/(switches)/_board/pictures';
import { type CatalogueEntry, Figures } from '@/components/entry';
import { furthestPerLineage } from '@/lib/shared/definition';
import { sum } from '@/lib/shared/lists';
import { bestClimb, ladder, type LadderResult } from '@/lib/switches/ladder/definition';
import type { Climb } from '@/lib/switches/ladder/game';

function Statistics({ results }: { results?: LadderResult[] }): ReactElement {
  const values = {
    Ladders: results?.filter(({ unfinished }) => !unfinished).length,
    Best: results && bestClimb(results),
    Boards: results && sum(furthestPerLineage(results, ({ cleared }) => cleared).map(({ cleared }) => cleared)),
  };
  return <Figures values={values} />;
}

export const ladderEntry: CatalogueEntry<Climb, LadderResult> = {
  definition: ladder,
  Thumbnail: ({ game }) => <Thumbnail board={game.position.board} className="aspect-square w-full" />,
  Statistics,
};
