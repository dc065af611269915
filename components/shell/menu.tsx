import { type ReactElement, type ReactNode, useContext, useState } from 'react';
import { Button, ButtonLink, Link } from '@/components/button';
import { Dialog } from '@/components/dialog';
import { useStore } from '@/components/hooks';
import {
  CALENDAR,
  CHART,
  DOWNLOAD,
  FLAG,
  GRID,
  HOUSE,
  LADDER,
  LEARN,
  LINK,
  MOVE,
  PENCIL,
  SLIDERS,
  SPIRAL,
  SUN,
} from '@/components/icons';
import { useTranslator } from '@/components/language';
import { manualInstaller } from '@/lib/platform/device';
import { install, installOffer } from '@/lib/platform/install';
import { msg } from '@/lib/shared/messages';
import { HOME, PAGES, TODAYS_PUZZLES } from '@/lib/shared/routes';
import { INSTALLERS, InstallSteps } from './install-steps';
import { GameListings } from './listings';
import { OpenLink } from './open-link';
import { Settings } from './settings';

const MAIN_PLACES = [
  { name: msg('Home'), to: HOME, icon: HOUSE },
  { name: msg('Twist'), to: TODAYS_PUZZLES.twist, icon: SPIRAL },
  { name: msg('Daily'), to: TODAYS_PUZZLES.classic, icon: SUN },
  { name: msg('Levels'), to: PAGES.levels, icon: FLAG },
];

const OTHER_PLACES = [
  { name: msg('Ladder'), to: PAGES.ladder, icon: LADDER },
  { name: msg('Editor and solver'), to: PAGES.editor, icon: PENCIL },
  { name: msg('Learn'), to: PAGES.learn, icon: LEARN },
  { name: msg('Free play'), to: PAGES.free, icon: SLIDERS },
  { name: msg('Calendar'), to: PAGES.daily, icon: CALENDAR },
  { name: msg('Statistics'), to: PAGES.stats, icon: CHART },
  { name: msg('All games'), to: PAGES.games, icon: GRID },
  // Translators: The page that takes a player's results and saved games to another device.
  { name: msg('Move progress'), to: PAGES.move, icon: MOVE },
];

const LIST_ITEM = {
  quiet: true,
  className: 'min-h-10 justify-start px-1 text-start text-sm/4 whitespace-normal roomy:text-base/5',
};

export function Menu({ onClose, children }: { onClose: () => void; children: ReactNode }): ReactElement {
  const t = useTranslator();
  const [page, setPage] = useState<'link' | 'steps'>();
  const games = useContext(GameListings);
  const offer = useStore(installOffer);
  const installer = manualInstaller();

  if (page === 'link') return <OpenLink onClose={onClose} />;
  if (page === 'steps' && installer) return <InstallSteps installer={installer} onClose={onClose} />;
  return (
    <Dialog title={t('Menu')} onClose={onClose}>
      <nav aria-label={t('Play', { context: 'navigation' })} className="flex flex-wrap gap-1.5">
        {MAIN_PLACES.map(({ name, ...link }) => (
          <ButtonLink
            key={link.to}
            {...link}
            look="tool"
            className="h-auto min-w-fit basis-0 gap-1 border-transparent bg-raised py-2.5 text-base *:first:size-7 *:first:text-accent roomy:py-3.5 translated:text-xs translated:roomy:text-sm"
          >
            {t(name)}
          </ButtonLink>
        ))}
      </nav>
      {children}
      <nav
        aria-label={t('More', { context: 'navigation' })}
        className="grid grid-cols-[repeat(auto-fit,minmax(max(7.5em,40%),1fr))] sideways:grid-cols-3"
      >
        {OTHER_PLACES.map(({ name, ...link }) => (
          <ButtonLink key={link.to} {...link} {...LIST_ITEM}>
            {t(name)}
          </ButtonLink>
        ))}
        <Button {...LIST_ITEM} icon={LINK} onClick={() => setPage('link')}>
          {t('Open a link')}
        </Button>
        {(offer || installer) && (
          <Button {...LIST_ITEM} icon={DOWNLOAD} onClick={offer ? install : () => setPage('steps')}>
            {offer || !installer ? t('Install') : t(INSTALLERS[installer].title)}
          </Button>
        )}
      </nav>
      <nav
        aria-label={t('Games')}
        className="flex flex-wrap justify-between gap-y-2 border-t border-line pt-3 max-[22rem]:justify-center max-[22rem]:gap-x-8"
      >
        {games.map((game) => (
          <Link
            key={game.path}
            to={game.path}
            className="flex flex-col items-center gap-1 rounded-xl text-xs font-medium"
          >
            <img src={game.picture} alt="" className="size-11 rounded-xl bg-(--night) object-cover roomy:size-14" />
            <span translate="no">{t(game.name)}</span>
          </Link>
        ))}
      </nav>
      <Settings />
    </Dialog>
  );
}
