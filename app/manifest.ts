import type { MetadataRoute } from 'next';
import { sitePath } from '@/lib/platform/address';
import { english } from '@/lib/shared/english';
import { SHARE_TARGET, TODAYS_PUZZLES } from '@/lib/shared/routes';
import { switches } from '@/lib/switches/definition';
import { LISTINGS } from './catalogue';
import { PAGE_COLOURS } from './page-colours';
import SCREENSHOTS from './screenshots.json';

export const dynamic = 'force-static';

export default function manifest(): MetadataRoute.Manifest {
  const icon = { src: sitePath('/icons/icon-192.png'), sizes: '192x192', type: 'image/png' };
  // Chrome for Android shows only the first three, so the two puzzles that a regular opens every day come first.
  const shortcuts = [
    { name: 'Twist', path: TODAYS_PUZZLES.twist },
    { name: 'Daily puzzle', path: TODAYS_PUZZLES.classic },
    ...LISTINGS.filter(({ path }) => path !== '/').map(({ name, path }) => ({ name: english(name), path })),
  ];
  return {
    id: sitePath('/'),
    name: 'Switches',
    short_name: 'Switches',
    description: english(switches.summary),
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
    screenshots: SCREENSHOTS.map(({ file, label, width, height, scale }) => ({
      src: sitePath(`/${file}`),
      sizes: `${width * scale}x${height * scale}`,
      type: 'image/jpeg',
      form_factor: width > height ? 'wide' : 'narrow',
      label,
    })),
    share_target: {
      ...SHARE_TARGET,
      action: sitePath(SHARE_TARGET.action),
      method: 'GET',
      enctype: 'application/x-www-form-urlencoded',
    },
    // A link opens in the app's existing window. The game that it replaces there has been saved, so nothing is lost.
    launch_handler: { client_mode: 'navigate-existing' },
    shortcuts: shortcuts.map(({ name, path }) => ({ name, url: sitePath(path), icons: [icon] })),
  };
}
