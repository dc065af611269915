import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Page } from '@/components/page';
import { bandsOf } from '@/lib/switches/generator';
import { PLAIN } from '@/lib/switches/rules';
import { FreePlay } from './free-play';

const description = 'Choose the size and the rules.';

export const metadata: Metadata = { title: 'Free play', description };

export default function FreePlayPage(): ReactElement {
  return (
    <Page title="Free play" intro={description}>
      <FreePlay plainBands={bandsOf(PLAIN)} />
    </Page>
  );
}
