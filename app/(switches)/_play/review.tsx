import { type ReactElement, useMemo, useState } from 'react';
import { StillBoard } from '@/app/(switches)/_board/pictures';
import { Button } from '@/components/button';
import { Dialog } from '@/components/dialog';
import { BACK, CHECK, FORWARD, Icon, UNDO } from '@/components/icons';
import { describePosition } from '@/lib/shared/grid';
import { formatList } from '@/lib/shared/words';
import { type Game, type ReviewedPress, reviewGame } from '@/lib/switches/game';
import type { Board } from '@/lib/switches/rules';

const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** What Review says of a press: a word or two for its button, a sentence, and an icon. */
function verdictOn({ useful, cancelledBy }: ReviewedPress): { name: string; text: string; icon: string } {
  if (cancelledBy.length > 0) {
    const others = formatList(cancelledBy.map((place) => String(place + 1)));
    const text = `It cancels out with ${cancelledBy.length > 1 ? 'presses' : 'press'} ${others}.`;
    return { name: 'cancels', text, icon: UNDO };
  }
  if (useful) return { name: 'useful', text: 'It is useful. You are closer to a win.', icon: CHECK };
  return { name: 'longer way', text: 'It works, but it is a longer way.', icon: FORWARD };
}

const colourOf = (press: ReviewedPress): string => (verdictOn(press).name === 'useful' ? 'text-good' : 'text-ink');

function summarise(presses: readonly ReviewedPress[]): string {
  const par = presses[0].solution.length;
  if (presses.length === par) return 'Every press was needed.';
  const cancelled = presses.filter(({ cancelledBy }) => cancelledBy.length > 0).length;
  const left = presses.length - cancelled;
  if (cancelled === 0) return `Another way takes only ${par} presses.`;
  return `${cancelled} presses cancel out. You needed only ${left}. ${left === par ? 'That is par!' : `Par is ${par}.`}`;
}

/** Steps through a won game, and shows each press beside a shortest solution of the board that it was made on. */
export function Review({ game: { puzzle, moves }, onClose }: { game: Game; onClose: () => void }): ReactElement {
  const presses = useMemo(() => reviewGame(puzzle.start, moves), [puzzle, moves]);
  const [step, setStep] = useState(0);
  const { cell, board, solution, cancelledBy } = presses[step];
  const borderOf = (index: number): string => {
    if (index === step) return 'border-ink';
    return cancelledBy.includes(index) ? 'border-dashed border-ink' : 'border-transparent';
  };
  const stepBy = (by: number): void => setStep(Math.min(Math.max(step + by, 0), presses.length - 1));

  return (
    <Dialog title="Review" onClose={onClose}>
      <div
        className="grid grid-cols-1 gap-3 sideways:grid-cols-2 sideways:gap-y-1"
        onKeyDown={({ key }) => stepBy(ARROW_STEPS[key] ?? 0)}
      >
        <div className="grid grid-cols-2 content-center gap-3 sideways:row-span-3">
          <Figure caption="Your press" board={board} dots={[cell]} />
          <Figure caption={`Shortest way: ${solution.length}`} board={board} dots={solution} />
        </div>
        <p role="status" className="min-h-12 text-center">
          Press {step + 1} of {presses.length} is in {describePosition(board, cell)}.{' '}
          <b className={`block ${colourOf(presses[step])}`}>{verdictOn(presses[step]).text}</b>
        </p>
        <ol className="flex max-h-24 flex-wrap justify-center gap-1 overflow-y-auto p-1 sideways:max-h-17">
          {presses.map((press, index) => (
            <li key={index}>
              <button
                type="button"
                aria-label={`Press ${index + 1}: ${verdictOn(press).name}`}
                aria-current={index === step && 'step'}
                className={`grid size-7 place-items-center rounded-lg border-2 bg-raised ${colourOf(press)} ${borderOf(index)}`}
                onClick={() => setStep(index)}
              >
                <Icon path={verdictOn(press).icon} className="size-4" />
              </button>
            </li>
          ))}
        </ol>
        <div className="flex flex-wrap gap-2 *:flex-1">
          <Button icon={BACK} unavailable={step === 0} onClick={() => stepBy(-1)}>
            Previous
          </Button>
          <Button
            primary
            data-autofocus
            icon={FORWARD}
            unavailable={step === presses.length - 1}
            onClick={() => stepBy(1)}
          >
            Next
          </Button>
        </div>
        <p className="text-center text-sm text-muted sideways:col-span-2">
          {summarise(presses)} Review is help, so you get no new stars for this puzzle today.
        </p>
      </div>
    </Dialog>
  );
}

function Figure({ caption, board, dots }: { caption: string; board: Board; dots: number[] }): ReactElement {
  return (
    <figure>
      <div className="stage aspect-square">
        <StillBoard board={board} dots={dots} />
      </div>
      <figcaption className="mt-1 text-center text-sm text-muted">
        {caption}
        <span className="sr-only">: {dots.map((cell) => describePosition(board, cell)).join('; ')}</span>
      </figcaption>
    </figure>
  );
}
