'use client';

import type { ReactElement } from 'react';
import { ErrorScreen } from '@/components/alert';
import { Button, ButtonLink } from '@/components/button';
import { HOME, PAGES } from '@/lib/shared/routes';

/** This page does not use `Shell`, because the shell may be what failed. */
export default function UnexpectedError(): ReactElement {
  return (
    <main className="shell">
      <ErrorScreen title="Something went wrong" text="This page stopped working. Your games and results are safe.">
        <Button primary onClick={() => location.reload()}>
          Reload
        </Button>
        <ButtonLink to={HOME}>Home</ButtonLink>
        <ButtonLink to={PAGES.games}>All games</ButtonLink>
      </ErrorScreen>
    </main>
  );
}
