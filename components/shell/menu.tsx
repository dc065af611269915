import { type ReactElement, type ReactNode, useContext, useState } from 'react';
import { Button, ButtonLink, Link } from '@/components/button';
import { Dialog } from '@/components/dialog';
import { accentOf } from '@/components/entry';
import { useStore } from '@/components/hooks';
import {
  CALENDAR,
  CHART,
  DOWNLOAD,
  FLAG,
  GRID,
  LADDER,
  LEARN,
  LINK,
  MOVE,
  PENCIL,
  SLIDERS,
  SPIRAL,
  SUN,
} from '@/components/icons';
import { manualInstaller } from '@/lib/platform/device';
import { install, installOffer } from '@/lib/platform/install';
import { PAGES, TODAYS_PUZZLES } from '@/lib/shared/routes';
import { INSTALLERS, InstallSteps } from './install-steps';
import { GameListings } from './listings';
import { OpenLink } from './open-link';
import { Settings } from './settings';

const ITEM = 'h-14 min-w-fit basis-0 border-transparent bg-raised px-1.5';

export function Menu({ onClose, children }: { onClose: () => void; children: ReactNode }): ReactElement {
  const [page, setPage] = useState<'link' | 'steps'>();
  const games = useContext(GameListings);
  const offer = useStore(installOffer);
  const installer = manualInstaller();

  if (page === 'link') return <OpenLink onClose={onClose} />;
  if (page === 'steps' && installer) return <InstallSteps installer={installer} onClose={onClose} />;
  return (
    <Dialog title="Menu" wide onClose={onClose}>
      {children}
      <div className="grid grid-cols-1 gap-x-5 gap-y-3 min-[34rem]:grid-cols-2">
        <div className="flex min-w-0 flex-col gap-3">
          {/* On a phone the five do not fit in one row, so the two dailies take the first. */}
          <Group name="Play" className="flex flex-wrap max-sm:*:nth-[-n+2]:basis-2/5">
            <Item name="Twist" to={TODAYS_PUZZLES.twist} icon={SPIRAL} />
            <Item name="Daily" to={TODAYS_PUZZLES.classic} icon={SUN} />
            <Item name="Levels" to={PAGES.levels} icon={FLAG} />
            <Item name="Ladder" to={PAGES.ladder} icon={LADDER} />
            <Item name="Free play" to={PAGES.free} icon={SLIDERS} />
          </Group>
          <Group name="Learn and make">
            <Item name="Learn" to={PAGES.learn} icon={LEARN} />
            <Item name="Editor and solver" to={PAGES.editor} icon={PENCIL} />
            <Button look="tool" icon={LINK} className={ITEM} onClick={() => setPage('link')}>
              Open a link
            </Button>
          </Group>
          <Group name="Your progress">
            <Item name="Calendar" to={PAGES.daily} icon={CALENDAR} />
            <Item name="Statistics" to={PAGES.stats} icon={CHART} />
            <Item name="Move progress" to={PAGES.move} icon={MOVE} />
          </Group>
          {(offer || installer) && (
            <Button primary icon={DOWNLOAD} onClick={offer ? install : () => setPage('steps')}>
              {offer || !installer ? 'Install' : INSTALLERS[installer].title}
            </Button>
          )}
        </div>
        <Group name="Games" className="grid flex-1 grid-cols-3">
          {games.map((game) => (
            <Link
              key={game.path}
              to={game.path}
              {...accentOf(game)}
              className="tool h-auto gap-1 overflow-hidden px-0 pb-1.5"
            >
              <img src={game.picture} alt="" className="h-10 w-full flex-auto bg-panel object-contain" />
              <span translate="no">{game.name}</span>
            </Link>
          ))}
          <ButtonLink to={PAGES.games} look="tool" icon={GRID} className="h-auto">
            All games
          </ButtonLink>
        </Group>
      </div>
      <Settings />
    </Dialog>
  );
}

type GroupProps = { name: string; className?: string; children: ReactNode };

function Group({ name, className = 'flex flex-wrap', children }: GroupProps): ReactElement {
  return (
    <nav aria-label={name} className="flex flex-col gap-1">
      <h3 className="eyebrow">{name}</h3>
      <div className={`gap-1.5 ${className}`}>{children}</div>
    </nav>
  );
}

type ItemProps = { name: string; to: string; icon: string };

function Item({ name, ...link }: ItemProps): ReactElement {
  return (
    <ButtonLink look="tool" className={ITEM} {...link}>
      {name}
    </ButtonLink>
  );
}
