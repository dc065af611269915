import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { metadataOf } from '@/app/metadata';
import { PageTitle } from '@/components/shell/page-language';
import { quadulo } from '@/lib/quadulo/definition';
import { Play } from './play';
import './blocks.css';

export const metadata: Metadata = metadataOf(quadulo.name, quadulo.summary);

export default function QuaduloPage(): ReactElement {
  return (
    <>
      <PageTitle title={quadulo.name} />
      <Play />
    </>
  );
}
