import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Page } from '@/components/page';
import { Transfer } from './transfer';

const description = 'Take your games to a new phone, another browser or the installed app.';

export const metadata: Metadata = { title: 'Move progress', description };

export default function MovePage(): ReactElement {
  return (
    <Page title="Move progress" intro={description}>
      <Transfer />
    </Page>
  );
}
