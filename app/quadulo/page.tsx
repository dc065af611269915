import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { quadulo } from '@/lib/quadulo/definition';
import { Play } from './play';
import './blocks.css';

export const metadata: Metadata = { title: quadulo.name, description: quadulo.summary };

export default function QuaduloPage(): ReactElement {
  return <Play />;
}
