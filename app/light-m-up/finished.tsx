import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import { Tool } from '@/components/button';
import { Dialog } from '@/components/dialog';
import { ControlRow } from '@/components/game-layout';
import { CHART, PLUS } from '@/components/icons';
import { ShareButton } from '@/components/share-button';
import { contradiction, possibleCodeCounts } from '@/lib/light-m-up/deduction';
import { formatLink, lightMUp, type Tally } from '@/lib/light-m-up/definition';
import { type Game, phaseOf, rowsOf, shareText } from '@/lib/light-m-up/game';
import { formatCount } from '@/lib/shared/words';
import { TOOL_HEIGHT, Verdict } from './controls';
import { Bulb } from './parts';
import { describeBulbs, describeOutcome, describeRowsOf, HINT_COST } from './words';

interface FinishedProps {
  game: Game;
  tally?: Tally;
  isReplay: boolean;
  onNewGame: () => void;
}

function describeResult({ game, tally, isReplay }: FinishedProps): string {
  if (isReplay) return 'Only your first try at a code counts.';
  if (phaseOf(game) === 'lost') return 'You can see the code at the top.';
  if (game.attempt.helped) return HINT_COST;
  if (tally?.best !== game.guesses.length) return 'You found the code.';
  return tally.scores.filter((rows) => rows === tally.best).length > 1
    ? 'That is as good as your best.'
    : 'That is your new best!';
}

export function FinishedControls(props: FinishedProps): ReactElement {
  const { game, onNewGame } = props;
  return (
    <>
      <Verdict title={describeOutcome(game)}>{describeResult(props)}</Verdict>
      <GameSummary game={game}>
        <ShareButton
          quiet
          look="tool"
          className={TOOL_HEIGHT}
          text={shareText(game)}
          path={lightMUp.path}
          query={formatLink(game.puzzle)}
        />
        <Tool name="New game" className={TOOL_HEIGHT} primary icon={PLUS} onClick={onNewGame} />
      </GameSummary>
    </>
  );
}

/** Shows a chart of how the guesses went, above a row that holds the Review button and the buttons in `children`. */
export function GameSummary({ game, children }: { game: Game; children: ReactNode }): ReactElement {
  const [reviewing, setReviewing] = useState(false);
  const counts = useMemo(() => possibleCodeCounts(game.puzzle.repeats, rowsOf(game)), [game]);
  return (
    <>
      <CodesLeftChart counts={counts} />
      <ControlRow>
        <Tool quiet name="Review" className={TOOL_HEIGHT} icon={CHART} onClick={() => setReviewing(true)} />
        {children}
      </ControlRow>
      {reviewing && <Review game={game} counts={counts} onClose={() => setReviewing(false)} />}
    </>
  );
}

/** The scale is logarithmic, so that halving the possible codes shortens a bar equally, early or late in a game. */
const barLength = (count: number, all: number): string => `${6 + (94 * Math.log(count)) / Math.log(all)}%`;

/** A bar chart of how many codes were possible at the start and after each row. */
function CodesLeftChart({ counts }: { counts: readonly number[] }): ReactElement {
  return (
    <div
      role="img"
      aria-label={`Possible codes, row by row: ${counts.join(', ')}`}
      className="bulbs-tray bulbs-chart rounded-xl bg-raised"
    >
      <span className="self-center text-xs/3.5 font-semibold text-muted">Codes left</span>
      <div className="flex gap-0.5 overflow-hidden">
        {counts.map((count, index) => (
          <div key={index} className="grid flex-auto grid-rows-[1fr_auto] text-center text-xs/3.5 font-bold">
            <span
              className="min-h-0.5 self-end rounded-sm bg-accent forced-colors:bg-[CanvasText]"
              style={{ height: barLength(count, counts[0]) }}
            />
            {/* Ten long numbers would not fit, so one that is the same as the one before is shown as "=". */}
            {count > 9 && count === counts[index - 1] ? '=' : count}
          </div>
        ))}
      </div>
    </div>
  );
}

interface ReviewProps {
  game: Game;
  counts: readonly number[];
  onClose: () => void;
}

function Review({ game, counts, onClose }: ReviewProps): ReactElement {
  const rows = rowsOf(game);
  return (
    <Dialog title="Review" onClose={onClose}>
      <p className="text-muted">
        At the start, {formatCount(counts[0])} codes were possible. See how many each row left.
      </p>
      <ol className="flex flex-col gap-2">
        {rows.map(({ guess }, index) => {
          const ruledOut = contradiction(game.puzzle.repeats, rows.slice(0, index), guess);
          return (
            <li key={index} className="flex items-center gap-2">
              <span aria-hidden className="w-3 text-sm font-semibold text-muted">
                {index + 1}
              </span>
              <span
                role="img"
                aria-label={describeBulbs(guess)}
                className="flex gap-0.5 rounded-xl bg-panel px-1.5 py-1 [--bulb:1.75rem]"
              >
                {guess.map((colour, place) => (
                  <Bulb key={place} colour={colour} />
                ))}
              </span>
              <div className="flex-1 text-sm/4">
                <p className="flex flex-wrap items-baseline justify-between gap-x-2">
                  <b>
                    {formatCount(counts[index])} → {formatCount(counts[index + 1])}
                  </b>
                  {ruledOut && (
                    <span className="text-xs text-muted">{`It does not fit ${describeRowsOf(ruledOut)}.`}</span>
                  )}
                </p>
                <div className="mt-1 h-1.5 rounded-full bg-raised">
                  <div
                    className="h-full rounded-full bg-accent"
                    style={{ width: barLength(counts[index + 1], counts[0]) }}
                  />
                </div>
              </div>
            </li>
          );
        })}
      </ol>
    </Dialog>
  );
}
