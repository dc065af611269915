import type { ReactElement } from 'react';
import { BarChart, Bars, type CatalogueEntry, type Column, Figures } from '@/components/entry';
import { BOLT, Icon } from '@/components/icons';
import { Sentence, useTranslator } from '@/components/language';
import { describeDate, type LocalDate } from '@/lib/shared/dates';
import { range } from '@/lib/shared/lists';
import type { Translator } from '@/lib/shared/translator';
import { switches, type SwitchesResult } from '@/lib/switches/definition';
import { firstTriesByWeek, parsOnFirstTry } from '@/lib/switches/first-tries';
import { boardOf, type Game } from '@/lib/switches/game';
import { pressesOverPar, starsBy } from '@/lib/switches/statistics';
import { longestStreak, markDays, streakOn } from '@/lib/switches/streak';
import { Thumbnail } from './_board/pictures';
import picture from './picture.svg';

const WEEKS_SHOWN = 6;

/** The latest weeks that have a first try, with empty columns after them until there are enough. */
function weekColumns(results: readonly SwitchesResult[], t: Translator): Column[] {
  const weeks = firstTriesByWeek(results).slice(-WEEKS_SHOWN);
  return range(WEEKS_SHOWN).map((index) => {
    if (index >= weeks.length) return { label: '', value: 0, figure: '' };
    const { monday, overPar } = weeks[index];
    const date = describeDate(monday, { day: 'numeric', month: 'short' });
    const mean = Number(overPar.toFixed(1));
    return {
      label: t(date),
      value: overPar,
      figure: t('+{mean, number, ::.0 group-off}', { mean }),
      // Translators: The mean is the average number of presses over par, such as 2.5.
      description: t('Week of {date}: {mean, number, ::.0 group-off} over par', { date, mean }),
    };
  });
}

function Statistics({ results, today }: { results: SwitchesResult[]; today?: LocalDate }): ReactElement {
  const t = useTranslator();
  const days = markDays(results);
  const bars = pressesOverPar(results).map(({ label, count }) => ({ label: t(label), count }));
  const figures = [
    { label: t('Games', { context: 'count' }), hook: 'games', value: results.length },
    { label: t('Wins at par'), value: bars[0].count },
    // Translators: How many games were won with help.
    { label: t('Helped'), value: results.filter(({ helped }) => helped).length },
    { label: t('Levels'), value: starsBy(results, ({ level }) => level).size },
    { label: t('Streak'), hook: 'streak', value: today ? streakOn(days, today) : undefined },
    { label: t('Longest'), value: today ? longestStreak(days, today) : undefined },
  ];
  return (
    <>
      <Figures figures={figures} />
      <Bars title={t('Presses over par, without help')} bars={bars} />
      <BarChart title={t('First tries over par, by week')} columns={weekColumns(results, t)} />
      <p className="flex items-center justify-center gap-1.5">
        <Icon path={BOLT} className="size-5 fill-current text-accent" />
        <Sentence
          text="Par on the first try: <b>{count, number}</b>"
          values={{
            count: parsOnFirstTry(results, ({ puzzle }) => puzzle).size,
            b: (part) => <b className="tabular-nums">{part}</b>,
          }}
        />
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
