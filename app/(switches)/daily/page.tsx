import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Page } from '@/components/page';
import { Daily } from './daily';

const description = 'A Twist and a Classic every day, the same for everyone.';

export const metadata: Metadata = { title: 'Daily puzzles', description };

export default function DailyPage(): ReactElement {
  return (
    <Page title="Daily puzzles" intro={description}>
      <Daily />
    </Page>
  );
}
