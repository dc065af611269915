import type { ReactElement } from 'react';
import { Thumbnail } from '@/app/(switches)/_board/pictures';
import { type CatalogueEntry, Figures } from '@/components/entry';
import { useTranslator } from '@/components/language';
import { furthestPerLineage } from '@/lib/shared/definition';
import { sum } from '@/lib/shared/lists';
import { bestClimb, ladder, type LadderResult } from '@/lib/switches/ladder/definition';
import type { Climb } from '@/lib/switches/ladder/game';

function Statistics({ results }: { results: LadderResult[] }): ReactElement {
  const t = useTranslator();
  const ladders = furthestPerLineage(results, ({ cleared }) => cleared);
  const figures = [
    // Translators: How many games of Ladder the player has finished.
    { label: t('Ladders'), value: results.filter(({ unfinished }) => !unfinished).length },
    { label: t('Best'), value: bestClimb(results) },
    { label: t('Boards'), value: sum(ladders.map(({ cleared }) => cleared)) },
  ];
  return <Figures figures={figures} />;
}

export const ladderEntry: CatalogueEntry<Climb, LadderResult> = {
  definition: ladder,
  Thumbnail: ({ game }) => <Thumbnail board={game.position.board} className="aspect-square w-full" />,
  Statistics,
};
