import type { ReactElement } from 'react';
import { KeyList } from '@/components/key-list';
import { Mark } from './mark';

const KEYS = {
  'Add a colour': '1 to 6',
  Remove: 'Backspace',
  'Choose a place': 'Left, Right',
  'Check the row': 'Enter',
  Clues: 'C',
  Hint: 'H',
  'New game': 'N',
};

export function Rules(): ReactElement {
  return (
    <>
      <p>
        The four bulbs at the top hide a code of four different colours. You have nine rows to find it. Fill a row, then
        tap its plug. Tap a bulb to take it out.
      </p>
      <ul>
        <li>
          <Mark kind="exact" /> <b>Dot:</b> how many are the right colour in the right place.
        </li>
        <li>
          <Mark kind="near" /> <b>Ring:</b> how many are a right colour in the wrong place.
        </li>
      </ul>
      <p>
        <b>Clues</b> counts the codes that are still possible and warns when your guess contradicts a row. <b>Hint</b>{' '}
        fills in a good guess. A win with either sets no best. For a harder game, allow repeated colours in the menu.
      </p>
      <KeyList keys={KEYS} />
    </>
  );
}
