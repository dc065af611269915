import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Page } from '@/components/page';
import { Daily } from './daily';
import { StreakRule } from './streak-rule';

const description = 'There are two new puzzles each day.';

export const metadata: Metadata = { title: 'Daily puzzles', description };

export default function DailyPage(): ReactElement {
  return (
    <Page title="Daily puzzles" intro={description} rules={<StreakRule />}>
      <Daily />
    </Page>
  );
}
