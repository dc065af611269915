import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Link } from '@/components/button';
import { Page } from '@/components/page';
import { sitePath } from '@/lib/platform/address';
import { GAME_IDS, GAMES } from '@/lib/shared/games';

const description = 'Five games, all playable offline.';

export const metadata: Metadata = { title: 'Games', description };

export default function GamesPage(): ReactElement {
  return (
    <Page title="Games" intro={description}>
      <ul className="grid gap-2 sm:grid-cols-6 roomy:gap-3 sm:roomy:gap-4">
        {GAME_IDS.map((id, index) => (
          <li key={id} data-accent={id} className={`grid ${index < 2 ? 'sm:col-span-3' : 'sm:col-span-2'}`}>
            <Link to={GAMES[id].path} className="card flex overflow-hidden hover:border-accent sm:flex-col">
              <img
                src={sitePath(`/pictures/${id}.svg`)}
                alt=""
                width={320}
                height={200}
                className="w-2/5 shrink-0 bg-(--night) object-contain sm:w-full"
              />
              <div className="self-center px-3 py-2 sm:self-start sm:p-4">
                <h2 className="text-lg/6 font-bold text-accent">{GAMES[id].name}</h2>
                <p className="text-sm/4.5 text-muted">{GAMES[id].summary}</p>
              </div>
            </Link>
          </li>
        ))}
      </ul>
    </Page>
  );
}
