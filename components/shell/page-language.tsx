'use client';

import { type ReactElement, useEffect, useLayoutEffect } from 'react';
import { useStore } from '@/components/hooks';
import { useTranslator } from '@/components/language';
import { chosenLanguage, followLanguage } from '@/lib/platform/language';
import { showLanguage } from '@/lib/platform/language-choice';
import type { Message } from '@/lib/shared/messages';
import { pageTitleOf } from '@/lib/shared/words';

/** Puts the page into the player's language, and shows its words once they have been rendered in it. */
export function PageLanguage(): null {
  const { language } = useTranslator();
  const isLoading = useStore(chosenLanguage).state === 'loading';
  useEffect(followLanguage, []);
  useLayoutEffect(() => {
    if (!isLoading) showLanguage(language, { hasWords: true });
  }, [language, isLoading]);
  return null;
}

/** Each page renders its title with this, because a title in Next's `metadata` would stay in English. */
export function PageTitle({ title }: { title?: Message }): ReactElement {
  const t = useTranslator();
  return <title>{pageTitleOf(t, title)}</title>;
}
