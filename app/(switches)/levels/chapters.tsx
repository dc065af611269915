'use client';

import { Fragment, type ReactElement, type ReactNode } from 'react';
import { Thumbnail } from '@/app/(switches)/_board/pictures';
import { ButtonLink } from '@/components/button';
import { useResults } from '@/components/hooks';
import { FORWARD, Icon, STAR } from '@/components/icons';
import { Sentence, useTranslator } from '@/components/language';
import { sum } from '@/lib/shared/lists';
import { switches } from '@/lib/switches/definition';
import { parsOnFirstTry } from '@/lib/switches/first-tries';
import { LEVELS } from '@/lib/switches/levels';
import { type Chapter, CHAPTERS, LESSON_BEFORE } from '@/lib/switches/path';
import { levelPuzzle } from '@/lib/switches/puzzle';
import { nextLevel, starsBy, starsOfLevels } from '@/lib/switches/statistics';
import { useBegunLevels, useNextStep } from './next-step';
import { LessonTile, LevelTile } from './tiles';

export function Chapters({ pars }: { pars: number[] }): ReactElement {
  const t = useTranslator();
  const results = useResults(switches);
  const stars = starsBy(results ?? [], ({ level }) => level);
  const firstTryMarks = parsOnFirstTry(results ?? [], ({ level }) => level);
  const begun = useBegunLevels();
  const next = useNextStep(results ?? []);
  const levelToPlay = results && nextLevel(results);

  function tilesFor(level: number, index: number): ReactElement {
    const lesson = LESSON_BEFORE.get(level);
    return (
      <Fragment key={level}>
        {lesson && <LessonTile lesson={lesson} levelAfter={level} />}
        <LevelTile
          level={level}
          place={index + 1}
          par={pars[level - 1]}
          stars={stars.get(level)}
          hasFirstTryMark={firstTryMarks.has(level)}
          isBegun={begun.includes(level)}
        />
      </Fragment>
    );
  }

  return (
    <div className="flex flex-col gap-1.5 roomy:gap-2">
      <div className="mb-1 flex min-h-12 items-center gap-3 px-1">
        <Icon path={STAR} className="size-8 fill-current text-gold" />
        <p className="flex-1 text-sm/4 text-muted">
          <Sentence
            text="<b>{stars}</b> of {total, plural, one {# star} other {# stars}}"
            values={{
              stars: results ? sum(stars.values()) : '–',
              total: LEVELS.length * 3,
              b: (part) => <b className="block text-xl/6 text-ink tabular-nums">{part}</b>,
            }}
          />
        </p>
        {results && next && (
          <ButtonLink primary to={next.to} aria-description={t(next.name)} className="sm:px-10">
            {t('Continue')}
          </ButtonLink>
        )}
      </div>
      {CHAPTERS.map((chapter, index) => (
        <ChapterCard
          key={index}
          id={`chapter-${index + 1}`}
          chapter={chapter}
          stars={stars}
          isCurrent={chapter.levels.some((level) => level === levelToPlay)}
        >
          {chapter.levels.map(tilesFor)}
        </ChapterCard>
      ))}
    </div>
  );
}

interface ChapterCardProps {
  id: string;
  chapter: Chapter;
  /** The stars of every level that has been won. */
  stars: ReadonlyMap<number, number>;
  /** Whether Continue leads into this chapter. */
  isCurrent: boolean;
  children: ReactNode;
}

function ChapterCard({ id, chapter, stars, isCurrent, children }: ChapterCardProps): ReactElement {
  const t = useTranslator();
  const { name, summary, levels, cover } = chapter;
  const won = levels.filter((level) => stars.has(level)).length;
  return (
    <details id={id} className={`group card scroll-mt-2 ${isCurrent ? 'border-accent' : ''}`}>
      <summary
        aria-current={isCurrent && 'step'}
        className="flex cursor-pointer list-none items-center gap-2.5 rounded-[inherit] px-2.5 py-1 sm:gap-4 sm:px-3 sm:py-2.5 max-sm:roomy:py-1.5"
      >
        <Thumbnail board={levelPuzzle(cover).start} className="size-10 shrink-0 sm:size-14 max-sm:roomy:size-11" />
        <div className="grid min-w-0 flex-1 grid-cols-[1fr_auto] items-center gap-x-2 md:grid-cols-[1fr_12rem_5rem] md:gap-x-5">
          <div className="max-md:col-span-full">
            <h2 className="text-lg/6 font-bold text-accent">{t(name)}</h2>
            <p className="text-sm text-muted max-md:hidden">{t(summary)}</p>
          </div>
          <span
            role="img"
            // Translators: How many of a chapter's levels the player has won.
            aria-label={t('{won} of {total} won', { won, total: levels.length })}
            className="flex gap-0.5"
          >
            {levels.map((level) => (
              <span
                key={level}
                className={`h-2 flex-1 rounded-full ${stars.has(level) ? 'bg-accent forced-colors:bg-[CanvasText]' : 'bg-line'}`}
              />
            ))}
          </span>
          <span className="flex min-w-17 items-center justify-end gap-1 text-sm/4 text-muted tabular-nums">
            {/* Translators: Only a screen reader says the part in the tag. Others see a picture of a star. */}
            <Sentence
              text="{stars}/{total}<spoken> {total, plural, one {star} other {stars}}</spoken>"
              values={{
                stars: starsOfLevels(stars, levels),
                total: levels.length * 3,
                spoken: (part) => <span className="sr-only">{part}</span>,
              }}
            />
            <Icon path={STAR} className="size-4 fill-current text-gold" />
          </span>
        </div>
        <Icon path={FORWARD} className="size-5 rotate-90 text-muted group-open:-rotate-90" />
      </summary>
      <div className="px-2 pt-1 pb-2 sm:px-3 sm:pb-3">
        <p className="mb-2.5 px-1 text-sm text-muted md:hidden">{t(summary)}</p>
        <ol className="grid grid-cols-3 gap-x-2 gap-y-3 min-[30rem]:grid-cols-4 sm:grid-cols-6">{children}</ol>
      </div>
    </details>
  );
}
