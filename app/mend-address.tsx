'use client';

import { useEffect } from 'react';
import { sitePath } from '@/lib/platform/address';
import { routeOf } from '@/lib/shared/routes';

/** Redirects a slightly wrong address, such as `/Simon/` or `/levels/).`, to the page that it plainly means. */
export function MendAddress({ routes }: { routes: string[] }): null {
  useEffect(() => {
    const route = routeOf(location.pathname.slice(sitePath('').length), routes);
    if (route && sitePath(route) !== location.pathname) location.replace(sitePath(route) + location.search);
  }, [routes]);
  return null;
}
