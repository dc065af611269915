'use client';

import type { ReactElement } from 'react';
import { ErrorScreen } from '@/components/alert';
import { Button, ButtonLink } from '@/components/button';
import { useTranslator } from '@/components/language';
import { PageTitle } from '@/components/shell/page-language';
import { HOME, PAGES } from '@/lib/shared/routes';

/** This page does not use `Shell`, because the shell may be what failed. */
export default function UnexpectedError(): ReactElement {
  const t = useTranslator();
  return (
    <main className="shell">
      <PageTitle />
      <ErrorScreen
        title={t('Something went wrong')}
        text={t('This page stopped working. Your games and results are safe.')}
      >
        <Button primary onClick={() => location.reload()}>
          {t('Reload')}
        </Button>
        <ButtonLink to={HOME}>{t('Home')}</ButtonLink>
        <ButtonLink to={PAGES.games}>{t('All games')}</ButtonLink>
      </ErrorScreen>
    </main>
  );
}
