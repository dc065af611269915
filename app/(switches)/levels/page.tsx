import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Page } from '@/components/page';
import { LEVELS } from '@/lib/switches/levels';
import { levelPuzzle } from '@/lib/switches/puzzle';
import { requirePar } from '@/lib/switches/solver';
import { Chapters } from './chapters';

const description = `You can play all ${LEVELS.length} in any order.`;

export const metadata: Metadata = { title: 'Levels', description };

export default function LevelsPage(): ReactElement {
  return (
    <Page title="Levels" intro={description}>
      <Chapters pars={LEVELS.map((_, index) => requirePar(levelPuzzle(index + 1).start))} />
    </Page>
  );
}
