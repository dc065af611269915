import type { ReactElement } from 'react';
import { KeyList } from '@/components/key-list';
import { KEYS } from './game-screen';
import { Mark } from './parts';
import { ROW_KEYS } from './use-row';

/** The text follows the current game's mode and its rule about repeated colours. */
export function Rules({ repeats, isMultiplayer }: { repeats?: boolean; isMultiplayer: boolean }): ReactElement {
  const code = repeats ? 'a code of four colours, which may repeat' : 'a code of four different colours';
  return (
    <>
      <p>
        {isMultiplayer
          ? `One player sets ${code}, and presses the plug to hide it. The other has nine rows to find it.`
          : `The four bulbs at the top hide ${code}. You have nine rows to find it.`}{' '}
        Fill a row, then press its plug. Press a bulb to take it out.
      </p>
      <ul>
        <li>
          <Mark kind="exact" /> The <b>dot</b> counts the right colours in the right place.
        </li>
        <li>
          <Mark kind="near" /> The <b>ring</b> counts the right colours in the wrong place.
        </li>
      </ul>
      {isMultiplayer ? (
        <p>
          The player who hid the code gets a point for each row that is used, and one more if it is not found. Then you
          swap. For a friend who is not here, set a code and choose <b>Send the code</b>.
        </p>
      ) : (
        <p>
          <b>Clues</b> counts the codes that are still possible and tells you when your guess does not fit a row.{' '}
          <b>Hint</b> fills in a good guess. Both are help, and with help you get no best score. The menu has{' '}
          <b>Two players</b>
          {!repeats && ', and repeated colours for a harder game'}.
        </p>
      )}
      <KeyList bindings={isMultiplayer ? ROW_KEYS : KEYS} />
    </>
  );
}
