'use client';

import { type ReactElement, useEffect, useState } from 'react';
import { useHydrated } from '@/components/hooks';
import { OpenLink, useLinkFinder } from '@/components/shell/open-link';
import { showInAddressBar, sitePath } from '@/lib/platform/address';
import { SHARE_TARGET } from '@/lib/shared/routes';

/** A share has a title, a text and a URL, and apps differ in which of them holds the link. So all three are joined. */
function sharedText(): string {
  const query = new URLSearchParams(location.search);
  return Object.values(SHARE_TARGET.params)
    .flatMap((name) => query.get(name) || [])
    .join(' ')
    .replace(/\s+/g, ' ');
}

/**
 * Opens the link that another app has shared with this one. If it cannot, it shows the Open a link dialog with the
 * reason.
 */
export function SharedLink(): ReactElement | undefined {
  const find = useLinkFinder();
  const [isClosed, setClosed] = useState(false);
  const text = useHydrated() && !isClosed ? sharedText() : '';
  const link = text ? find(text) : undefined;
  const path = link?.ok ? link.value : undefined;
  useEffect(() => {
    if (path) location.replace(sitePath(path));
  }, [path]);
  if (!link || link.ok) return undefined;
  const close = (): void => {
    showInAddressBar('');
    setClosed(true);
  };
  return <OpenLink shared={{ text, problem: link.error }} onClose={close} />;
}
