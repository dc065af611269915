import type { ReactElement } from 'react';
import { type CatalogueEntry, Figures } from '@/components/entry';
import { furthestPerLineage } from '@/lib/shared/definition';
import { sum } from '@/lib/shared/lists';
import { bestScore, type RunScore, smashicon, type SmashiconResult } from '@/lib/smashicon/definition';
import picture from './picture.svg';

function Statistics({ results }: { results?: SmashiconResult[] }): ReactElement {
  const runs = results && furthestPerLineage(results, ({ possible }) => possible);
  const [Followers, Blocks, Stars] = (['followers', 'blocks', 'stars'] as const).map(
    (field) => runs && sum(runs.map((run) => run[field])),
  );
  return <Figures values={{ Runs: runs?.length, Best: results && bestScore(results), Followers, Blocks, Stars }} />;
}

export const smashiconEntry: CatalogueEntry<RunScore, SmashiconResult> = {
  definition: smashicon,
  picture,
  Thumbnail: () => <img src={picture.src} alt="" />,
  Statistics,
};
