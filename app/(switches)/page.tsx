import type { ReactElement } from 'react';
import { PageTitle } from '@/components/shell/page-language';
import { Play } from './_play/play';

export default function SwitchesPage(): ReactElement {
  return (
    <>
      <PageTitle />
      <Play />
    </>
  );
}
