import type { MetadataRoute } from 'next';
import { sitePath } from '@/lib/platform/address';
import { TODAYS_PUZZLE } from '@/lib/shared/routes';
import { switches } from '@/lib/switches/definition';
import { LISTINGS } from './catalogue';
import { PAGE_COLOURS } from './page-colours';

export const dynamic = 'force-static';

export default function manifest(): MetadataRoute.Manifest {
  const icon = { src: sitePath('/icons/icon-192.png'), sizes: '192x192', type: 'image/png' };
  const shortcuts = [...LISTINGS.filter(({ path }) => path !== '/'), { name: 'Daily puzzle', path: TODAYS_PUZZLE }];
  return {
    id: sitePath('/'),
    name: 'Switches',
    short_name: 'Switches',
    description: switches.summary,
    start_url: sitePath('/'),
    scope: sitePath('/'),
    display: 'standalone',
    background_color: PAGE_COLOURS.dark,
    theme_color: PAGE_COLOURS.dark,
    categories: ['games'],
    icons: [
      icon,
      { src: sitePath('/icons/icon-512.png'), sizes: '512x512', type: 'image/png' },
      { src: sitePath('/icons/maskable-512.png'), sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
    shortcuts: shortcuts.map(({ name, path }) => ({ name, url: sitePath(path), icons: [icon] })),
  };
}
