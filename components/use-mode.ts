import { useState } from 'react';
import { showInAddressBar } from '@/lib/platform/address';
import { today } from '@/lib/platform/attempts';
import { unfinishedGames } from '@/lib/platform/game-store';
import { localKeys, readLocal } from '@/lib/platform/local';
import { saveKey } from '@/lib/platform/saves';
import type { Definition } from '@/lib/shared/definition';
import { parseEnvelope } from '@/lib/shared/save';

export interface Mode {
  isMultiplayer: boolean;
  /** For `useGame`. The page is prerendered for one player, and gives way before it reads a link for several. */
  whenReady: (arrive: () => void) => () => void;
  /** The game that is left keeps its save, and the other mode opens as if without a link. */
  toggle: () => void;
}

/** By the link, or without one, if an unfinished game for several had the last move. */
function opensTogether(solo: Definition, together: Definition): boolean {
  const [isSolo, isTogether] = [solo, together].map((one) => one.parseLink(location.search, today()).kind !== 'none');
  if (isSolo || isTogether) return isTogether;
  const [latest] = unfinishedGames(together);
  const isEarlier = (key: string): boolean => (parseEnvelope(readLocal(key) ?? '')?.savedAt ?? 0) < latest.changedAt;
  return latest !== undefined && localKeys(saveKey(solo.game, '')).every(isEarlier);
}

/** Lets a game for one player share its page with its mode for several. Each needs a `useGame` of its own. */
export function useMode(solo: Definition, together: Definition): Mode {
  const [chosen, setChosen] = useState<boolean>();
  return {
    isMultiplayer: chosen ?? false,
    whenReady(arrive) {
      if (chosen === undefined && opensTogether(solo, together)) setChosen(true);
      else arrive();
      return () => undefined;
    },
    toggle() {
      showInAddressBar('');
      setChosen(!chosen);
    },
  };
}
