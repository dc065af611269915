'use client';

import type { ReactElement } from 'react';
import { bold, Sentence } from '@/components/language';

/** How the streak is counted, for the Rules of the game and of the calendar. */
export function StreakRule(): ReactElement {
  return (
    <p>
      <Sentence
        text="Your <b>streak</b> is how many days in a row you have won a daily puzzle. The Twist and the Classic both count. If you miss a day, you can still win its puzzle on the next day."
        values={{ b: bold }}
      />
    </p>
  );
}
