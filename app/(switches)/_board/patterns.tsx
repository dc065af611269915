import type { ReactElement } from 'react';
import { useTranslator } from '@/components/language';
import { type Message, msg, verbatim } from '@/lib/shared/messages';
import { filledBoard, type Shape } from '@/lib/switches/rules';
import { stepLights } from '@/lib/switches/drawing';
import { Thumbnail } from './pictures';

interface QuietPatternsProps {
  shape: Shape;
  /** The cells of each quiet pattern, which is a set of presses that changes no light. The empty one comes first. */
  patterns: number[][];
  chosen: readonly number[];
  onChoose: (cells: number[]) => void;
}

function nameOf(index: number, count: number): Message {
  if (index === 0) return msg('None', { context: 'quiet pattern' });
  // Where there are only four patterns, the last is the sum of the two before it.
  if (index === 3 && count === 4) return verbatim('A + B');
  return verbatim('ABCDEFGHIJKLMNO'[index - 1]);
}

export function QuietPatterns({ shape, patterns, chosen, onChoose }: QuietPatternsProps): ReactElement {
  const t = useTranslator();
  return (
    <div
      role="radiogroup"
      // Translators: A set of presses that together change no light.
      aria-label={t('Quiet pattern')}
      className="flex min-w-0 flex-1 [scrollbar-width:thin] gap-1 overflow-x-auto roomy:gap-1.5"
    >
      {patterns.map((cells, index) => (
        <label key={index} className="tool choice min-w-11 basis-0 gap-0 px-0.5 text-xs roomy:h-17">
          <input
            type="radio"
            name="pattern"
            className="-outline-offset-4"
            checked={cells.join() === chosen.join()}
            onChange={() => onChoose(cells)}
          />
          <Thumbnail board={stepLights(filledBoard(shape, 0), cells)} className="w-8 max-w-full roomy:w-10" />
          {t(nameOf(index, patterns.length))}
        </label>
      ))}
    </div>
  );
}
