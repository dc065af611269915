import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import { Tool } from '@/components/button';
import { Dialog } from '@/components/dialog';
import { ControlRow } from '@/components/game-layout';
import { CHART, PLUS } from '@/components/icons';
import { useTranslator } from '@/components/language';
import { ShareButton } from '@/components/share-button';
import { contradiction, possibleCodeCounts } from '@/lib/light-m-up/deduction';
import { formatLink, lightMUp, type Tally } from '@/lib/light-m-up/definition';
import { type Game, phaseOf, rowsOf, shareText } from '@/lib/light-m-up/game';
import { joinWithCommas, type Message, msg, verbatim } from '@/lib/shared/messages';
import { describeCount } from '@/lib/shared/words';
import { TOOL_HEIGHT, Verdict } from './controls';
import { Bulb } from './parts';
import { describeBulbs, describeOutcome, HINT_COST } from './words';

interface FinishedProps {
  game: Game;
  tally?: Tally;
  isReplay: boolean;
  onNewGame: () => void;
}

function describeResult({ game, tally, isReplay }: FinishedProps): Message {
  if (isReplay) return msg('Only your first try at a code counts.');
  if (phaseOf(game) === 'lost') return msg('You can see the code at the top.');
  if (game.attempt.helped) return HINT_COST;
  if (tally?.best !== game.guesses.length) return msg('You found the code.');
  return tally.scores.filter((rows) => rows === tally.best).length > 1
    ? msg('That is as good as your best.')
    : msg('That is your new best!');
}

export function FinishedControls(props: FinishedProps): ReactElement {
  const t = useTranslator();
  const { game, onNewGame } = props;
  return (
    <>
      <Verdict title={t(describeOutcome(game))}>{t(describeResult(props))}</Verdict>
      <GameSummary game={game}>
        <ShareButton
          quiet
          look="tool"
          className={TOOL_HEIGHT}
          text={t(shareText(game))}
          path={lightMUp.path}
          query={formatLink(game.puzzle)}
        />
        <Tool name={t('New game')} className={TOOL_HEIGHT} primary icon={PLUS} onClick={onNewGame} />
      </GameSummary>
    </>
  );
}

/** Shows a chart of how the guesses went, above a row that holds the Review button and the buttons in `children`. */
export function GameSummary({ game, children }: { game: Game; children: ReactNode }): ReactElement {
  const t = useTranslator();
  const [reviewing, setReviewing] = useState(false);
  const counts = useMemo(() => possibleCodeCounts(game.puzzle.repeats, rowsOf(game)), [game]);
  return (
    <>
      <CodesLeftChart counts={counts} />
      <ControlRow>
        {/* Translators: A look back at how a finished game went. */}
        <Tool quiet name={t('Review')} className={TOOL_HEIGHT} icon={CHART} onClick={() => setReviewing(true)} />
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
  const t = useTranslator();
  const list = joinWithCommas(counts.map((count) => verbatim(String(count))));
  return (
    <div
      role="img"
      aria-label={t('Possible codes, row by row: {counts}', { counts: list })}
      className="bulbs-tray bulbs-chart rounded-xl bg-raised"
    >
      {/* Translators: How many codes are still possible. There is room for two words of about six letters. */}
      <span className="self-center text-xs/3.5 font-semibold text-muted">{t('Codes left')}</span>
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

function describeMisfit({ row, together }: { row: number; together: boolean }): Message {
  // Translators: “It” is a guess that the answers to those rows had already ruled out.
  if (together) return msg('It does not fit rows 1 to {row} together.', { row: row + 1 });
  // Translators: “It” is a guess that the answer to that row had already ruled out.
  return msg('It does not fit row {row}.', { row: row + 1 });
}

interface ReviewProps {
  game: Game;
  counts: readonly number[];
  onClose: () => void;
}

function Review({ game, counts, onClose }: ReviewProps): ReactElement {
  const t = useTranslator();
  const rows = rowsOf(game);
  return (
    <Dialog title={t('Review')} onClose={onClose}>
      <p className="text-muted">
        {t(
          'At the start, {count, plural, one {# code was} other {# codes were}} possible. See how many each row left.',
          { count: counts[0] },
        )}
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
                dir="ltr"
                aria-label={t(describeBulbs(guess))}
                className="flex gap-0.5 rounded-xl bg-panel px-1.5 py-1 [--bulb:1.75rem]"
              >
                {guess.map((colour, place) => (
                  <Bulb key={place} colour={colour} />
                ))}
              </span>
              <div className="flex-1 text-sm/4">
                <p className="flex flex-wrap items-baseline justify-between gap-x-2">
                  <b dir="ltr">
                    {t(describeCount(counts[index]))} → {t(describeCount(counts[index + 1]))}
                  </b>
                  {ruledOut && <span className="text-xs text-muted">{t(describeMisfit(ruledOut))}</span>}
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
