import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { metadataOf } from '@/app/metadata';
import { PageTitle } from '@/components/shell/page-language';
import { smashicon } from '@/lib/smashicon/definition';
import { Play } from './play';
import './smashicon.css';

export const metadata: Metadata = metadataOf(smashicon.name, smashicon.summary);

export default function SmashiconPage(): ReactElement {
  return (
    <>
      <PageTitle title={smashicon.name} />
      <Play />
    </>
  );
}
