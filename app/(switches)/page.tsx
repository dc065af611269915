import type { ReactElement } from 'react';
import { Play } from './_play/play';

export default function SwitchesPage(): ReactElement {
  return <Play />;
}
