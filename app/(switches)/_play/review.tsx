import { type KeyboardEvent, type ReactElement, useMemo, useState } from 'react';
import { StillBoard } from '@/app/(switches)/_board/pictures';
import { Button } from '@/components/button';
import { Dialog } from '@/components/dialog';
import { BACK, CHECK, FORWARD, Icon, UNDO } from '@/components/icons';
import { useTranslator } from '@/components/language';
import { describePosition } from '@/lib/shared/grid';
import { joinSentences, listOf, type Message, msg } from '@/lib/shared/messages';
import { describePositions } from '@/lib/switches/describe';
import { type Game, type ReviewedPress, reviewGame } from '@/lib/switches/game';
import type { Board } from '@/lib/switches/rules';

const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** What Review says of a press: a label for its button, a sentence, and an icon. */
type Verdict = { label: Message; text: Message; icon: string };

function verdictOn({ useful, cancelledBy }: ReviewedPress, number: number): Verdict {
  if (cancelledBy.length > 0) {
    const others = listOf(cancelledBy.map((place) => place + 1));
    const text =
      cancelledBy.length > 1
        ? msg('It cancels out with presses {numbers}.', { numbers: others })
        : msg('It cancels out with press {number}.', { number: others });
    // Translators: "Press" is a noun here, as in "move number 3". Another press undoes this one.
    return { label: msg('Press {number}: cancels', { number }), text, icon: UNDO };
  }
  if (useful) {
    const text = msg('It is useful. You are closer to a win.');
    // Translators: "Press" is a noun here, as in "move number 3".
    return { label: msg('Press {number}: useful', { number }), text, icon: CHECK };
  }
  const text = msg('It works, but it is a longer way.');
  // Translators: "Press" is a noun here, as in "move number 3".
  return { label: msg('Press {number}: longer way', { number }), text, icon: FORWARD };
}

const colourOf = ({ useful, cancelledBy }: ReviewedPress): string =>
  useful && cancelledBy.length === 0 ? 'text-good' : 'text-ink';

function summarise(presses: readonly ReviewedPress[]): Message {
  const par = presses[0].solution.length;
  if (presses.length === par) return msg('Every press was needed.');
  const cancelled = presses.filter(({ cancelledBy }) => cancelledBy.length > 0).length;
  const needed = presses.length - cancelled;
  if (cancelled === 0) return msg('Another way takes only {par, plural, one {# press} other {# presses}}.', { par });
  return joinSentences([
    msg('{cancelled, plural, other {{cancelled} presses cancel out}}. You needed only {needed}.', {
      cancelled,
      needed,
    }),
    needed === par ? msg('That is par!') : msg('Par is {par}.', { par }),
  ]);
}

/** Steps through a won game, and shows each press beside a shortest solution of the board that it was made on. */
export function Review({ game: { puzzle, moves }, onClose }: { game: Game; onClose: () => void }): ReactElement {
  const t = useTranslator();
  const presses = useMemo(() => reviewGame(puzzle.start, moves), [puzzle, moves]);
  const [step, setStep] = useState(0);
  const { cell, board, solution, cancelledBy } = presses[step];
  const verdicts = presses.map((press, index) => verdictOn(press, index + 1));
  const place = { number: step + 1, total: presses.length, position: describePosition(board, cell) };
  const borderOf = (index: number): string => {
    if (index === step) return 'border-ink';
    return cancelledBy.includes(index) ? 'border-dashed border-ink' : 'border-transparent';
  };
  const stepBy = (by: number): void => setStep(Math.min(Math.max(step + by, 0), presses.length - 1));
  const stepByArrow = ({ key }: KeyboardEvent): void => {
    // The presses are listed in reading order, so in Arabic the next one is to the left.
    stepBy((ARROW_STEPS[key] ?? 0) * (document.dir === 'rtl' ? -1 : 1));
  };

  return (
    <Dialog title={t('Review')} onClose={onClose}>
      <div className="grid grid-cols-1 gap-3 sideways:grid-cols-2 sideways:gap-y-1" onKeyDown={stepByArrow}>
        <div className="grid grid-cols-2 content-center gap-3 sideways:row-span-3">
          <Figure caption={t('Your press')} board={board} dots={[cell]} />
          <Figure caption={t('Shortest way: {presses}', { presses: solution.length })} board={board} dots={solution} />
        </div>
        <p role="status" className="min-h-12 text-center">
          {/* Translators: "Press" is a noun here. The position is such as "row 2, column 3". */}
          {t('Press {number} of {total} is in {position}.', place)}{' '}
          <b className={`block ${colourOf(presses[step])}`}>{t(verdicts[step].text)}</b>
        </p>
        <ol className="flex max-h-24 flex-wrap justify-center gap-1 overflow-y-auto p-1 sideways:max-h-17">
          {presses.map((press, index) => (
            <li key={index}>
              <button
                type="button"
                aria-label={t(verdicts[index].label)}
                aria-current={index === step && 'step'}
                className={`grid size-7 place-items-center rounded-lg border-2 bg-raised ${colourOf(press)} ${borderOf(index)}`}
                onClick={() => setStep(index)}
              >
                <Icon path={verdicts[index].icon} className="size-4" />
              </button>
            </li>
          ))}
        </ol>
        <div className="flex flex-wrap gap-2 *:flex-1 rtl:[&_svg]:-scale-x-100">
          <Button icon={BACK} unavailable={step === 0} onClick={() => stepBy(-1)}>
            {t('Previous')}
          </Button>
          <Button
            primary
            data-autofocus
            icon={FORWARD}
            unavailable={step === presses.length - 1}
            onClick={() => stepBy(1)}
          >
            {t('Next')}
          </Button>
        </div>
        <p className="text-center text-sm text-muted sideways:col-span-2">
          {t(
            joinSentences([summarise(presses), msg('Review is help, so you get no new stars for this puzzle today.')]),
          )}
        </p>
      </div>
    </Dialog>
  );
}

function Figure({ caption, board, dots }: { caption: string; board: Board; dots: number[] }): ReactElement {
  const t = useTranslator();
  return (
    <figure>
      <div className="stage aspect-square">
        <StillBoard board={board} dots={dots} />
      </div>
      <figcaption className="mt-1 text-center text-sm text-muted">
        {caption}
        <span className="sr-only">: {t(describePositions(board, dots))}</span>
      </figcaption>
    </figure>
  );
}
