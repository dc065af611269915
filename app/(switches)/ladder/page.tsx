import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { metadataOf } from '@/app/metadata';
import { PageTitle } from '@/components/shell/page-language';
import { ladder } from '@/lib/switches/ladder/definition';
import { Ladder } from './ladder';

export const metadata: Metadata = metadataOf(ladder.name, ladder.summary);

export default function LadderPage(): ReactElement {
  return (
    <>
      <PageTitle title={ladder.name} />
      <Ladder />
    </>
  );
}
