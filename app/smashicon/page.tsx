import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { GAMES } from '@/lib/shared/games';
import { Play } from './play';
import './smashicon.css';

export const metadata: Metadata = { title: GAMES.smashicon.name, description: GAMES.smashicon.summary };

export default function SmashiconPage(): ReactElement {
  return <Play />;
}
