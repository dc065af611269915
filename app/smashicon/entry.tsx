import type { ReactElement } from 'react';
import { type CatalogueEntry, Figures } from '@/components/entry';
import { furthestPerLineage } from '@/lib/shared/definition';
import { sum } from '@/lib/shared/lists';
import { bestScore, type RunScore, smashicon, type SmashiconResult } from '@/lib/smashicon/definition';
import picture from './picture.svg';

function Statistics({ results }: { results: SmashiconResult[] }): ReactElement {
  const runs = furthestPerLineage(results, ({ possible }) => possible);
  const totalOf = (field: 'followers' | 'blocks' | 'stars'): number => sum(runs.map((run) => run[field]));
  const figures = [
    { label: 'Runs', value: runs.length },
    { label: 'Best', value: bestScore(results) },
    { label: 'Followers', value: totalOf('followers') },
    { label: 'Blocks', value: totalOf('blocks') },
    { label: 'Stars', value: totalOf('stars') },
  ];
  return <Figures figures={figures} />;
}

export const smashiconEntry: CatalogueEntry<RunScore, SmashiconResult> = {
  definition: smashicon,
  picture,
  Thumbnail: () => <img src={picture.src} alt="" />,
  Statistics,
};
