import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { metadataOf } from '@/app/metadata';
import { Page } from '@/components/page';
import { msg } from '@/lib/shared/messages';
import { Statistics } from './statistics';

const title = msg('Statistics');
const description = msg('Here is what you have played.');

export const metadata: Metadata = metadataOf(title, description);

export default function StatsPage(): ReactElement {
  return (
    <Page title={title} intro={description}>
      <Statistics />
    </Page>
  );
}
