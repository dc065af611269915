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
  const values = {
    Games: results?.length,
    'Wins at par': results && bars[0].count,
    Helped: results?.filter(({ helped }) => helped).length,
    Levels: results && starsBy(results, ({ level }) => level).size,
    Streak: days && today ? streakOn(days, today) : undefined,
    Longest: days && today ? longestStreak(days, today) : undefined,
  };
  return (
    <>
      <Figures values={values} hooks={['Games', 'Streak']} />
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
