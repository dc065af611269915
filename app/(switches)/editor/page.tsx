import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Editor } from './editor';

export const metadata: Metadata = {
  title: 'Editor and solver',
  description:
    'Solve any switch puzzle: lights, turning cubes, arrows or wires. See its shortest solution, or why it has none.',
};

export default function EditorPage(): ReactElement {
  return <Editor />;
}
