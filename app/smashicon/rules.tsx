import type { ReactElement } from 'react';
import { KeyList } from '@/components/key-list';

const KEYS = {
  'Change lane': '← → or A D',
  'Jump to a lane': '1 to 5',
  'Pause or resume': 'P or Esc',
};

export function Rules(): ReactElement {
  return (
    <>
      <p>
        The road is paved with identicons, the patterns that GitHub makes for every account: yours first, then each of
        your followers’. Steer into them. Nobody dies.
      </p>
      <p>
        Each step takes you into the next row, where you hit what is in your lane. A <b>block</b> scores one and a{' '}
        <b>star</b> scores five.
      </p>
      <p>Change lanes as often as you like: use the buttons, swipe, or tap a lane.</p>
      <KeyList keys={KEYS} />
    </>
  );
}
