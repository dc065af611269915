import * as v from 'valibot';
import { useStore } from '@/components/hooks';
import { preference } from '@/lib/platform/preferences';
import { createStore } from '@/lib/platform/store';
import { LESSONS } from '@/lib/switches/lessons';

/** Remembers whether each lesson has been passed. */
export const passedPreferences = LESSONS.map(({ id }) => preference(`lesson-${id}`, v.boolean(), false));

const NO_LESSON = createStore(true);

/** Takes a lesson's number. Where there is no lesson, there is nothing left to pass, so the answer is true. */
export const useIsPassed = (lesson: number | undefined): boolean =>
  useStore(lesson === undefined ? NO_LESSON : passedPreferences[lesson - 1]);
