import type { Metadata, Viewport } from 'next';
import localFont from 'next/font/local';
import type { ReactElement, ReactNode } from 'react';
import { PageLanguage } from '@/components/shell/page-language';
import { GameListingsProvider } from '@/components/shell/shell';
import { sitePath } from '@/lib/platform/address';
import { switches } from '@/lib/switches/definition';
import { LISTINGS } from './catalogue';
import { metadataOf } from './metadata';
import { PAGE_COLOURS } from './page-colours';
import './globals.css';

// With `display: 'optional'`, a page keeps the system font if this one arrives late. Swapping fonts would move the
// layout while the player is tapping it.
const outfit = localFont({
  src: '../node_modules/@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2',
  weight: '100 900',
  display: 'optional',
  variable: '--font-outfit',
  adjustFontFallback: false,
});

export const metadata: Metadata = {
  ...metadataOf(undefined, switches.summary),
  icons: { icon: sitePath('/icons/icon.svg'), apple: sitePath('/icons/apple-touch-180.png') },
  appleWebApp: { title: 'Switches' },
  twitter: { card: 'summary_large_image' },
};

export const viewport: Viewport = {
  viewportFit: 'cover',
  themeColor: Object.entries(PAGE_COLOURS).map(([scheme, color]) => ({
    media: `(prefers-color-scheme: ${scheme})`,
    color,
  })),
};

export default function RootLayout({ children }: { children: ReactNode }): ReactElement {
  return (
    // An inline script sets the theme and the language on this element before React starts.
    <html lang="en" className={outfit.variable} suppressHydrationWarning>
      <head>
        {/* This is not in `metadata`, where Next would prefix it with "localhost" if the site's address is unknown. */}
        <meta property="og:image" content={`${process.env.SITE_URL || sitePath('')}/pictures/preview.png`} />
        {/* This turns off the Dark Reader extension, which would make lit and dark lights look the same. */}
        <meta name="darkreader-lock" />
      </head>
      <body className="font-sans antialiased">
        <GameListingsProvider listings={LISTINGS}>{children}</GameListingsProvider>
        <PageLanguage />
      </body>
    </html>
  );
}
