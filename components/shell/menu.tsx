import { type ReactElement, type ReactNode, useContext, useState } from 'react';
import { Button, ButtonLink, Link } from '@/components/button';
import { Dialog } from '@/components/dialog';
import { accentOf } from '@/components/entry';
import { useStore } from '@/components/hooks';
import { CALENDAR, CHART, DOWNLOAD, FLAG, LADDER, SLIDERS } from '@/components/icons';
import { manualInstaller } from '@/lib/platform/device';
import { install, installOffer } from '@/lib/platform/install';
import { PAGES, TODAYS_PUZZLE } from '@/lib/shared/routes';
import { INSTALLERS, InstallSteps } from './install-steps';
import { GameListings } from './listings';
import { OpenLink } from './open-link';
import { Settings } from './settings';

const GRID = 'M4.5 4.5h5.5V10H4.5zM14 4.5h5.5V10H14zM4.5 14H10v5.5H4.5zM14 14h5.5v5.5H14z';
const LEARN = 'M12 7Q8 4 3.5 5.5v12.5Q8 16.5 12 19.5 16 16.5 20.5 18V5.5Q16 4 12 7v12.5';
const LINK = 'M9.5 7.5H7a4.5 4.5 0 0 0 0 9h2.5M14.5 7.5H17a4.5 4.5 0 0 1 0 9h-2.5M8.5 12h7';
const MOVE = 'M4.5 8h14M15 4.5 18.5 8 15 11.5M19.5 16h-14M9 12.5 5.5 16 9 19.5';
const PENCIL = 'm4.5 19.5 1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5';
const SUN =
  'M12 8.5a3.5 3.5 0 1 0 .01 0M12 3v2M12 19v2M3 12h2M19 12h2M5.6 5.6 7 7M17 17l1.4 1.4M5.6 18.4 7 17M17 7l1.4-1.4';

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
          <Group name="Play">
            <Item name="Daily" to={TODAYS_PUZZLE} icon={SUN} />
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
