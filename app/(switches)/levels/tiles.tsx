// The tiles that a chapter shows when it is opened: one for each level, and one for each lesson among them.
import { memo, type ReactElement } from 'react';
import { FirstTryMark, Stars, Thumbnail } from '@/app/(switches)/_board/pictures';
import { PressPicture } from '@/app/(switches)/_board/rule-picture';
import { useIsPassed } from '@/app/(switches)/learn/passed';
import { Link } from '@/components/button';
import { CHECK, Icon, LEARN } from '@/components/icons';
import { useTranslator } from '@/components/language';
import { lessonStep, levelStep } from './next-step';

const TILE =
  'relative flex h-full flex-col items-center gap-1 rounded-2xl border-2 bg-raised p-1.5 pb-2.5 hover:border-accent';
const NAME = 'flex flex-1 items-center text-center text-sm/4 font-bold wrap-anywhere';

interface LevelTileProps {
  level: number;
  /** The level's place in its chapter, counted from 1. */
  place: number;
  par: number;
  stars?: number;
  hasFirstTryMark: boolean;
  isBegun: boolean;
}

export const LevelTile = memo(function LevelTile(props: LevelTileProps): ReactElement {
  const t = useTranslator();
  const { level, place, par, stars, hasFirstTryMark, isBegun } = props;
  const { name, board, to } = levelStep(level);
  return (
    <li>
      <Link to={to} data-level={level} className={`${TILE} ${isBegun ? 'border-accent' : 'border-transparent'}`}>
        <Thumbnail board={board} className="aspect-square w-full" />
        <span className="absolute -start-1 -top-1 grid size-5.5 place-items-center rounded-full border border-line bg-card text-xs font-bold tabular-nums">
          {place}
        </span>{' '}
        <span className={NAME}>{t(name)}</span>{' '}
        <span className="flex items-center gap-1 text-xs text-muted">
          {board.press !== 'plus' && <PressPicture press={board.press} className="size-4" />}
          {t('par {par}', { par })}
        </span>
        <span className="flex">
          <Stars count={stars} size="size-4" />
          {hasFirstTryMark && <FirstTryMark size="size-4" />}
        </span>
        {isBegun && (
          <span className="absolute -bottom-2 rounded-full bg-accent px-2 text-xs font-semibold whitespace-nowrap text-on-accent">
            {t('In progress')}
          </span>
        )}
      </Link>
    </li>
  );
});

export function LessonTile({ lesson, levelAfter }: { lesson: number; levelAfter: number }): ReactElement {
  const t = useTranslator();
  const { name, to } = lessonStep(lesson, levelAfter);
  const isPassed = useIsPassed(lesson);
  return (
    <li>
      <Link to={to} className={`${TILE} border-transparent`}>
        <span className="grid aspect-square w-full place-items-center rounded-[14%] bg-accent text-on-accent">
          <Icon path={LEARN} className="size-1/2" />
        </span>
        <span className={NAME}>{t(name)}</span> <span className="text-xs text-muted">{t('Lesson')}</span>
        <span className="h-4">
          {isPassed && (
            <span role="img" aria-label={t('done', { context: 'lesson' })}>
              <Icon path={CHECK} className="size-4 text-good" />
            </span>
          )}
        </span>
      </Link>
    </li>
  );
}
