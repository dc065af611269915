import type { Metadata, Viewport } from 'next';
import localFont from 'next/font/local';
import type { ReactElement, ReactNode } from 'react';
import { GameListingsProvider } from '@/components/shell/shell';
import { sitePath } from '@/lib/platform/address';
import { switches } from '@/lib/switches/definition';
import { LISTINGS } from './catalogue';
import { PAGE_COLOURS } from './page-colours';
import './globals.css';

// `optional`: on a slow first visit the system's face stays, so that nothing shifts under a finger.
const outfit = localFont({
  src: '../node_modules/@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2',
  weight: '100 900',
  display: 'optional',
  variable: '--font-outfit',
  adjustFontFallback: false,
});

export const metadata: Metadata = {
  title: { default: 'Switches', template: '%s · Switches' },
  description: switches.summary,
  icons: { icon: sitePath('/icons/icon.svg'), apple: sitePath('/icons/apple-touch-180.png') },
  appleWebApp: { title: 'Switches' },
  openGraph: { type: 'website', siteName: 'Switches' },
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
    // The chosen theme is set on it before React starts.
    <html lang="en" className={outfit.variable} suppressHydrationWarning>
      <head>
        {/* Not in `metadata`, which would put "localhost" before it when the site's address is unknown. */}
        <meta property="og:image" content={`${process.env.SITE_URL || sitePath('')}/pictures/preview.png`} />
        {/* Dark Reader would make lit and dark alike, and there is a dark theme. */}
        <meta name="darkreader-lock" />
      </head>
      <body className="font-sans antialiased">
        <GameListingsProvider listings={LISTINGS}>{children}</GameListingsProvider>
      </body>
    </html>
  );
}
