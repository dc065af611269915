import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { lightMUp } from '@/lib/light-m-up/definition';
import { Play } from './play';
import './parts.css';
import './board.css';
import './header.css';
import './controls.css';

export const metadata: Metadata = { title: lightMUp.name, description: lightMUp.summary };

export default function LightMUpPage(): ReactElement {
  return <Play />;
}
