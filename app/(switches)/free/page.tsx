import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { metadataOf } from '@/app/metadata';
import { Page } from '@/components/page';
import { msg } from '@/lib/shared/messages';
import { bandsOf } from '@/lib/switches/generator';
import { PLAIN } from '@/lib/switches/rules';
import { FreePlay } from './free-play';

const title = msg('Free play');
const description = msg('Choose the size and the rules.');

export const metadata: Metadata = metadataOf(title, description);

export default function FreePlayPage(): ReactElement {
  return (
    <Page title={title} intro={description}>
      <FreePlay plainBands={bandsOf(PLAIN)} />
    </Page>
  );
}
