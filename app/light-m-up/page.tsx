import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { metadataOf } from '@/app/metadata';
import { PageTitle } from '@/components/shell/page-language';
import { lightMUp } from '@/lib/light-m-up/definition';
import { Play } from './play';
import './parts.css';
import './board.css';
import './header.css';
import './controls.css';

export const metadata: Metadata = metadataOf(lightMUp.name, lightMUp.summary);

export default function LightMUpPage(): ReactElement {
  return (
    <>
      <PageTitle title={lightMUp.name} />
      <Play />
    </>
  );
}
