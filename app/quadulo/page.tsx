import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { GAMES } from '@/lib/shared/games';
import { Play } from './play';
import './blocks.css';

export const metadata: Metadata = { title: GAMES.quadulo.name, description: GAMES.quadulo.summary };

export default function QuaduloPage(): ReactElement {
  return <Play />;
}
