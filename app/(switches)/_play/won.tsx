import { type ReactElement, useMemo } from 'react';
import { FirstTryMark, Stars } from '@/app/(switches)/_board/pictures';
import { BackupTip, Countdown, MakeUp, Streak, Week } from '@/app/(switches)/daily/days';
import { HelpNote, Readout } from '@/components/game-layout';
import { useResults, useToday } from '@/components/hooks';
import { lineageIdOf } from '@/lib/shared/definition';
import { switches } from '@/lib/switches/definition';
import { isAtPar, type Tries, triesOf } from '@/lib/switches/first-tries';
import type { Game } from '@/lib/switches/game';
import { achievableBeat } from '@/lib/switches/link';
import { type Board, starsFor } from '@/lib/switches/rules';
import { describeFirstTryAgainst } from '@/lib/switches/share';
import { bestPresses, describeChapterEnd } from '@/lib/switches/statistics';
import { markDays, milestoneOf, streakOn } from '@/lib/switches/streak';
import { TodaysPuzzle } from './caption';
import { Milestone } from './milestone';
import { NextSteps } from './next-steps';
import { useBoardResults } from './use-board-results';
import type { SwitchesController } from './use-switches';

interface WonProps {
  game: Game;
  par: number;
  controller: SwitchesController;
}

/** The fewest presses in which the player has won this board without help. */
export function Best({ start }: { start: Board }): ReactElement {
  const results = useBoardResults(start);
  return <Readout label="Best" value={results && bestPresses(results)} />;
}

const useTries = (game: Game): Tries => triesOf(game, useBoardResults(game.puzzle.start) ?? []);

const isParOnFirstTry = ({ first, replay }: Tries, par: number): boolean => !replay && isAtPar(first, par);

/** The stars of a win, and its mark if it was par on the first try. */
export function Reward({ game, par }: { game: Game; par: number }): ReactElement {
  const size = 'size-6 roomy:size-8';
  const tries = useTries(game);
  return (
    <span className="flex">
      <Stars count={game.attempt.helped ? 0 : starsFor(game.moves.length, par)} size={size} />
      {isParOnFirstTry(tries, par) && <FirstTryMark size={size} />}
    </span>
  );
}

function describeScore({ moves, attempt }: Game, par: number, tries: Tries): string {
  if (attempt.helped) return 'Helped win: it sets no record.';
  if (moves.length > par) return `${moves.length - par} over par.`;
  return isParOnFirstTry(tries, par) ? 'Par on the first try!' : 'Par! None can do better.';
}

/** A challenge is decided by the first try, so after a replay that count is named too. */
function describeChallengeResult({ beat, attempt }: Game, par: number, tries: Tries): string | undefined {
  const theirs = achievableBeat(beat, par);
  if (theirs === undefined || attempt.helped) return undefined;
  const result = describeFirstTryAgainst(tries, theirs);
  return tries.replay ? tries.first && `First try: ${tries.first.presses}. ${result}` : result;
}

/**
 * What takes the place of the tools after a win: the week for a daily, a sentence about the score, and the next steps.
 */
export function WonControls({ game, par, controller }: WonProps): ReactElement {
  const { daily, level } = game.puzzle;
  const results = useResults(switches);
  const tries = useTries(game);
  const isFirstWin = results?.every((result) => lineageIdOf(result) === lineageIdOf(game.attempt));
  const today = useToday();
  const days = useMemo(() => (daily && results ? markDays(results) : undefined), [daily, results]);
  const streak = days && today ? streakOn(days, today) : 0;
  const streakMilestone = daily && days && today ? milestoneOf(days, daily, today) : undefined;
  const chapterEnd = level && results ? describeChapterEnd(results, level) : undefined;
  const milestone = streakMilestone ? `${streakMilestone} days in a row!` : chapterEnd;
  // A milestone takes the verdict's place, unless the verdict has news of help or of a friend's score.
  const showsVerdict = !milestone || game.attempt.helped || Boolean(game.beat);

  return (
    <>
      {daily && (
        <div className="flex h-9 items-center justify-between gap-2 roomy:h-12">
          {days && today && (
            <>
              <Week days={days} date={daily} today={today} />
              <p className="flex flex-col items-end text-xs text-muted roomy:text-sm [&>b]:text-sm [&>b]:text-ink roomy:[&>b]:text-base">
                <Streak days={streak} />
                {days.has(today) && <Countdown />}
              </p>
            </>
          )}
        </div>
      )}
      <p className="flex min-h-10 flex-1 flex-col justify-center text-center text-sm/5 sideways:min-h-8 sideways:text-xs/4 roomy:min-h-12 roomy:text-base/6">
        <span className="font-medium">
          {milestone && <Milestone text={milestone} />}{' '}
          {showsVerdict && [describeScore(game, par, tries), describeChallengeResult(game, par, tries)].join(' ')}
        </span>
        {isFirstWin && <span className="text-muted">Par is the fewest presses that can win.</span>}
        {daily && results && days && today && !isFirstWin && (
          <span className="text-sm/5 sideways:text-xs/4">
            {daily === today ? (
              <MakeUp results={results} days={days} today={today} />
            ) : (
              <TodaysPuzzle today={today} from={game.puzzle} />
            )}
            {days.has(today) && <BackupTip streak={streak} />}
          </span>
        )}
      </p>
      <NextSteps game={game} par={par} controller={controller} win={{ puzzle: game.puzzle, par, tries, streak }} />
      <HelpNote>Review counts as help if you replay this today.</HelpNote>
    </>
  );
}
