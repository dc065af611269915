import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { smashicon } from '@/lib/smashicon/definition';
import { Play } from './play';
import './smashicon.css';

export const metadata: Metadata = { title: smashicon.name, description: smashicon.summary };

export default function SmashiconPage(): ReactElement {
  return <Play />;
}
