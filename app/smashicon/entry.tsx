import type { ReactElement } from 'react';
import { type CatalogueEntry, Figures } from '@/components/entry';
import { useTranslator } from '@/components/language';
import { furthestPerLineage } from '@/lib/shared/definition';
import { sum } from '@/lib/shared/lists';
import { bestScore, type RunScore, smashicon, type SmashiconResult } from '@/lib/smashicon/definition';
import picture from './picture.svg';

function Statistics({ results }: { results: SmashiconResult[] }): ReactElement {
  const t = useTranslator();
  const runs = furthestPerLineage(results, ({ possible }) => possible);
  const totalOf = (field: 'followers' | 'blocks' | 'stars'): number => sum(runs.map((run) => run[field]));
  const figures = [
    // Translators: A run is one game of Smashicon, along the road.
    { label: t('Runs'), value: runs.length },
    { label: t('Best'), value: bestScore(results) },
    { label: t('Followers'), value: totalOf('followers') },
    { label: t('Blocks'), value: totalOf('blocks') },
    { label: t('Stars'), value: totalOf('stars') },
  ];
  return <Figures figures={figures} />;
}

export const smashiconEntry: CatalogueEntry<RunScore, SmashiconResult> = {
  definition: smashicon,
  picture,
  Thumbnail: () => <img src={picture.src} alt="" />,
  Statistics,
};
