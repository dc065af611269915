import { type ReactElement, useMemo } from 'react';
import { BackupTip, Countdown, MakeUp, Streak, Week } from '@/app/(switches)/daily/days';
import { HelpNote, Readout } from '@/components/game-layout';
import { useResults, useToday } from '@/components/hooks';
import { describeChallenge } from '@/lib/shared/words';
import { formatBoardQuery } from '@/lib/switches/board-link';
import { switches } from '@/lib/switches/definition';
import type { Game } from '@/lib/switches/game';
import { achievableBeat } from '@/lib/switches/link';
import type { Board } from '@/lib/switches/rules';
import { shareText } from '@/lib/switches/share';
import { bestPresses, describeChapterEnd } from '@/lib/switches/statistics';
import { markDays, milestoneOf, streakOn } from '@/lib/switches/streak';
import { TodaysPuzzle } from './caption';
import { Milestone } from './milestone';
import { NextSteps } from './next-steps';
import type { SwitchesController } from './use-switches';

interface WonProps {
  game: Game;
  par: number;
  controller: SwitchesController;
}

/** The fewest presses in which the player has won this board without help. */
export function Best({ start }: { start: Board }): ReactElement {
  const results = useResults(switches, { puzzle: formatBoardQuery(start) });
  return <Readout label="Best" value={results && bestPresses(results)} />;
}

function verdict({ moves, beat, attempt }: Game, par: number): string {
  if (attempt.helped) return 'Helped win: it sets no record.';
  const over = moves.length - par;
  const score = over === 0 ? 'Par! None can do better.' : `${over} over par.`;
  const theirs = achievableBeat(beat, par);
  return theirs === undefined ? score : `${score} ${describeChallenge(theirs, theirs - moves.length)}`;
}

/**
 * What takes the place of the tools after a win: the week for a daily, a sentence about the score, and the next steps.
 */
export function WonControls({ game, par, controller }: WonProps): ReactElement {
  const { daily, level } = game.puzzle;
  const results = useResults(switches);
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
          {milestone && <Milestone text={milestone} />} {showsVerdict && verdict(game, par)}
        </span>
        {daily && days && today && (
          <span className="text-sm/5 sideways:text-xs/4">
            {daily === today ? <MakeUp days={days} today={today} /> : <TodaysPuzzle today={today} />}
            {days.has(today) && <BackupTip streak={streak} />}
          </span>
        )}
      </p>
      <NextSteps game={game} par={par} controller={controller} shareText={shareText(game, par, streak)} />
      <HelpNote>Review counts as help if you replay this today.</HelpNote>
    </>
  );
}
