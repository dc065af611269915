'use client';

import { memo, type ReactElement } from 'react';
import { PressPicture, Stars, Thumbnail } from '@/app/(switches)/_board/pictures';
import { ButtonLink, Link } from '@/components/button';
import { useResults } from '@/components/hooks';
import { Icon, STAR } from '@/components/icons';
import { sum } from '@/lib/shared/lists';
import { switches } from '@/lib/switches/definition';
import { CHAPTERS, LEVELS } from '@/lib/switches/levels';
import { levelPuzzle } from '@/lib/switches/puzzle';
import { starsBy, starsOfLevels } from '@/lib/switches/statistics';
import { useNextLevel } from './next-level';

const anchorOf = (index: number): string => `chapter-${index + 1}`;

export function Chapters({ pars }: { pars: number[] }): ReactElement {
  const results = useResults(switches);
  const stars = starsBy(results ?? [], ({ level }) => level);
  const { level: next, begun } = useNextLevel(results ?? []);
  return (
    <>
      <div className="card flex min-h-18 items-center gap-3 p-3">
        <Icon path={STAR} className="size-8 fill-current text-gold" />
        <p className="flex-1 text-sm/4 text-muted">
          <b className="block text-xl/6 text-ink tabular-nums">{results ? sum(stars.values()) : '–'}</b>{' '}
          {`of ${LEVELS.length * 3} stars`}
        </p>
        {results && next && (
          <ButtonLink primary to={`/?level=${next}`} aria-description={`Level ${next}`} className="sm:px-10">
            Continue
          </ButtonLink>
        )}
      </div>
      <nav
        aria-label="Chapters"
        className="sticky top-0 z-10 -my-2 flex gap-0.5 py-2 pt-[max(0.5rem,env(safe-area-inset-top))] sm:gap-1.5"
      >
        {CHAPTERS.map((chapter, index) => (
          <a
            key={index}
            href={`#${anchorOf(index)}`}
            className="button min-w-0 flex-auto rounded-xl px-0 text-xs shadow-md sm:text-sm"
          >
            <span className="lg:hidden">{`${chapter.levels[0]}+`}</span>
            <span className="max-lg:sr-only"> {chapter.name}</span>
          </a>
        ))}
      </nav>
      {CHAPTERS.map((chapter, index) => (
        <section key={index} id={anchorOf(index)} className="scroll-mt-18">
          <div className="flex items-baseline justify-between">
            <h2 className="text-xl font-bold text-accent">{chapter.name}</h2>
            <p className="w-28 text-right text-sm text-muted tabular-nums">
              {`${starsOfLevels(stars, chapter.levels)} of ${chapter.levels.length * 3} stars`}
            </p>
          </div>
          <p className="mb-2 text-sm text-muted">{chapter.summary}</p>
          <ol className="grid grid-cols-3 gap-2 min-[30rem]:grid-cols-5 lg:grid-cols-10">
            {chapter.levels.map((level) => (
              <Tile
                key={level}
                level={level}
                par={pars[level - 1]}
                stars={stars.get(level)}
                isBegun={begun.includes(level)}
              />
            ))}
          </ol>
        </section>
      ))}
    </>
  );
}

type TileProps = { level: number; par: number; stars?: number; isBegun: boolean };

const Tile = memo(function Tile({ level, par, stars, isBegun }: TileProps): ReactElement {
  const { start } = levelPuzzle(level);
  return (
    <li>
      <Link
        to={`/?level=${level}`}
        className={`card relative flex flex-col items-center gap-1 rounded-2xl p-1.5 hover:border-accent ${isBegun ? 'border-accent' : ''}`}
      >
        <Thumbnail board={start} className="aspect-square w-full" />
        <span className="flex w-full items-baseline justify-between px-1 font-bold">
          <span>
            <span className="sr-only">Level </span>
            {level}
          </span>{' '}
          <span className="text-xs font-medium text-muted">{`par ${par}`}</span>
        </span>
        {start.press !== 'plus' && <PressPicture press={start.press} className="absolute bottom-1.5 left-1.5 size-4" />}
        <Stars count={stars} size="size-4" />
        {isBegun && (
          <span className="absolute -top-1.5 rounded-full bg-accent px-2 text-xs font-semibold text-on-accent">
            In progress
          </span>
        )}
      </Link>
    </li>
  );
});
