import { type ReactElement, type ReactNode, useMemo } from 'react';
import { Thumbnail } from '@/app/(switches)/_board/pictures';
import { BackupTip, Countdown, MakeUp, Streak, Week } from '@/app/(switches)/daily/days';
import { TodaysPuzzles } from '@/app/(switches)/daily/todays-puzzles';
import { useNextStep } from '@/app/(switches)/levels/next-step';
import { LISTINGS } from '@/app/catalogue';
import { Button, Link } from '@/components/button';
import { accentOf } from '@/components/entry';
import { useResults, useStore, useToday } from '@/components/hooks';
import { FORWARD, Icon, LADDER, PLUS } from '@/components/icons';
import { storageRevision } from '@/lib/platform/local';
import type { LocalDate } from '@/lib/shared/dates';
import { PAGES } from '@/lib/shared/routes';
import { switches, type SwitchesResult } from '@/lib/switches/definition';
import type { Game } from '@/lib/switches/game';
import { bestClimb, ladder } from '@/lib/switches/ladder/definition';
import { LEVELS } from '@/lib/switches/levels';
import { PATH } from '@/lib/switches/path';
import { levelPuzzle } from '@/lib/switches/puzzle';
import { starsBy } from '@/lib/switches/statistics';
import { markDays, streakOn } from '@/lib/switches/streak';
import { Unfinished } from './unfinished';

interface HomeProps {
  onNewGame: () => void;
  onShowWin: (game: Game) => void;
  /** Shown until the results have been read, so that the screen arrives in one piece. */
  placeholder: ReactNode;
  startLinks: ReactNode;
}

/** The home screen for somebody who has played before. */
export function Home({ onNewGame, onShowWin, placeholder, startLinks }: HomeProps): ReactNode {
  useStore(storageRevision);
  const results = useResults(switches);
  const today = useToday();
  if (!results || !today) return placeholder;
  return (
    <div className="home reading">
      <div className="col-span-full flex flex-wrap items-center justify-between gap-y-1">
        <h1 className="text-xl font-bold roomy:text-3xl">Welcome back</h1>
        <Button icon={PLUS} className="px-3" ref={focusIfFocusWasLost} onClick={onNewGame}>
          New game
        </Button>
      </div>
      <Today results={results} today={today} onShowWin={onShowWin} />
      <div className="flex min-w-0 flex-col gap-[inherit]">
        <Unfinished />
        <NextLevel results={results} />
        <Ladder />
      </div>
      <nav aria-label="More games" className="col-span-full grid grid-cols-2 gap-[inherit] sm:grid-cols-4">
        {LISTINGS.filter(({ game }) => game !== switches.game).map((game) => (
          <Link key={game.path} to={game.path} {...accentOf(game)} className="card overflow-hidden hover:border-accent">
            <img src={game.picture} alt="" className="h-18 w-full bg-(--night) object-contain md:h-32" />
            <b translate="no" className="block px-3 py-1.5 text-center text-accent">
              {game.name}
            </b>
          </Link>
        ))}
      </nav>
      <div className="col-span-full flex flex-wrap justify-center gap-x-3">{startLinks}</div>
    </div>
  );
}

/** Abort leads here, and removes the button that had the focus. So a keyboard player's focus is moved to this one. */
function focusIfFocusWasLost(button: HTMLElement | null): void {
  const usesKeyboard = 'keyboard' in document.documentElement.dataset;
  if (usesKeyboard && document.activeElement === document.body) button?.focus();
}

type TodayProps = { results: SwitchesResult[]; today: LocalDate; onShowWin: (game: Game) => void };

function Today({ results, today, onShowWin }: TodayProps): ReactElement {
  const days = useMemo(() => markDays(results), [results]);
  const streak = streakOn(days, today);
  return (
    <section className="card flex flex-col justify-center gap-2 p-3 roomy:gap-3 roomy:p-4">
      <TodaysPuzzles results={results} today={today} onShowWin={onShowWin} />
      <div className="flex flex-wrap items-end justify-between gap-y-1 border-t border-line pt-2 text-[0.8125em] lg:text-base roomy:pt-3">
        <Week days={days} date={today} today={today} />
        <Streak days={streak} />
      </div>
      <p className="text-sm empty:hidden">
        <MakeUp results={results} days={days} today={today} />
        <BackupTip streak={streak} />
      </p>
      <p className="flex items-center justify-between gap-2 text-sm text-muted">
        <Link to={PAGES.daily} className="text-link -my-1 py-1">
          Calendar
        </Link>
        {days.has(today) && <Countdown />}
      </p>
    </section>
  );
}

function NextLevel({ results }: { results: SwitchesResult[] }): ReactElement {
  const next = useNextStep(results);
  const won = starsBy(results, (result) => result.level).size;
  return (
    <LinkCard
      to={next?.to ?? PAGES.levels}
      title={next ? `Next: ${next.name}` : 'Every level won'}
      text={`${won} of ${LEVELS.length} levels won`}
    >
      <Thumbnail board={next?.board ?? levelPuzzle(PATH[PATH.length - 1]).start} className="size-full" />
    </LinkCard>
  );
}

function Ladder(): ReactElement {
  const best = bestClimb(useResults(ladder) ?? []);
  return (
    <LinkCard to={ladder.path} title={ladder.name} text={best ? `Your best: ${best} cleared` : ladder.summary}>
      <Icon path={LADDER} className="size-full rounded-[14%] bg-panel p-2 text-(--on-dark)" />
    </LinkCard>
  );
}

type LinkCardProps = { to: string; title: string; text: string; children: ReactNode };

function LinkCard({ to, title, text, children }: LinkCardProps): ReactElement {
  return (
    <Link to={to} className="card flex flex-auto items-center gap-3 p-2.5 hover:border-accent md:px-4">
      <span className="size-12 shrink-0 roomy:size-16">{children}</span>
      <span className="min-w-0 flex-1">
        <b className="block text-lg/6 text-accent">{title}</b>{' '}
        <span className="block text-sm/4 text-muted">{text}</span>
      </span>
      <Icon path={FORWARD} className="size-5 text-muted" />
    </Link>
  );
}
