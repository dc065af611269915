import type { ReactElement } from 'react';
import * as v from 'valibot';
import { Button } from '@/components/button';
import { useTranslator } from '@/components/language';
import { listKeys } from '@/lib/platform/local';
import { preference } from '@/lib/platform/preferences';
import { formatLink, quadulo } from '@/lib/quadulo/definition';
import type { Game } from '@/lib/quadulo/game';
import { LESSONS } from '@/lib/quadulo/guide';
import { type Position, requiredOf } from '@/lib/quadulo/rules';
import { Caption } from './status';

export const guideIsOver = preference('quadulo-guide-over', v.boolean(), false);

/**
 * Whether to show the guide for this game. A player who has a save of any other start has played before, either before
 * the guide existed or after leaving it, and so does not get it.
 */
export function isFirstGame({ puzzle }: Game): boolean {
  const saves = [...listKeys('save', quadulo.game), ...listKeys('dropped', quadulo.game)];
  return !guideIsOver.get() && saves.every(({ name }) => name === formatLink(puzzle));
}

/** The guide has the caption's place and height, so that the board does not move when the guide ends. */
export function Guide({ position }: { position: Position }): ReactElement {
  const t = useTranslator();
  return (
    <Caption required={requiredOf(position)} wordsOnly>
      <div data-guide className="flex items-center gap-2">
        <p className="flex-1 ps-1 text-start font-semibold text-ink">{t(LESSONS[position.cleared])}</p>
        <Button quiet className="min-h-10 px-2.5 text-sm" onClick={() => guideIsOver.set(true)}>
          {t('Skip')}
        </Button>
      </div>
    </Caption>
  );
}
