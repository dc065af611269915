import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { GAMES } from '@/lib/shared/games';
import { Play } from './play';
import './parts.css';
import './board.css';
import './controls.css';

const { name, summary } = GAMES['light-m-up'];

export const metadata: Metadata = { title: name, description: summary };

export default function LightMUpPage(): ReactElement {
  return <Play />;
}
