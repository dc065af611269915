import type { ReactElement } from 'react';
import { KeyList } from '@/components/key-list';

const KEYS = {
  'Green, red, yellow, blue': '1, 2, 3, 4',
  Power: 'O',
  Start: 'S',
  Reset: 'R',
  'Pause, Continue': 'P',
};

export function Rules(): ReactElement {
  return (
    <>
      <p>Simon plays a sequence on its pads. Repeat it, taking as long as you like. Each level adds one step.</p>
      <p>
        After a mistake Simon plays it again, unless <b>Strict</b> is on: then the game is over. Your <b>best</b> is the
        highest level that you have cleared in that mode.
      </p>
      <p>Stuck? During a game, hold Ctrl or look in the menu for the cheat console. A game with cheats sets no best.</p>
      <KeyList keys={KEYS} />
    </>
  );
}
