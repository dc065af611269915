import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { metadataOf } from '@/app/metadata';
import { Page } from '@/components/page';
import { msg } from '@/lib/shared/messages';
import { Daily } from './daily';
import { StreakRule } from './streak-rule';

const title = msg('Daily puzzles');
const description = msg('There are two new puzzles each day.');

export const metadata: Metadata = metadataOf(title, description);

export default function DailyPage(): ReactElement {
  return (
    <Page title={title} intro={description} rules={<StreakRule />}>
      <Daily />
    </Page>
  );
}
