import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Editor } from './editor';

export const metadata: Metadata = {
  title: 'Editor and solver',
  description: 'Draw or paste any board of lights, and see its shortest solution or why it has none.',
};

export default function EditorPage(): ReactElement {
  return <Editor />;
}
