import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { metadataOf } from '@/app/metadata';
import { PageTitle } from '@/components/shell/page-language';
import { msg } from '@/lib/shared/messages';
import { Learn } from './learn';

const title = msg('Learn');
const description = msg('Five short lessons take you from the first press to par.');

export const metadata: Metadata = metadataOf(title, description);

export default function LearnPage(): ReactElement {
  return (
    <>
      <PageTitle title={title} />
      <Learn />
    </>
  );
}
