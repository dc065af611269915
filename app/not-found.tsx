import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { ErrorScreen } from '@/components/alert';
import { ButtonLink } from '@/components/button';
import { Words } from '@/components/language';
import { PageTitle } from '@/components/shell/page-language';
import { Shell } from '@/components/shell/shell';
import { msg } from '@/lib/shared/messages';
import { HOME, PAGES, routesOf } from '@/lib/shared/routes';
import { switches } from '@/lib/switches/definition';
import { LISTINGS } from './catalogue';
import { MendAddress } from './mend-address';
import { metadataOf } from './metadata';

const title = msg('Page not found');

export const metadata: Metadata = metadataOf(title, switches.summary);

export default function NotFound(): ReactElement {
  return (
    <Shell>
      <PageTitle title={title} />
      <MendAddress routes={routesOf(LISTINGS)} />
      <ErrorScreen
        title={<Words message={title} />}
        text={<Words message={msg('No lights are on at this address. Your games are where you left them.')} />}
      >
        <ButtonLink primary to={HOME}>
          <Words message={msg('Home')} />
        </ButtonLink>
        <ButtonLink to={PAGES.games}>
          <Words message={msg('All games')} />
        </ButtonLink>
      </ErrorScreen>
    </Shell>
  );
}
