import type { ReactElement } from 'react';
import { Link } from '@/components/button';
import { KeyList } from '@/components/key-list';
import { PAGES } from '@/lib/shared/routes';

const KEYS = {
  Move: 'Arrows',
  Press: 'Space or Enter',
  Undo: 'U, Z or Ctrl+Z',
  Redo: 'Y or Ctrl+Y',
  Hint: 'H',
  Restart: 'R',
  'New game': 'N',
};

export function Rules(): ReactElement {
  return (
    <>
      <p>A press flips a light and its four neighbours. Turn them all on.</p>
      <p>
        <b>Par</b> is the fewest presses possible. Par earns three stars, and up to four more earns two. Hints are free,
        but a helped win sets no record.
      </p>
      <p>
        Stuck?{' '}
        <Link to={PAGES.learn} className="text-link">
          Four short lessons
        </Link>{' '}
        teach you to solve any board.
      </p>
      <KeyList keys={KEYS} />
    </>
  );
}
