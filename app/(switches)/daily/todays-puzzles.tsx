// Today's Twist with the Classic under it, as home and the calendar's page show them.
import { type MouseEvent, type ReactElement, useMemo } from 'react';
import { FirstTryMark, Stars, Thumbnail } from '@/app/(switches)/_board/pictures';
import { ButtonLink, Link } from '@/components/button';
import { useTranslator } from '@/components/language';
import { savedGames } from '@/lib/platform/game-store';
import type { LocalDate } from '@/lib/shared/dates';
import { type Message, msg } from '@/lib/shared/messages';
import { TODAYS_PUZZLES } from '@/lib/shared/routes';
import { dailyWinOf, switches, type SwitchesResult } from '@/lib/switches/definition';
import { DAILY_LABELS } from '@/lib/switches/describe';
import { parsOnFirstTry } from '@/lib/switches/first-tries';
import type { Game } from '@/lib/switches/game';
import { type DailyKind, dailyPuzzle, dailyQueryOf, formatDailyQuery } from '@/lib/switches/puzzle';
import { type Board, filledBoard, PLAIN } from '@/lib/switches/rules';
import { starsBy } from '@/lib/switches/statistics';
import { twistNameOf } from '@/lib/switches/twist';

interface TodaysPuzzlesProps {
  /** Both are undefined in the prerendered page, which then shows dark boards of the same size. */
  results?: SwitchesResult[];
  today?: LocalDate;
  /** Only the front page can show a win whose save a replay has replaced. */
  onShowWin?: (game: Game) => void;
}

interface DailySummary {
  board: Board;
  status?: Message;
  /** Undefined until the puzzle is won. */
  stars?: number;
  hasFirstTryMark?: boolean;
  action: Message;
  onClick?: (event: MouseEvent) => void;
}

const ACTIONS: Record<DailyKind, Record<'play' | 'finish' | 'see' | 'replay', Message>> = {
  twist: {
    play: msg('Play the Twist'),
    finish: msg('Finish the Twist'),
    see: msg('See the Twist'),
    replay: msg('Play the Twist again'),
  },
  classic: {
    // Translators: Short for "Play today's puzzle". The button is narrow, and stands beside the heading "Classic".
    play: msg('Play today’s'),
    // Translators: Short for "Finish today's puzzle".
    finish: msg('Finish today’s'),
    // Translators: Short for "See today's puzzle".
    see: msg('See today’s'),
    replay: msg('Play again'),
  },
};

function useDailySummary(kind: DailyKind, { results, today, onShowWin }: TodaysPuzzlesProps): DailySummary {
  const puzzle = useMemo(() => (today ? dailyPuzzle(kind, today) : undefined), [kind, today]);
  const actions = ACTIONS[kind];
  if (!results || !today || !puzzle) return { board: filledBoard(PLAIN, 0), action: actions.play };

  const query = formatDailyQuery(kind, today);
  const stars = starsBy(results, dailyQueryOf).get(query);
  const [save] = savedGames(switches, query);
  const stage = save && switches.stageOf(save.game);
  // The link opens the puzzle's save. If a replay has taken the win's place there, the win comes from its result.
  const replacedWin = stage === 'finished' ? undefined : dailyWinOf(results, puzzle);

  function labels(): { status?: Message; action: Message } {
    const canShowWin = stage === 'finished' || (replacedWin && onShowWin);
    if (stars !== undefined)
      return { status: msg('Done', { context: 'puzzle' }), action: canShowWin ? actions.see : actions.replay };
    if (stage === 'unfinished') return { status: msg('In progress'), action: actions.finish };
    return { action: actions.play };
  }
  const { status, action } = labels();

  return {
    board: puzzle.start,
    status,
    stars,
    hasFirstTryMark: parsOnFirstTry(results, dailyQueryOf).has(query),
    action,
    onClick(event) {
      if (!replacedWin || !onShowWin) return;
      event.preventDefault();
      onShowWin(replacedWin);
    },
  };
}

export function TodaysPuzzles(props: TodaysPuzzlesProps): ReactElement {
  const t = useTranslator();
  const twist = useDailySummary('twist', props);
  const classic = useDailySummary('classic', props);
  const today = props.results && props.today;
  return (
    <div className="@container flex flex-col gap-2 roomy:gap-3">
      <div className="grid grid-cols-[minmax(0,5.5rem)_1fr] items-center gap-x-3 gap-y-2 @xs:grid-cols-[7rem_1fr] @md:grid-cols-[11rem_1fr] @md:gap-x-5">
        <Thumbnail board={twist.board} className="aspect-square w-full @md:row-span-2" />
        <div className="@md:self-end">
          <h2>
            <span className="block text-sm font-medium text-muted">{t('Today’s Twist')}</span>{' '}
            <b className="block min-h-7 text-2xl/7 text-accent @md:text-3xl/10">{today && t(twistNameOf(today))}</b>
          </h2>
          <Status {...twist} />
        </div>
        <ButtonLink
          primary={twist.stars === undefined && classic.stars === undefined}
          to={TODAYS_PUZZLES.twist}
          className="col-span-full @md:col-span-1 @md:self-start roomy:min-h-12 roomy:text-lg"
          onClick={twist.onClick}
        >
          {t(twist.action)}
        </ButtonLink>
      </div>
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1 @xs:gap-x-3">
        <Link to={TODAYS_PUZZLES.classic} className="shrink-0 rounded-lg" onClick={classic.onClick}>
          <Thumbnail board={classic.board} className="size-10 @xs:size-12" />
          <span className="sr-only">{t('Daily puzzle')}</span>
        </Link>
        <div className="flex-1">
          <h2 className="leading-5 font-bold">{t(DAILY_LABELS.classic)}</h2>
          <Status {...classic} />
        </div>
        <ButtonLink
          to={TODAYS_PUZZLES.classic}
          aria-description={t(DAILY_LABELS.classic)}
          className="px-2.5 text-sm @xs:px-4"
          onClick={classic.onClick}
        >
          {t(classic.action)}
        </ButtonLink>
      </div>
    </div>
  );
}

function Status({ status, stars, hasFirstTryMark }: DailySummary): ReactElement | undefined {
  const t = useTranslator();
  if (!status) return undefined;
  return (
    <p className="flex min-h-5 items-center text-sm/5 font-semibold whitespace-nowrap">
      <span className="me-1">{t(status)}</span>
      {stars !== undefined && <Stars count={stars} size="size-4" />}
      {hasFirstTryMark && <FirstTryMark size="size-4" />}
    </p>
  );
}
