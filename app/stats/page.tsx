import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Page } from '@/components/page';
import { Statistics } from './statistics';

const description = 'Here is what you have played.';

export const metadata: Metadata = { title: 'Statistics', description };

export default function StatsPage(): ReactElement {
  return (
    <Page title="Statistics" intro={description}>
      <Statistics />
    </Page>
  );
}
