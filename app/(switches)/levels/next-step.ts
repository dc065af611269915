import { useIsPassed } from '@/app/(switches)/learn/passed';
import { useHydrated, useStore } from '@/components/hooks';
import { unfinishedGames } from '@/lib/platform/game-store';
import { storageRevision } from '@/lib/platform/local';
import type { Message } from '@/lib/shared/messages';
import { PAGES } from '@/lib/shared/routes';
import { switches, type SwitchesResult } from '@/lib/switches/definition';
import { levelNameOf } from '@/lib/switches/describe';
import { LESSONS } from '@/lib/switches/lessons';
import { LESSON_BEFORE } from '@/lib/switches/path';
import { levelPuzzle } from '@/lib/switches/puzzle';
import type { Board } from '@/lib/switches/rules';
import { nextLevel } from '@/lib/switches/statistics';

/** A level or a lesson on the path. */
export interface PathStep {
  name: Message;
  board: Board;
  /** The link that opens it. */
  to: string;
}

export function levelStep(level: number): PathStep {
  return { name: levelNameOf(level), board: levelPuzzle(level).start, to: `/?level=${level}` };
}

/** The link also names the level that follows, so that the lesson can lead on to it. */
export function lessonStep(lesson: number, levelAfter: number): PathStep {
  const { title, start } = LESSONS[lesson - 1];
  return { name: title, board: start, to: `${PAGES.learn}?lesson=${lesson}&level=${levelAfter}` };
}

/** The levels that are in progress. */
export function useBegunLevels(): number[] {
  useStore(storageRevision);
  const saves = useHydrated() ? unfinishedGames(switches, 'level=') : [];
  return saves.flatMap(({ game }) => game.puzzle.level ?? []);
}

/** The lesson that the path has just before a level, unless the player has passed it. */
export function useLessonBefore(level: number | undefined): PathStep | undefined {
  const lesson = level && LESSON_BEFORE.get(level);
  const isPassed = useIsPassed(lesson);
  return level && lesson && !isPassed ? lessonStep(lesson, level) : undefined;
}

/**
 * Where Continue leads: the first level of the path that has not been won, or the lesson before it. A player who has
 * begun that level has chosen to skip the lesson. It is undefined once every level is won.
 */
export function useNextStep(results: readonly SwitchesResult[]): PathStep | undefined {
  const level = nextLevel(results);
  const lesson = useLessonBefore(level);
  const begun = useBegunLevels();
  if (!level) return undefined;
  return lesson && !begun.includes(level) ? lesson : levelStep(level);
}
