import type { ReactElement } from 'react';
import { useTranslator } from '@/components/language';
import { joinWithCommas, listOf } from '@/lib/shared/messages';
import { BOTTOM_ROWS } from '@/lib/switches/chase';
import { describeLight } from '@/lib/switches/describe';
import { PLAIN } from '@/lib/switches/rules';

export function BottomRowTable({ current }: { current?: string }): ReactElement {
  const t = useTranslator();
  return (
    <ul aria-label={t('Each bottom row, and the columns to press in the top row')} className="grid grid-cols-4 gap-1">
      <li aria-hidden className="flex flex-col justify-center text-center text-xs/4 text-muted roomy:text-sm/5">
        {t('Bottom row')}
        {/* Translators: Heads the numbers of the lights to press in the top row. There is room for two short words. */}
        <b className="text-ink">{t('Top press')}</b>
      </li>
      {[...BOTTOM_ROWS].map(([bottom, top]) => (
        <li
          key={bottom}
          aria-current={bottom === current}
          className={`flex h-11 flex-col items-center justify-center rounded-lg border-2 bg-panel px-0.5 pt-1 text-base/5 font-bold sideways:h-10 roomy:h-13 roomy:text-lg/6 ${bottom === current ? 'border-(--night-gold) text-(--night-gold) outline-2 outline-gold' : 'border-(--night-line) text-white'}`}
        >
          <span
            role="img"
            dir="ltr"
            aria-label={t(joinWithCommas([...bottom].map((light) => describeLight(PLAIN, Number(light)))))}
            className="flex w-full max-w-20 gap-px"
          >
            {[...bottom].map((light, column) => (
              <span
                key={column}
                className={`aspect-square flex-1 rounded-[25%] forced-color-adjust-none ${light === '1' ? 'bg-violet-200' : 'bg-(--night-line)'}`}
              />
            ))}
          </span>
          {t(listOf(top.map((column) => column + 1)))}
        </li>
      ))}
    </ul>
  );
}
