import { type ReactElement, useState } from 'react';
import { BottomRowTable } from '@/app/(switches)/learn/table';
import { Button, Link } from '@/components/button';
import { Dialog } from '@/components/dialog';
import { type Occasion, useTip } from '@/components/tips';
import { PAGES } from '@/lib/shared/routes';
import { BOTTOM_ROWS, describeTopPresses, type FinishedChase } from '@/lib/switches/chase';
import { LESSON_NUMBERS } from '@/lib/switches/lessons';

/** Offers the bottom-row table to a player who has chased the dark lights down. Looking at it is not help. */
export function TableOffer({ bottomRow, topPresses, occasion }: FinishedChase & { occasion: Occasion }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const isExplained = useTip('bottom-row', occasion);
  const close = (): void => setOpen(false);
  return (
    <>
      {isExplained && (
        <p className="flex-1 text-left">
          {topPresses.length === 0
            ? 'Only the bottom row is left. A table says what to do.'
            : 'After the top row, chase the dark lights down again.'}
        </p>
      )}
      <Button className="px-3 text-sm" onClick={() => setOpen(true)}>
        Show the table
      </Button>
      {isOpen && (
        <Dialog title="The bottom row" onClose={close}>
          <BottomRowTable current={bottomRow} />
          <p>
            Your bottom row is marked.{' '}
            <b>{`In the top row, press ${describeTopPresses(BOTTOM_ROWS.get(bottomRow) ?? [])}.`}</b> Then press under
            each dark light, row by row, and they will all come on.
          </p>
          <p className="text-sm text-muted">
            The table is not help, so you keep your stars.{' '}
            <Link to={`${PAGES.learn}?lesson=${LESSON_NUMBERS.bottomRow}`} className="text-link">
              Try it in a lesson
            </Link>
          </p>
          <Button primary data-autofocus onClick={close}>
            Back to game
          </Button>
        </Dialog>
      )}
    </>
  );
}
