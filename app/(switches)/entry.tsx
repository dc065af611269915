import type { ReactElement } from 'react';
import { Bars, type CatalogueEntry, Figures } from '@/components/entry';
import type { LocalDate } from '@/lib/shared/dates';
import { switches, type SwitchesResult } from '@/lib/switches/definition';
import { boardOf, type Game } from '@/lib/switches/game';
import { pressesOverPar, starsBy } from '@/lib/switches/statistics';
import { longestStreak, markDays, streakOn } from '@/lib/switches/streak';
import { Thumbnail } from './_board/pictures';
import picture from './picture.svg';

function Statistics({ results, today }: { results?: SwitchesResult[]; today?: LocalDate }): ReactElement {
  const days = results && markDays(results);
  const bars = pressesOverPar(results ?? []);
  const figures = [
    { label: 'Games', hook: 'games', value: results?.length },
    { label: 'Wins at par', value: results && bars[0].count },
    { label: 'Helped', value: results?.filter(({ helped }) => helped).length },
    { label: 'Levels', value: results && starsBy(results, ({ level }) => level).size },
    { label: 'Streak', hook: 'streak', value: days && today ? streakOn(days, today) : undefined },
    { label: 'Longest', value: days && today ? longestStreak(days, today) : undefined },
  ];
  return (
    <>
      <Figures figures={figures} />
      <Bars title="Presses over par, without help" bars={bars} />
    </>
  );
}

export const switchesEntry: CatalogueEntry<Game, SwitchesResult> = {
  definition: switches,
  picture,
  Thumbnail: ({ game }) => <Thumbnail board={boardOf(game)} className="aspect-square w-full" />,
  Statistics,
};
