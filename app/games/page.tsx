import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { LISTINGS } from '@/app/catalogue';
import { metadataOf } from '@/app/metadata';
import { Link } from '@/components/button';
import { accentOf } from '@/components/entry';
import { Words } from '@/components/language';
import { Page } from '@/components/page';
import { msg } from '@/lib/shared/messages';
import { SharedLink } from './shared-link';

const title = msg('Games');
const description = msg('You can play them all offline.');

export const metadata: Metadata = metadataOf(title, description);

export default function GamesPage(): ReactElement {
  return (
    <Page title={title} intro={description}>
      <ul className="grid gap-2 sm:grid-cols-6 roomy:gap-3 sm:roomy:gap-4">
        {LISTINGS.map((game, index) => (
          <li key={game.path} {...accentOf(game)} className={`grid ${index < 2 ? 'sm:col-span-3' : 'sm:col-span-2'}`}>
            <Link to={game.path} className="card flex overflow-hidden hover:border-accent sm:flex-col">
              <img
                src={game.picture}
                alt=""
                width={320}
                height={200}
                className="w-2/5 shrink-0 bg-(--night) object-contain sm:w-full"
              />
              <div className="self-center px-3 py-2 sm:self-start sm:p-4">
                <h2 translate="no" className="text-lg/6 font-bold text-accent">
                  <Words message={game.name} />
                </h2>
                <p className="text-sm/4.5 text-muted">
                  <Words message={game.summary} />
                </p>
              </div>
            </Link>
          </li>
        ))}
      </ul>
      <SharedLink />
    </Page>
  );
}
