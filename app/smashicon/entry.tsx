import type { ReactElement } from 'react';
import { type Entry, Figures } from '@/components/entry';
import { Readout } from '@/components/readout';
import { furthestOfEach } from '@/lib/shared/definition';
import { sum } from '@/lib/shared/lists';
import { formatCount } from '@/lib/shared/words';
import { bestScore, type Sheet, smashicon, type SmashiconResult } from '@/lib/smashicon/definition';
import picture from './picture.svg';

function Statistics({ results }: { results?: SmashiconResult[] }): ReactElement {
  const runs = results && furthestOfEach(results, ({ possible }) => possible);
  const best = results && bestScore(results);
  const total = (field: 'followers' | 'blocks' | 'stars'): string | undefined =>
    runs && formatCount(sum(runs.map((result) => result[field])));
  return (
    <Figures>
      <Readout label="Runs" value={runs && formatCount(runs.length)} />
      <Readout label="Best" value={best === undefined ? undefined : formatCount(best)} />
      <Readout label="Followers" value={total('followers')} />
      <Readout label="Blocks" value={total('blocks')} />
      <Readout label="Stars" value={total('stars')} />
    </Figures>
  );
}

export const smashiconEntry: Entry<Sheet, SmashiconResult> = {
  definition: smashicon,
  picture,
  Thumbnail: () => <img src={picture.src} alt="" />,
  Statistics,
};
