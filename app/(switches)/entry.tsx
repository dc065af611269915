import type { ReactElement } from 'react';
import { type Entry, Figures } from '@/components/entry';
import { Readout } from '@/components/readout';
import type { LocalDate } from '@/lib/shared/dates';
import { switches, type SwitchesResult } from '@/lib/switches/definition';
import { boardOf, type Game } from '@/lib/switches/game';
import { pressesOverPar, starsBy, streaksOf } from '@/lib/switches/statistics';
import { Thumbnail } from './_board/pictures';
import picture from './picture.svg';

function Statistics({ results, today }: { results?: SwitchesResult[]; today?: LocalDate }): ReactElement {
  const streaks = results && today ? streaksOf(results, today) : undefined;
  const bars = pressesOverPar(results ?? []);
  const tallest = Math.max(1, ...bars.map(({ count }) => count));

  return (
    <>
      <Figures>
        <Readout label="Games" name="games" value={results?.length} />
        <Readout label="Wins at par" value={results && bars[0].count} />
        <Readout label="Helped" value={results?.filter(({ helped }) => helped).length} />
        <Readout label="Levels" value={results && starsBy(results, ({ level }) => level).size} />
        <Readout label="Streak" name="streak" value={streaks?.current} />
        <Readout label="Longest" value={streaks?.longest} />
      </Figures>
      <figure>
        <figcaption className="eyebrow mb-2">Presses over par, without help</figcaption>
        <dl key={results?.length} className="grid grid-cols-[3rem_1fr] items-center gap-y-1 text-sm tabular-nums">
          {bars.map(({ label, count }) => (
            <div key={label} className="contents">
              <dt className="text-muted">{label}</dt>
              <dd className="flex items-center gap-2 font-semibold">
                <span
                  className="h-4 min-w-1 rounded bg-accent forced-colors:border"
                  style={{ width: `${(count / tallest) * 82}%` }}
                />
                {count}
              </dd>
            </div>
          ))}
        </dl>
      </figure>
    </>
  );
}

export const switchesEntry: Entry<Game, SwitchesResult> = {
  definition: switches,
  picture,
  Thumbnail: ({ game }) => <Thumbnail board={boardOf(game)} className="aspect-square w-full" />,
  Statistics,
};
