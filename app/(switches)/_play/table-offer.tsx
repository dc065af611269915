import { type ReactElement, useState } from 'react';
import { BottomRowTable } from '@/app/(switches)/learn/table';
import { Button, Link } from '@/components/button';
import { Dialog } from '@/components/dialog';
import { useTranslator } from '@/components/language';
import { type Occasion, useTip } from '@/components/tips';
import { listOf } from '@/lib/shared/messages';
import { PAGES } from '@/lib/shared/routes';
import { BOTTOM_ROWS, type FinishedChase } from '@/lib/switches/chase';
import { LESSON_NUMBERS } from '@/lib/switches/lessons';

/** Offers the bottom-row table to a player who has chased the dark lights down. Looking at it is not help. */
export function TableOffer({ bottomRow, topPresses, occasion }: FinishedChase & { occasion: Occasion }): ReactElement {
  const t = useTranslator();
  const [isOpen, setOpen] = useState(false);
  const isExplained = useTip('bottom-row', occasion);
  const numbers = (BOTTOM_ROWS.get(bottomRow) ?? []).map((cell) => cell + 1);
  const close = (): void => setOpen(false);
  return (
    <>
      {isExplained && (
        <p className="flex-1 text-start">
          {topPresses.length === 0
            ? t('Only the bottom row is left. A table says what to do.')
            : t('After the top row, chase the dark lights down again.')}
        </p>
      )}
      <Button className="px-3 text-sm" onClick={() => setOpen(true)}>
        {t('Show the table')}
      </Button>
      {isOpen && (
        <Dialog title={t('The bottom row')} onClose={close}>
          <BottomRowTable current={bottomRow} />
          <p>
            {t('Your bottom row is marked.')}{' '}
            <b>
              {t('In the top row, press {count, plural, one {number {numbers}} other {number {numbers}}}.', {
                count: numbers.length,
                numbers: listOf(numbers),
              })}
            </b>{' '}
            {t('Then press under each dark light, row by row, and they will all come on.')}
          </p>
          <p className="text-sm text-muted">
            {t('The table is not help, so you keep your stars.')}{' '}
            <Link to={`${PAGES.learn}?lesson=${LESSON_NUMBERS.bottomRow}`} className="text-link">
              {t('Try it in a lesson')}
            </Link>
          </p>
          <Button primary data-autofocus onClick={close}>
            {t('Back to game')}
          </Button>
        </Dialog>
      )}
    </>
  );
}
