'use client';

import type { ReactElement } from 'react';
import * as v from 'valibot';
import { StillBoard } from '@/app/(switches)/_board/pictures';
import { ShapeFields } from '@/app/(switches)/_board/shape-fields';
import { Button } from '@/components/button';
import { useHydrated, useStore } from '@/components/hooks';
import { PLAY } from '@/components/icons';
import { randomText } from '@/lib/platform/attempts';
import { preference } from '@/lib/platform/preferences';
import { goAndPlay } from '@/lib/platform/seat';
import { createRandom } from '@/lib/shared/random';
import { switches } from '@/lib/switches/definition';
import { describeShape } from '@/lib/switches/describe';
import { type Bands, bandsOf, DIFFICULTIES, generateBoard } from '@/lib/switches/generator';
import { filledBoard, MAX_SIDE, MIN_SIDE, PLAIN, pressAll, type Shape } from '@/lib/switches/rules';

const side = v.pipe(v.number(), v.integer(), v.minValue(MIN_SIDE), v.maxValue(MAX_SIDE));
const chosen = {
  rows: preference('free-rows', side, PLAIN.rows),
  columns: preference('free-columns', side, PLAIN.columns),
  wrap: preference('free-wrap', v.boolean(), PLAIN.wrap),
  states: preference('free-states', v.picklist([2, 3]), PLAIN.states),
  difficulty: preference('free-difficulty', v.picklist(DIFFICULTIES), 'easy'),
};

function choose({ rows, columns, wrap, states }: Shape): void {
  chosen.rows.set(rows);
  chosen.columns.set(columns);
  chosen.wrap.set(wrap);
  chosen.states.set(states);
}

/** Finding a shape's bands takes a search, so the build does it for the shape that the page starts with. */
export function FreePlay({ plainBands }: { plainBands: Bands }): ReactElement {
  const ready = useHydrated();
  const shape: Shape = {
    rows: useStore(chosen.rows),
    columns: useStore(chosen.columns),
    wrap: useStore(chosen.wrap),
    states: useStore(chosen.states),
  };
  const difficulty = useStore(chosen.difficulty);
  const bands = describeShape(shape) === describeShape(PLAIN) ? plainBands : bandsOf(shape);

  const play = (): void => goAndPlay(switches, { start: generateBoard(shape, difficulty, createRandom(randomText())) });

  return (
    <div className="grid gap-3 sm:grid-cols-2 sm:gap-6 sideways:grid-cols-[1fr_19rem]">
      <div className="stage h-28 sm:h-auto sideways:h-auto roomy:h-56 sm:roomy:h-auto">
        {/* One press in the middle and one in a corner show what the rules do. */}
        <StillBoard
          board={pressAll(filledBoard(shape, 0), [
            0,
            Math.floor(shape.rows / 2) * shape.columns + Math.floor(shape.columns / 2),
          ])}
        />
      </div>
      <fieldset disabled={!ready} className="card flex min-w-0 flex-col p-3 roomy:p-4">
        <ShapeFields shape={shape} onChange={choose} />
        <div role="radiogroup" aria-label="Difficulty" className="my-2 flex gap-2 roomy:my-3">
          {DIFFICULTIES.map((name) => {
            const { least, most } = bands[name];
            return (
              <label key={name} className="tool choice basis-0">
                <input
                  type="radio"
                  name="difficulty"
                  checked={name === difficulty}
                  onChange={() => chosen.difficulty.set(name)}
                />
                <span className="text-base capitalize">{name}</span>
                <span className="font-normal">{least === most ? `par ${least}` : `par ${least}–${most}`}</span>
              </label>
            );
          })}
        </div>
        <Button primary icon={PLAY} onClick={play}>
          Play
        </Button>
      </fieldset>
    </div>
  );
}
