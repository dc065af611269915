import type { Metadata } from 'next';
import localFont from 'next/font/local';
import type { ReactElement } from 'react';
import { metadataOf } from '@/app/metadata';
import { PageTitle } from '@/components/shell/page-language';
import { simon } from '@/lib/simon/definition';
import { Play } from './play';
import './toy.css';
import './console.css';

// The display is blank until the page's script runs, so waiting for this font neither hides nor shifts any text.
const arcade = localFont({
  // The WOFF file is half the size of the package's WOFF2, which includes hinting.
  src: '../../node_modules/@fontsource/press-start-2p/files/press-start-2p-latin-400-normal.woff',
  display: 'block',
  variable: '--font-arcade',
  adjustFontFallback: false,
});

export const metadata: Metadata = metadataOf(simon.name, simon.summary);

export default function SimonPage(): ReactElement {
  return (
    <div className={arcade.variable}>
      <PageTitle title={simon.name} />
      <Play />
    </div>
  );
}
