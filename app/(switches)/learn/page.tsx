import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Learn } from './learn';

export const metadata: Metadata = {
  title: 'Learn',
  description: 'Five short lessons take you from the first press to par.',
};

export default function LearnPage(): ReactElement {
  return <Learn />;
}
