import type { ReactElement } from 'react';
import { Thumbnail } from '@/app/(switches)/_board/pictures';
import { BOTTOM_ROWS } from '@/lib/switches/chase';
import { describeLight } from '@/lib/switches/describe';
import { quietPatterns } from '@/lib/switches/impossible';
import { PLAIN } from '@/lib/switches/rules';
import { cellsOf } from '@/lib/switches/solver';

const PATTERNS = quietPatterns(PLAIN).map((counts, index) => ({
  name: ['None', 'A', 'B', 'A + B'][index],
  cells: cellsOf(counts),
  picture: { ...PLAIN, lights: [...counts] },
}));

export function BottomRowTable({ current }: { current?: string }): ReactElement {
  return (
    <ul aria-label="Each bottom row, and the columns to press in the top row" className="grid grid-cols-4 gap-1">
      {[...BOTTOM_ROWS].map(([bottom, top]) => (
        <li
          key={bottom}
          aria-current={bottom === current}
          className={`flex h-7 items-center justify-between rounded-lg border-2 bg-panel px-1 text-xs font-semibold text-white sm:px-3 roomy:h-9 roomy:text-sm ${bottom === current ? 'border-amber-400' : 'border-transparent'}`}
        >
          <span
            role="img"
            aria-label={[...bottom].map((light) => describeLight(PLAIN, Number(light))).join(', ')}
            className="flex gap-px"
          >
            {[...bottom].map((light, column) => (
              <span
                key={column}
                className={`h-3 w-1.5 rounded-xs forced-color-adjust-none roomy:w-2 ${light === '1' ? 'bg-violet-300' : 'bg-white/20'}`}
              />
            ))}
          </span>
          {top.map((column) => column + 1).join('+')}
        </li>
      ))}
      <li aria-hidden className="self-center text-center text-[0.6875rem]/3 text-muted roomy:text-xs">
        bottom row, top switch
      </li>
    </ul>
  );
}

type QuietPatternsProps = { chosen: number[]; onChoose: (cells: number[]) => void };

export function QuietPatterns({ chosen, onChoose }: QuietPatternsProps): ReactElement {
  return (
    <div role="radiogroup" aria-label="Quiet pattern" className="flex gap-1.5 roomy:gap-2">
      {PATTERNS.map(({ name, cells, picture }) => (
        <label key={name} className="tool choice h-16 basis-0 roomy:h-20">
          <input
            type="radio"
            name="pattern"
            checked={cells.join() === chosen.join()}
            onChange={() => onChoose(cells)}
          />
          <Thumbnail board={picture} className="size-9 roomy:size-12" />
          {name}
        </label>
      ))}
    </div>
  );
}
