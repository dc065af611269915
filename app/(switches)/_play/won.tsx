import { type ReactElement, useMemo, useState } from 'react';
import { BackupTip, Countdown, MakeUp, Streak, Week } from '@/app/(switches)/daily/days';
import { Button, ButtonLink, type ButtonLook } from '@/components/button';
import { ControlRow, HelpNote, Readout } from '@/components/game-layout';
import { useResults, useToday } from '@/components/hooks';
import { CALENDAR, EYE, FLAG, FORWARD, PLUS, RESTART } from '@/components/icons';
import { ShareButton } from '@/components/share-button';
import { randomText } from '@/lib/platform/attempts';
import { createRandom } from '@/lib/shared/random';
import { PAGES } from '@/lib/shared/routes';
import { describeChallenge } from '@/lib/shared/words';
import { classicName, formatBoardQuery } from '@/lib/switches/board-link';
import { switches } from '@/lib/switches/definition';
import type { Game } from '@/lib/switches/game';
import { difficultyOf, generateBoard } from '@/lib/switches/generator';
import { LEVELS } from '@/lib/switches/levels';
import { achievableBeat, formatLink } from '@/lib/switches/link';
import { levelPuzzle } from '@/lib/switches/puzzle';
import type { Board } from '@/lib/switches/rules';
import { shareText } from '@/lib/switches/share';
import { bestPresses, describeChapterEnd } from '@/lib/switches/statistics';
import { markDays, milestoneOf, STREAK_RULE, streakOn } from '@/lib/switches/streak';
import { TodaysPuzzle } from './caption';
import { Milestone } from './milestone';
import { Review } from './review';
import type { SwitchesController } from './use-switches';

interface WonProps {
  game: Game;
  par: number;
  controller: SwitchesController;
}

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

export function WonControls({ game, par, controller }: WonProps): ReactElement {
  const { daily, level } = game.puzzle;
  const results = useResults(switches);
  const today = useToday();
  const days = useMemo(() => (daily && results ? markDays(results) : undefined), [daily, results]);
  const streak = days && today ? streakOn(days, today) : 0;
  const round = daily && days && today && milestoneOf(days, daily, today);
  const milestone = round ? `${round} days in a row!` : level && results && describeChapterEnd(results, level);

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
          {(!milestone || game.attempt.helped || game.beat) && verdict(game, par)}
        </span>
        {daily && days && today && (
          <span className="text-sm/5 sideways:text-xs/4">
            {daily === today ? <MakeUp days={days} today={today} /> : <TodaysPuzzle today={today} />}
            {days.has(today) && <BackupTip streak={streak} />}
          </span>
        )}
      </p>
      {daily && (
        <p className="hidden text-center text-xs text-muted wide:block [@media(min-height:50rem)]:block">
          {STREAK_RULE}
        </p>
      )}
      <NextSteps game={game} par={par} controller={controller} message={shareText(game, par, streak)} />
      <HelpNote>Review counts as help if you replay this today.</HelpNote>
    </>
  );
}

type Step = (look: ButtonLook & { className: string }) => ReactElement;

/** One large step that suits the win, Go for par beside it, and the rest as tools. */
function NextSteps({ game, par, controller, message }: WonProps & { message: string }): ReactElement {
  const [reviewing, setReviewing] = useState(false);
  const { send, switchTo, createGame, newGame } = controller;
  const { puzzle, moves, attempt } = game;
  const { start, level, daily } = puzzle;

  const act = (name: string, icon: string, onClick: () => void): Step =>
    function Act(look) {
      return (
        <Button key={name} icon={icon} onClick={onClick} {...look}>
          {name}
        </Button>
      );
    };
  const go = (name: string, icon: string, to: string): Step =>
    function Go(look) {
      return (
        <ButtonLink key={name} icon={icon} to={to} {...look}>
          {name}
        </ButtonLink>
      );
    };
  const query = formatLink(puzzle, attempt.helped ? undefined : moves.length);
  const tell = (name: string): Step =>
    function Tell(look) {
      return <ShareButton key={name} name={name} text={message} path="/" query={query} {...look} />;
    };

  const deal = act('New game', PLUS, newGame);
  const share = tell('Share');
  function onward(): Step {
    if (daily) return go('Calendar', CALENDAR, PAGES.daily);
    if (level === LEVELS.length) return go('All levels', FLAG, PAGES.levels);
    if (level) return act('Next level', FORWARD, () => switchTo(levelPuzzle(level + 1)));
    if (classicName(start)) return deal;
    return act('Next board', FORWARD, () =>
      switchTo({ start: generateBoard(start, difficultyOf(start, par), createRandom(randomText())) }),
    );
  }
  const next = onward();
  const ordinary = daily ? share : next;
  const main = achievableBeat(game.beat, par) === undefined ? ordinary : tell('Send it back');
  const restart = act('Restart', RESTART, () => send({ type: 'RESTART', attempt: createGame(puzzle).attempt }));
  const review = act('Review', EYE, () => {
    send({ type: 'REVIEW' });
    setReviewing(true);
  });
  const tools = [...new Set([next, deal, restart, review, share])].filter((step) => step !== main);

  return (
    <>
      <div className="flex h-12 gap-1.5 sideways:h-11 roomy:h-14 roomy:gap-2">
        {main({ primary: true, className: 'flex-[3] px-3 text-lg' })}
        {moves.length > par && (
          <Button
            className="flex-[2] px-3"
            onClick={() => send({ type: 'GO_FOR_PAR', attempt: createGame(puzzle).attempt })}
          >
            Go for par
          </Button>
        )}
      </div>
      <ControlRow>
        {tools.map((step) => step({ look: 'tool', className: 'h-12 px-0 text-xs sideways:h-11 roomy:h-14' }))}
      </ControlRow>
      {reviewing && <Review game={game} onClose={() => setReviewing(false)} />}
    </>
  );
}
