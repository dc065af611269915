import { type ReactElement, type ReactNode, useMemo } from 'react';
import { Thumbnail } from '@/app/(switches)/_board/pictures';
import { Countdown, MakeUp, Streak, useBackupTip, Week } from '@/app/(switches)/daily/days';
import { TodaysPuzzles } from '@/app/(switches)/daily/todays-puzzles';
import { useNextStep } from '@/app/(switches)/levels/next-step';
import { LISTINGS } from '@/app/catalogue';
import { Button, ButtonLink, Link } from '@/components/button';
import { accentOf } from '@/components/entry';
import { useResults, useStore, useToday } from '@/components/hooks';
import { CALENDAR, FLAG, FORWARD, Icon, LADDER, LEARN, PENCIL, PLUS } from '@/components/icons';
import { useTranslator } from '@/components/language';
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
import { type Days, markDays, streakOn } from '@/lib/switches/streak';
import { Unfinished } from './unfinished';

interface HomeProps {
  onNewGame: () => void;
  onShowWin: (game: Game) => void;
  /** Shown until the results have been read, so that the screen arrives in one piece. */
  placeholder: ReactNode;
}

/** The home screen for somebody who has played before. */
export function Home({ onNewGame, onShowWin, placeholder }: HomeProps): ReactNode {
  const t = useTranslator();
  useStore(storageRevision);
  const results = useResults(switches);
  const today = useToday();
  const days = useMemo(() => markDays(results ?? []), [results]);
  if (!results || !today) return placeholder;
  return (
    <div className="home reading">
      <div className="col-span-full flex flex-wrap items-center justify-between">
        <h1 className="ps-1 text-xl font-bold roomy:text-3xl">{t('Welcome back')}</h1>
        <Button quiet icon={PLUS} className="gap-1 px-2" ref={focusIfFocusWasLost} onClick={onNewGame}>
          {t('New game')}
        </Button>
      </div>
      <Today results={results} days={days} today={today} onShowWin={onShowWin} />
      <div className="flex min-w-0 flex-col gap-[inherit]">
        <Path results={results} isNextStep={days.has(today)} />
        <Unfinished />
        <Ladder />
        <LinkCard
          to={PAGES.editor}
          icon={PENCIL}
          title={t('Editor and solver')}
          text={t('Draw a puzzle and see how to win.')}
        />
      </div>
      <nav aria-label={t('More games')} className="col-span-full grid grid-cols-2 gap-[inherit] sm:grid-cols-4">
        {LISTINGS.filter(({ game }) => game !== switches.game).map((game) => (
          <Link key={game.path} to={game.path} {...accentOf(game)} className="card overflow-hidden hover:border-accent">
            <img src={game.picture} alt="" className="h-18 w-full bg-(--night) object-contain md:h-32" />
            <b translate="no" className="block px-3 py-1.5 text-center text-accent">
              {t(game.name)}
            </b>
          </Link>
        ))}
      </nav>
    </div>
  );
}

/** Abort leads here, and removes the button that had the focus. So a keyboard player's focus is moved to this one. */
function focusIfFocusWasLost(button: HTMLElement | null): void {
  const usesKeyboard = 'keyboard' in document.documentElement.dataset;
  if (usesKeyboard && document.activeElement === document.body) button?.focus();
}

type TodayProps = { results: SwitchesResult[]; days: Days; today: LocalDate; onShowWin: (game: Game) => void };

function Today({ results, days, today, onShowWin }: TodayProps): ReactElement {
  const t = useTranslator();
  const streak = streakOn(days, today);
  const backupTip = useBackupTip(streak);
  return (
    <section className="card flex flex-col">
      <div className="my-auto p-3 roomy:p-4">
        <TodaysPuzzles results={results} today={today} onShowWin={onShowWin} />
      </div>
      <div className="flex flex-wrap items-center justify-between border-t border-line py-1 ps-3 pe-1 text-sm roomy:ps-4">
        <Week days={days} date={today} today={today} />
        <span className="flex items-center">
          <Streak days={streak} />
          <ButtonLink quiet icon={CALENDAR} to={PAGES.daily} title={t('Calendar')} className="px-2">
            <span className="sr-only">{t('Calendar')}</span>
          </ButtonLink>
        </span>
        <p className="w-full pe-2 pb-1.5 empty:hidden">
          <MakeUp results={results} days={days} today={today} />
          {backupTip}
          {days.has(today) && <Countdown />}
        </p>
      </div>
    </section>
  );
}

/** `isNextStep` is true once a daily has been won, which makes the path the thing to do next. */
function Path({ results, isNextStep }: { results: SwitchesResult[]; isNextStep: boolean }): ReactElement {
  const t = useTranslator();
  const next = useNextStep(results);
  const won = starsBy(results, (result) => result.level).size;
  return (
    <section className="card flex flex-auto flex-col">
      <Link to={next?.to ?? PAGES.levels} className="flex flex-auto items-center gap-3 rounded-[inherit] p-3 roomy:p-4">
        <Thumbnail
          board={next?.board ?? levelPuzzle(PATH[PATH.length - 1]).start}
          className="size-14 shrink-0 roomy:size-20"
        />
        <span className="min-w-0 flex-1">
          <b className="block text-xl/6 text-accent">
            {next ? t('Next: {name}', { name: next.name }) : t('You won every level!')}
          </b>{' '}
          <span className="block text-sm text-muted">
            {t('{won} of {total, plural, one {# level} other {# levels}} won', { won, total: LEVELS.length })}
          </span>
        </span>
        <span className="button size-11 shrink-0 rounded-full p-0" data-primary={isNextStep || undefined}>
          <Icon path={FORWARD} className="size-5 rtl:-scale-x-100" />
        </span>
      </Link>
      <div className="flex flex-wrap border-t border-line p-1 text-sm *:min-h-10 *:flex-1">
        <ButtonLink quiet icon={FLAG} to={PAGES.levels}>
          {t('Levels')}
        </ButtonLink>
        <ButtonLink quiet icon={LEARN} to={PAGES.learn}>
          {t('Learn')}
        </ButtonLink>
      </div>
    </section>
  );
}

function Ladder(): ReactElement {
  const t = useTranslator();
  const best = bestClimb(useResults(ladder) ?? []);
  const text = best ? t('Your best is {best, plural, one {# board} other {# boards}}.', { best }) : t(ladder.summary);
  return <LinkCard to={ladder.path} icon={LADDER} title={t(ladder.name)} text={text} />;
}

type LinkCardProps = { to: string; icon: string; title: string; text: string };

function LinkCard({ to, icon, title, text }: LinkCardProps): ReactElement {
  return (
    <Link to={to} className="card flex items-center gap-3 px-3 py-2.5 hover:border-accent roomy:px-4">
      <Icon path={icon} className="size-10 rounded-xl bg-raised p-2 text-accent" />
      <span className="min-w-0 flex-1">
        <b className="block leading-5">{title}</b> <span className="block text-sm/4.5 text-muted">{text}</span>
      </span>
    </Link>
  );
}
