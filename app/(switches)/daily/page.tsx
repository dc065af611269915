import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Page } from '@/components/page';
import { Daily } from './daily';

const description = 'The same for everyone: gentle on Monday, hard on Sunday.';

export const metadata: Metadata = { title: 'Daily puzzles', description };

export default function DailyPage(): ReactElement {
  return (
    <Page title="Daily puzzles" intro={description}>
      <Daily />
    </Page>
  );
}
