import type { ReactElement } from 'react';
import { BarChart, Bars, type CatalogueEntry, type Column, Figures } from '@/components/entry';
import { BOLT, Icon } from '@/components/icons';
import { formatDate, type LocalDate } from '@/lib/shared/dates';
import { range } from '@/lib/shared/lists';
import { formatCount } from '@/lib/shared/words';
import { switches, type SwitchesResult } from '@/lib/switches/definition';
import { firstTriesByWeek, parsOnFirstTry } from '@/lib/switches/first-tries';
import { boardOf, type Game } from '@/lib/switches/game';
import { pressesOverPar, starsBy } from '@/lib/switches/statistics';
import { longestStreak, markDays, streakOn } from '@/lib/switches/streak';
import { Thumbnail } from './_board/pictures';
import picture from './picture.svg';

const WEEKS_SHOWN = 6;

/** The latest weeks that have a first try, with empty columns after them until there are enough. */
function weekColumns(results: readonly SwitchesResult[]): Column[] {
  const weeks = firstTriesByWeek(results).slice(-WEEKS_SHOWN);
  return range(WEEKS_SHOWN).map((index) => {
    if (index >= weeks.length) return { label: '', value: 0, figure: '' };
    const { monday, overPar } = weeks[index];
    const label = formatDate(monday, { day: 'numeric', month: 'short' });
    const mean = overPar.toFixed(1);
    return { label, value: overPar, figure: `+${mean}`, description: `Week of ${label}: ${mean} over par` };
  });
}

function Statistics({ results, today }: { results: SwitchesResult[]; today?: LocalDate }): ReactElement {
  const days = markDays(results);
  const bars = pressesOverPar(results);
  const figures = [
    { label: 'Games', hook: 'games', value: results.length },
    { label: 'Wins at par', value: bars[0].count },
    { label: 'Helped', value: results.filter(({ helped }) => helped).length },
    { label: 'Levels', value: starsBy(results, ({ level }) => level).size },
    { label: 'Streak', hook: 'streak', value: today ? streakOn(days, today) : undefined },
    { label: 'Longest', value: today ? longestStreak(days, today) : undefined },
  ];
  return (
    <>
      <Figures figures={figures} />
      <Bars title="Presses over par, without help" bars={bars} />
      <BarChart title="First tries over par, by week" columns={weekColumns(results)} />
      <p className="flex items-center justify-center gap-1.5">
        <Icon path={BOLT} className="size-5 fill-current text-accent" />
        Par on the first try:{' '}
        <b className="tabular-nums">{formatCount(parsOnFirstTry(results, ({ puzzle }) => puzzle).size)}</b>
      </p>
    </>
  );
}

export const switchesEntry: CatalogueEntry<Game, SwitchesResult> = {
  definition: switches,
  picture,
  Thumbnail: ({ game }) => <Thumbnail board={boardOf(game)} className="aspect-square w-full" />,
  Statistics,
};
