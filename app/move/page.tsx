import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { metadataOf } from '@/app/metadata';
import { Page } from '@/components/page';
import { msg } from '@/lib/shared/messages';
import { Transfer } from './transfer';

const title = msg('Move progress');
const description = msg('Take your games to a new phone, another browser or the installed app.');

export const metadata: Metadata = metadataOf(title, description);

export default function MovePage(): ReactElement {
  return (
    <Page title={title} intro={description}>
      <Transfer />
    </Page>
  );
}
