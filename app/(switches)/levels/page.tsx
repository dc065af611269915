import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { metadataOf } from '@/app/metadata';
import { Page } from '@/components/page';
import { msg } from '@/lib/shared/messages';
import { LEVELS } from '@/lib/switches/levels';
import { levelPuzzle } from '@/lib/switches/puzzle';
import { requirePar } from '@/lib/switches/solver';
import { Chapters } from './chapters';

const title = msg('Levels');
const description = msg('You can play all {count, number} in any order.', { count: LEVELS.length });

export const metadata: Metadata = metadataOf(title, description);

export default function LevelsPage(): ReactElement {
  return (
    <Page title={title} intro={description}>
      <Chapters pars={LEVELS.map((_, index) => requirePar(levelPuzzle(index + 1).start))} />
    </Page>
  );
}
