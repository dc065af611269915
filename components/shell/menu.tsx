import { createContext, type ReactElement, type ReactNode, useContext, useState } from 'react';
import { Alert } from '@/components/alert';
import { Button, ButtonLink, Link } from '@/components/button';
import { Dialog } from '@/components/dialog';
import { accentOf } from '@/components/entry';
import { ExportButton } from '@/components/export-button';
import { Toggle } from '@/components/fields';
import { useStore } from '@/components/hooks';
import { CALENDAR, CHART, DOWNLOAD, FLAG, GRID, LEARN, LINK, PENCIL, SLIDERS, SUN } from '@/components/icons';
import { sitePath } from '@/lib/platform/address';
import { install, installOffer, needsHomeScreenSteps } from '@/lib/platform/install';
import { letterKeysOn, soundOn } from '@/lib/platform/preferences';
import type { Listing } from '@/lib/shared/definition';
import { PAGES, parsePastedLink, routesOf } from '@/lib/shared/routes';

export type Listings = readonly (Listing & { picture: string })[];

export const GameListings = createContext<Listings>([]);

const MODES = [
  { name: 'Daily', to: '/?daily=today', icon: SUN },
  { name: 'Levels', to: PAGES.levels, icon: FLAG },
  { name: 'Free play', to: PAGES.free, icon: SLIDERS },
  { name: 'Calendar', to: PAGES.daily, icon: CALENDAR },
  { name: 'Learn', to: PAGES.learn, icon: LEARN },
  { name: 'Editor', to: PAGES.editor, icon: PENCIL },
];

export function Menu({ onClose, children }: { onClose: () => void; children: ReactNode }): ReactElement {
  const [page, setPage] = useState<'link' | 'steps'>();
  const games = useContext(GameListings);
  const offer = useStore(installOffer);
  const sound = useStore(soundOn);
  const letterKeys = useStore(letterKeysOn);

  if (page === 'link') return <OpenLink onClose={onClose} />;
  if (page === 'steps') return <HomeScreenSteps onClose={onClose} />;
  return (
    <Dialog title="Menu" onClose={onClose}>
      {children}
      <nav aria-label="Ways to play Switches" className="grid grid-cols-3 gap-2">
        {MODES.map(({ name, ...link }) => (
          <ButtonLink key={name} look="tool" className="border-transparent bg-raised" {...link}>
            {name}
          </ButtonLink>
        ))}
      </nav>
      <nav aria-label="Games" className="grid grid-cols-3 gap-2">
        {games.map((game) => (
          <Link
            key={game.path}
            to={game.path}
            {...accentOf(game)}
            className="tool h-auto gap-1 overflow-hidden px-0 pb-1.5"
          >
            <img src={game.picture} alt="" className="h-11 w-full bg-panel object-contain" />
            {game.name}
          </Link>
        ))}
        <ButtonLink to={PAGES.games} look="tool" icon={GRID} className="h-auto">
          All games
        </ButtonLink>
      </nav>
      <div className="flex flex-wrap gap-2 text-sm *:flex-1 *:px-2">
        <ButtonLink to={PAGES.stats} icon={CHART}>
          Statistics
        </ButtonLink>
        <Button icon={LINK} onClick={() => setPage('link')}>
          Open a link
        </Button>
        {(offer || needsHomeScreenSteps()) && (
          <Button primary icon={DOWNLOAD} onClick={offer ? install : () => setPage('steps')}>
            {offer ? 'Install' : 'Add to Home Screen'}
          </Button>
        )}
      </div>
      <div>
        <Toggle label="Sound and vibration" value={sound} onChange={soundOn.set} />
        <Toggle label="Letter and digit keys" value={letterKeys} onChange={letterKeysOn.set} />
      </div>
      <p className="text-center text-xs text-muted">Build {process.env.BUILD_ID}</p>
    </Dialog>
  );
}

/** An installed app has no address bar. */
function OpenLink({ onClose }: { onClose: () => void }): ReactElement {
  const routes = routesOf(useContext(GameListings));
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();
  return (
    <Dialog title="Open a link" onClose={onClose}>
      <form
        className="flex flex-col gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          const link = parsePastedLink(text, routes);
          if (link.ok) location.assign(sitePath(link.value));
          else setProblem(link.error);
        }}
      >
        <label className="flex flex-col gap-2 text-muted">
          Paste a link, or the whole message that it came in
          <input
            data-autofocus
            className="field"
            inputMode="url"
            autoCapitalize="none"
            spellCheck={false}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        </label>
        {problem && <Alert>{problem}</Alert>}
        <Button primary type="submit">
          Open
        </Button>
      </form>
    </Dialog>
  );
}

function HomeScreenSteps({ onClose }: { onClose: () => void }): ReactElement {
  return (
    <Dialog title="Add to Home Screen" onClose={onClose}>
      <ol className="list-decimal space-y-1 pl-6">
        <li>
          Tap the browser’s <b>Share</b> button. It may be behind the ⋯ button.
        </li>
        <li>
          Choose <b>Add to Home Screen</b>.
        </li>
        <li>
          Tap <b>Add</b>, then open the app once while you are online.
        </li>
      </ol>
      <p className="text-muted">
        The installed app keeps its own saves, apart from this browser’s. To take your progress along, export it here
        and import it there, under Statistics.
      </p>
      <ExportButton />
    </Dialog>
  );
}
