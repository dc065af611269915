import { type MouseEvent, type ReactElement, type ReactNode, useMemo } from 'react';
import { Stars, Thumbnail } from '@/app/(switches)/_board/pictures';
import { BackupTip, Countdown, MakeUp, Streak, Week } from '@/app/(switches)/daily/days';
import { useNextLevel } from '@/app/(switches)/levels/next-level';
import { LISTINGS } from '@/app/catalogue';
import { Button, ButtonLink, Link } from '@/components/button';
import { accentOf } from '@/components/entry';
import { useResults, useStore, useToday } from '@/components/hooks';
import { FORWARD, Icon, LADDER, PLUS } from '@/components/icons';
import { savedGames } from '@/lib/platform/game-store';
import { storageRevision } from '@/lib/platform/local';
import { formatDate, type LocalDate } from '@/lib/shared/dates';
import { PAGES, TODAYS_PUZZLE } from '@/lib/shared/routes';
import { dailyWinOf, switches, type SwitchesResult } from '@/lib/switches/definition';
import type { Game } from '@/lib/switches/game';
import { bestClimb, ladder } from '@/lib/switches/ladder/definition';
import { LEVELS } from '@/lib/switches/levels';
import { dailyBoard, levelPuzzle } from '@/lib/switches/puzzle';
import { parOf } from '@/lib/switches/solver';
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

function dailyLabels(isDone: boolean, isBegun: boolean, canShowWin: boolean): { status: string; action: string } {
  if (isDone) return { status: 'Done', action: canShowWin ? 'See today’s' : 'Play again' };
  if (isBegun) return { status: 'In progress', action: 'Finish today’s' };
  return { status: 'Not played yet', action: 'Play today’s' };
}

type TodayProps = { results: SwitchesResult[]; today: LocalDate; onShowWin: (game: Game) => void };

function Today({ results, today, onShowWin }: TodayProps): ReactElement {
  const board = useMemo(() => dailyBoard(today), [today]);
  const days = useMemo(() => markDays(results), [results]);
  const streak = streakOn(days, today);
  const stars = starsBy(results, ({ daily }) => daily).get(today);
  const [save] = savedGames(switches, `daily=${today}`);
  const stage = save && switches.stageOf(save.game);
  const isDone = stars !== undefined;
  // The link opens the puzzle's save. If a replay has taken the win's place there, the win comes from its result.
  const replacedWin = stage === 'finished' ? undefined : dailyWinOf(results, today);
  const labels = dailyLabels(isDone, stage === 'unfinished', stage === 'finished' || replacedWin !== undefined);
  const showReplacedWin = (event: MouseEvent): void => {
    if (!replacedWin) return;
    event.preventDefault();
    onShowWin(replacedWin);
  };
  return (
    <section className="card grid grid-cols-[5.5rem_1fr] content-center items-center gap-x-3 gap-y-2 p-3 roomy:grid-cols-[7rem_1fr] roomy:gap-y-3 roomy:p-4 lg:roomy:grid-cols-[13rem_1fr] lg:roomy:gap-x-5">
      <Thumbnail board={board} className="aspect-square w-full" />
      <div className="flex flex-col items-start gap-0.5">
        <h2 className="text-lg/6 font-bold text-accent roomy:text-2xl">Today’s puzzle</h2>
        <p className="text-sm text-muted">
          {`${formatDate(today, { weekday: 'short', day: 'numeric', month: 'short' })} · par ${parOf(board)}`}
        </p>
        <p className="flex flex-wrap items-center gap-x-1.5 text-sm font-semibold">
          {labels.status}
          {isDone && <Stars count={stars} size="size-4" />}
        </p>
        <p className="text-sm text-muted empty:hidden">{isDone && <Countdown />}</p>
      </div>
      <div className="col-span-full flex flex-wrap items-end justify-between gap-y-1 text-[0.8125em] lg:text-base">
        <Week days={days} date={today} today={today} />
        <Streak days={streak} />
      </div>
      <p className="col-span-full text-sm empty:hidden">
        <MakeUp days={days} today={today} />
        <BackupTip streak={streak} />
      </p>
      <div className="col-span-full flex flex-wrap gap-2 *:grow">
        <ButtonLink primary={!isDone} to={TODAYS_PUZZLE} className="grow-10! px-2" onClick={showReplacedWin}>
          {labels.action}
        </ButtonLink>
        <ButtonLink to={PAGES.daily}>Calendar</ButtonLink>
      </div>
    </section>
  );
}

function NextLevel({ results }: { results: SwitchesResult[] }): ReactElement {
  const { level } = useNextLevel(results);
  const won = starsBy(results, (result) => result.level).size;
  return (
    <LinkCard
      to={level ? `/?level=${level}` : PAGES.levels}
      title={level ? `Next: level ${level}` : 'Every level won'}
      text={`${won} of ${LEVELS.length} won`}
    >
      <Thumbnail board={levelPuzzle(level ?? LEVELS.length).start} className="size-full" />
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
