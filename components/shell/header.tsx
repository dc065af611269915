import { memo, type ReactElement } from 'react';
import { Link } from '@/components/button';
import { useHydrated, useStore } from '@/components/hooks';
import { HELP, Icon, MENU, SOUND_OFF, SOUND_ON } from '@/components/icons';
import { stopTones } from '@/lib/platform/audio';
import { soundOn } from '@/lib/platform/preferences';
import { type GameId, GAMES } from '@/lib/shared/games';
import { range } from '@/lib/shared/lists';

export type Cover = 'menu' | 'rules';

interface HeaderProps {
  game: GameId;
  hasRules: boolean;
  onOpen: (cover: Cover) => void;
}

export const Header = memo(function Header({ game, hasRules, onOpen }: HeaderProps): ReactElement {
  const sound = useStore(soundOn);
  const toggleSound = (): void => {
    stopTones();
    soundOn.set(!sound);
  };
  return (
    <header className="mx-auto flex h-12 w-full max-w-3xl shrink-0 items-center px-1 sideways:h-11 sideways:max-w-4xl roomy:h-16 roomy:px-2">
      <Link
        to="/"
        aria-label="Switches, home"
        className="flex h-11 items-center gap-2 rounded-xl px-2 text-lg font-bold"
      >
        <Logo />
        {game === 'switches' && 'Switches'}
      </Link>
      {game !== 'switches' && <h1 className="text-lg font-bold">{GAMES[game].name}</h1>}
      <span className="flex-1" />
      {hasRules && <HeaderButton label="Rules" icon={HELP} onClick={() => onOpen('rules')} />}
      <HeaderButton label={sound ? 'Mute' : 'Unmute'} icon={sound ? SOUND_ON : SOUND_OFF} onClick={toggleSound} />
      <HeaderButton label="Menu" icon={MENU} onClick={() => onOpen('menu')} />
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

/** The five lights that one press changes. */
export function Logo(): ReactElement {
  return (
    <svg viewBox="0 0 26 26" aria-hidden className="size-6.5 fill-accent">
      {range(9).map((cell) => (
        <rect
          key={cell}
          x={(cell % 3) * 9}
          y={Math.floor(cell / 3) * 9}
          width={8}
          height={8}
          rx={2.4}
          opacity={cell % 2 === 1 || cell === 4 ? 1 : 0.22}
        />
      ))}
    </svg>
  );
}
