import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { metadataOf } from '@/app/metadata';
import { msg } from '@/lib/shared/messages';
import { Editor } from './editor';

const title = msg('Editor and solver');
const description = msg(
  'Solve any switch puzzle: lights, turning cubes, arrows or wires. See its shortest solution, or why it has none.',
);

export const metadata: Metadata = metadataOf(title, description);

export default function EditorPage(): ReactElement {
  return <Editor />;
}
