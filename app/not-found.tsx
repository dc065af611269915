import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { ErrorScreen } from '@/components/alert';
import { ButtonLink } from '@/components/button';
import { Shell } from '@/components/shell/shell';
import { HOME, PAGES, routesOf } from '@/lib/shared/routes';
import { LISTINGS } from './catalogue';
import { MendAddress } from './mend-address';

export const metadata: Metadata = { title: 'Page not found' };

export default function NotFound(): ReactElement {
  return (
    <Shell>
      <MendAddress routes={routesOf(LISTINGS)} />
      <ErrorScreen title="Page not found" text="No lights are on at this address. Your games are where you left them.">
        <ButtonLink primary to={HOME}>
          Home
        </ButtonLink>
        <ButtonLink to={PAGES.games}>All games</ButtonLink>
      </ErrorScreen>
    </Shell>
  );
}
