import { type ReactElement, type ReactNode, useMemo } from 'react';
import { FirstTryMark, Stars } from '@/app/(switches)/_board/pictures';
import { MakeUp, Streak, useBackupTip, Week } from '@/app/(switches)/daily/days';
import { useToday } from '@/components/hooks';
import { useTranslator } from '@/components/language';
import { Tip, useTip } from '@/components/tips';
import { lineageIdOf } from '@/lib/shared/definition';
import { type Message, msg } from '@/lib/shared/messages';
import type { SwitchesResult } from '@/lib/switches/definition';
import { countToBeat, isAtPar, type Tries, triesOf } from '@/lib/switches/first-tries';
import type { Game } from '@/lib/switches/game';
import { achievableBeat } from '@/lib/switches/link';
import { starsFor } from '@/lib/switches/rules';
import { describeFirstTryAgainst } from '@/lib/switches/share';
import { bestPresses, describeChapterEnd } from '@/lib/switches/statistics';
import { markDays, milestoneOf, streakAtStake, streakOn } from '@/lib/switches/streak';
import { TodaysPuzzle } from './caption';
import { Milestone } from './milestone';
import { NextSteps } from './next-steps';
import { useBoardResults, useMilestoneResults } from './use-board-results';
import { occasionOf, type SwitchesController } from './use-switches';

interface WonProps {
  game: Game;
  par: number;
  controller: SwitchesController;
}

const isParOnFirstTry = ({ first, replay }: Tries, par: number): boolean => !replay && isAtPar(first, par);

/** The stars of a win, and its mark if it was par on the first try. */
export function Reward({ game, par }: { game: Game; par: number }): ReactElement {
  const size = 'size-7 roomy:size-10';
  const tries = triesOf(game, useBoardResults(game.puzzle.start) ?? []);
  return (
    <span className="flex">
      <Stars count={game.attempt.helped ? 0 : starsFor(game.moves.length, par)} size={size} />
      {isParOnFirstTry(tries, par) && <FirstTryMark size={size} />}
    </span>
  );
}

/** The sentence for a win that has no other news. `results` are the wins of this board. */
function praise({ moves, attempt }: Game, par: number, results: readonly SwitchesResult[]): Message {
  if (moves.length === par) return msg('You made par! Nobody can do better.');
  const best = bestPresses(results.filter((result) => lineageIdOf(result) !== lineageIdOf(attempt)));
  if (best !== undefined) {
    return moves.length < best ? msg('That is your new best!') : msg('Well done! Your best is {best}.', { best });
  }
  return starsFor(moves.length, par) === 2
    ? msg('Well done! That was near par.')
    : msg('Well done! Every light is on.');
}

/** A challenge is decided by the first try, so after a replay the sentence says so. */
function describeChallengeResult({ beat, attempt }: Game, par: number, tries: Tries): Message | undefined {
  const theirs = achievableBeat(beat, par);
  if (theirs === undefined || attempt.helped) return undefined;
  if (!tries.replay) return describeFirstTryAgainst(tries, theirs);
  if (!tries.first) return undefined;
  const mine = countToBeat(tries) ?? Infinity;
  if (mine > theirs) return msg('Your friend’s {score} beat your first try.', { score: theirs });
  if (mine < theirs) return msg('Your first try beat your friend’s {score}!', { score: theirs });
  return msg('Your first try matched your friend’s {score}!', { score: theirs });
}

/** What takes the place of the tools after a win: the week for a daily, one sentence, and the next steps. */
export function WonControls({ game, par, controller }: WonProps): ReactElement {
  const t = useTranslator();
  const { puzzle, attempt, moves } = game;
  const { daily, level } = puzzle;
  const results = useMilestoneResults(puzzle);
  const boardResults = useBoardResults(puzzle.start) ?? [];
  const tries = triesOf(game, boardResults);
  const today = useToday();
  const days = useMemo(() => (daily && results ? markDays(results) : undefined), [daily, results]);
  const streak = days && today ? streakOn(days, today) : 0;

  const occasion = occasionOf(game);
  const explainsStreak = useTip('streak', occasion, daily !== undefined && daily === today);
  // Review can cost only the stars of a replay, so it needs no warning after a win that has them all.
  const canWinMoreStars = !attempt.helped && moves.length > par;
  const explainsReview = useTip('review-help', occasion, canWinMoreStars);
  const explainsPar = useTip('par', occasion, !canWinMoreStars);
  const backupTip = useBackupTip(today && days?.has(today) && !explainsReview ? streak : 0);

  /** There is room for one sentence, so this gives the first that applies. */
  function sentence(): ReactNode {
    const challenge = describeChallengeResult(game, par, tries);
    if (challenge) return t(challenge);
    const daysInARow = daily && days && today && milestoneOf(days, daily, today);
    const milestone = daysInARow
      ? msg('{days, plural, one {{days} day} other {{days} days}} in a row!', { days: daysInARow })
      : level && describeChapterEnd(results ?? [], level);
    if (milestone) return <Milestone text={t(milestone)} />;
    if (results && days && today && daily === today && streakAtStake(days, today) > 0) {
      return <MakeUp results={results} days={days} today={today} />;
    }
    if (attempt.helped) return t('Well done! You won with help.');
    if (isParOnFirstTry(tries, par)) return t('You made par on the first try!');
    return explainsStreak ? t('Win tomorrow to grow your streak!') : t(praise(game, par, boardResults));
  }

  function tip(): ReactNode {
    if (explainsReview) return t('Review counts as help.');
    if (daily && today && days && daily !== today && !days.has(today)) {
      return <TodaysPuzzle today={today} from={puzzle} />;
    }
    return backupTip ?? (explainsPar && t('Par means the fewest presses.'));
  }

  return (
    <NextSteps game={game} par={par} controller={controller} win={{ puzzle, par, tries, streak }}>
      {daily && (
        <div className="flex h-5.5 shrink-0 items-center justify-center gap-3 text-ink roomy:h-7">
          {days && today && (
            <>
              <Week days={days} date={daily} today={today} />
              <Streak days={streak} />
            </>
          )}
        </div>
      )}
      <p className="font-medium text-ink roomy:text-[1.0625rem]/6">{sentence()}</p>
      <Tip>{tip()}</Tip>
    </NextSteps>
  );
}
