import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { ladder } from '@/lib/switches/ladder/definition';
import { Ladder } from './ladder';

export const metadata: Metadata = { title: ladder.name, description: ladder.summary };

export default function LadderPage(): ReactElement {
  return <Ladder />;
}
