'use client';

import { memo, type ReactElement } from 'react';
import { Stars, Thumbnail } from '@/app/(switches)/_board/pictures';
import { Link } from '@/components/button';
import { useResults } from '@/components/hooks';
import { sum } from '@/lib/shared/lists';
import { switches } from '@/lib/switches/definition';
import { CHAPTERS, LEVELS } from '@/lib/switches/levels';
import { levelPuzzle } from '@/lib/switches/puzzle';
import { starsBy } from '@/lib/switches/statistics';

export function Chapters({ pars }: { pars: number[] }): ReactElement[] {
  const stars = starsBy(useResults(switches) ?? [], ({ level }) => level);
  return CHAPTERS.map(({ name, summary, levels }) => {
    const numbers = levels.map((level) => LEVELS.indexOf(level) + 1);
    return (
      <section key={name}>
        <div className="flex items-baseline justify-between">
          <h2 className="text-xl font-bold text-accent">{name}</h2>
          <p className="w-28 text-right text-sm text-muted tabular-nums">
            {`${sum(numbers.map((level) => stars.get(level) ?? 0))} of ${levels.length * 3} stars`}
          </p>
        </div>
        <p className="mb-2 text-sm text-muted">{summary}</p>
        <ol className="grid grid-cols-3 gap-2 min-[30rem]:grid-cols-5 sm:gap-3">
          {numbers.map((level) => (
            <Tile key={level} level={level} par={pars[level - 1]} stars={stars.get(level)} />
          ))}
        </ol>
      </section>
    );
  });
}

const Tile = memo(function Tile({ level, par, stars }: { level: number; par: number; stars?: number }): ReactElement {
  return (
    <li>
      <Link
        to={`/?level=${level}`}
        className="card flex flex-col items-center gap-1 rounded-2xl p-1.5 hover:border-accent"
      >
        <Thumbnail board={levelPuzzle(level).start} className="aspect-square w-full" />
        <span className="flex w-full items-baseline justify-between px-1 font-bold">
          <span>
            <span className="sr-only">Level </span>
            {level}
          </span>{' '}
          <span className="text-xs font-medium text-muted">{`par ${par}`}</span>
        </span>
        <Stars count={stars} size="size-4" />
      </Link>
    </li>
  );
});
