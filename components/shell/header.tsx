import { memo, type ReactElement } from 'react';
import { Link } from '@/components/button';
import { useHydrated, useStore } from '@/components/hooks';
import { CLOSE, HELP, Icon, Logo, MENU, SOUND_OFF, SOUND_ON } from '@/components/icons';
import { useTranslator } from '@/components/language';
import { sitePath } from '@/lib/platform/address';
import { setSoundOn, soundOn } from '@/lib/platform/preferences';
import { declineUpdate, updateOffer } from '@/lib/platform/updates';
import { type Message, msg } from '@/lib/shared/messages';
import { HOME, PAGES, TODAYS_PUZZLES } from '@/lib/shared/routes';

export type ShellDialog = 'menu' | 'rules';

const NAVIGATION = [
  { label: msg('Twist'), to: TODAYS_PUZZLES.twist },
  { label: msg('Daily'), to: TODAYS_PUZZLES.classic },
  { label: msg('Levels'), to: PAGES.levels },
  { label: msg('Ladder'), to: PAGES.ladder },
  { label: msg('Learn'), to: PAGES.learn },
  { label: msg('Solver'), to: PAGES.editor },
  { label: msg('Games'), to: PAGES.games },
  { label: msg('Statistics'), to: PAGES.stats },
];

interface HeaderProps {
  /** The name of the game on this page. Without one, the header shows the name of the app. */
  name?: Message;
  hasRules: boolean;
  onOpen: (dialog: ShellDialog) => void;
}

export const Header = memo(function Header({ name, hasRules, onOpen }: HeaderProps): ReactElement {
  const t = useTranslator();
  const sound = useStore(soundOn);
  const offersUpdate = useStore(updateOffer);
  const here = useHydrated() && location.pathname;
  // A phone has no room for both the title and the offer of an update, so the title is hidden while the offer shows.
  const titleClass = offersUpdate ? 'max-sm:sr-only' : '';
  const toggleSound = (): void => setSoundOn(!sound);
  return (
    <header className="mx-auto flex h-(--header-height) w-full max-w-5xl shrink-0 items-center px-1 sideways:max-w-4xl roomy:px-2">
      <Link
        to={HOME}
        // Translators: The logo's link, for a screen reader: the name of the app, and the page that it leads to.
        aria-label={t('Switches, home')}
        className="flex h-11 items-center gap-2 rounded-xl px-2 text-lg font-bold"
      >
        <Logo />
        {!name && (
          <span translate="no" className={titleClass}>
            Switches
          </span>
        )}
      </Link>
      {name && (
        <h1 translate={name.kind === 'verbatim' ? 'no' : undefined} className={`text-lg font-bold ${titleClass}`}>
          {t(name)}
        </h1>
      )}
      <nav aria-label={t('Main', { context: 'navigation' })} className="main-nav">
        {NAVIGATION.map(({ label, to }) => (
          <Link key={to} to={to} aria-current={here === sitePath(to) && 'page'}>
            {t(label)}
          </Link>
        ))}
      </nav>
      <div role="status" className="flex min-w-0 flex-1 justify-center sm:min-w-min">
        {offersUpdate && (
          <p className="notice py-0 ps-2.5 pe-1">
            <button type="button" className="h-9 font-bold underline" onClick={() => location.reload()}>
              {t('Update ready: reload')}
            </button>
            <button type="button" className="p-1" aria-label={t('Later')} onClick={declineUpdate}>
              <Icon path={CLOSE} className="size-4" />
            </button>
          </p>
        )}
      </div>
      {hasRules && <HeaderButton label={t('Rules')} icon={HELP} onClick={() => onOpen('rules')} />}
      <HeaderButton label={sound ? t('Mute') : t('Unmute')} icon={sound ? SOUND_ON : SOUND_OFF} onClick={toggleSound} />
      <HeaderButton label={t('Menu')} icon={MENU} onClick={() => onOpen('menu')} />
    </header>
  );
});

function HeaderButton({ label, icon, onClick }: { label: string; icon: string; onClick: () => void }): ReactElement {
  const ready = useHydrated();
  return (
    <button type="button" className="icon-button" title={label} disabled={!ready} onClick={onClick}>
      <Icon path={icon} className="size-6" />
      <span className="sr-only">{label}</span>
    </button>
  );
}
