import { useState } from 'react';
import { showInAddressBar } from '@/lib/platform/address';
import { today } from '@/lib/platform/attempts';
import { savedAtOf, unfinishedGames } from '@/lib/platform/game-store';
import { listKeys } from '@/lib/platform/local';
import type { Definition } from '@/lib/shared/definition';

export interface Mode {
  isMultiplayer: boolean;
  /** Whether the player has switched modes on this page. The button that did it is then gone, and its focus too. */
  wasToggled: boolean;
  /**
   * Pass this to the solo game's `useGame`. The page is prerendered for one player. If it should show the multiplayer
   * mode, this switches to it instead of letting the solo game open the address.
   */
  whenReady: (open: () => void) => void;
  /** Switches to the other mode, which opens as if there were no link. The game that is left keeps its save. */
  toggle: () => void;
}

/**
 * The link decides. Without one, the page opens for several players only if their unfinished game had the last move.
 */
function opensMultiplayer(solo: Definition, multiplayer: Definition): boolean {
  const isLinked = (definition: Definition): boolean => definition.parseLink(location.search, today()).kind !== 'none';
  if (isLinked(multiplayer)) return true;
  if (isLinked(solo)) return false;

  const [latest] = unfinishedGames(multiplayer);
  if (!latest) return false;
  return listKeys('save', solo.game).every(({ key }) => savedAtOf(key) < latest.changedAt);
}

/**
 * Lets a game for one player share its page with its mode for several. Each of the two needs a `useGame` of its own.
 */
export function useMode(solo: Definition, multiplayer: Definition): Mode {
  // This is undefined until the address or the player has chosen a mode.
  const [isMultiplayer, setMultiplayer] = useState<boolean>();
  const [wasToggled, setToggled] = useState(false);
  return {
    isMultiplayer: isMultiplayer ?? false,
    wasToggled,
    whenReady(open) {
      if (isMultiplayer === undefined && opensMultiplayer(solo, multiplayer)) setMultiplayer(true);
      else open();
    },
    toggle() {
      showInAddressBar('');
      setMultiplayer(!isMultiplayer);
      setToggled(true);
    },
  };
}
