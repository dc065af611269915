'use client';

import type { ReactElement } from 'react';
import * as v from 'valibot';
import { StillBoard } from '@/app/(switches)/_board/pictures';
import { ShapeFields } from '@/app/(switches)/_board/shape-fields';
import { Button } from '@/components/button';
import { Select } from '@/components/fields';
import { useHydrated, useStore } from '@/components/hooks';
import { PLAY } from '@/components/icons';
import { randomText } from '@/lib/platform/attempts';
import { preference } from '@/lib/platform/preferences';
import { navigateToPuzzle } from '@/lib/platform/save-handle';
import { createRandom } from '@/lib/shared/random';
import { shapeKeyOf } from '@/lib/switches/board-link';
import { switches } from '@/lib/switches/definition';
import { type Bands, bandsOf, DIFFICULTIES, type Difficulty, generateBoard } from '@/lib/switches/generator';
import { holesOf, type Outline, OUTLINES } from '@/lib/switches/outlines';
import { whyUnplayable } from '@/lib/switches/playable';
import { filledBoard, PLAIN, PLAYED_SIDES, PRESS_SHAPES, pressAll, type Shape, switchesOf } from '@/lib/switches/rules';

const side = v.pipe(v.number(), v.integer(), v.minValue(PLAYED_SIDES.least), v.maxValue(PLAYED_SIDES.most));
const chosen = {
  rows: preference('free-rows', side, PLAIN.rows),
  columns: preference('free-columns', side, PLAIN.columns),
  press: preference('free-press', v.picklist(PRESS_SHAPES), PLAIN.press),
  outline: preference<Outline>('free-holes', v.picklist(OUTLINES), 'none'),
  wrap: preference('free-wrap', v.boolean(), PLAIN.wrap),
  states: preference('free-states', v.picklist([2, 3]), PLAIN.states),
  difficulty: preference('free-difficulty', v.picklist(DIFFICULTIES), 'easy'),
};

const OUTLINE_LABELS: Record<Outline, string> = {
  none: 'None',
  middle: 'Middle',
  corners: 'Corners',
  diamond: 'Diamond',
};
const OUTLINE_OPTIONS = OUTLINES.map((value) => ({ value, label: OUTLINE_LABELS[value] }));

const DIFFICULTY_LABELS: Record<Difficulty, string> = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };

function choose({ rows, columns, press, wrap, states }: Shape): void {
  chosen.rows.set(rows);
  chosen.columns.set(columns);
  chosen.press.set(press);
  chosen.wrap.set(wrap);
  chosen.states.set(states);
}

/** Finding a shape's bands takes a search, so the build does it for the shape that the page starts with. */
export function FreePlay({ plainBands }: { plainBands: Bands }): ReactElement {
  const ready = useHydrated();
  const size = { rows: useStore(chosen.rows), columns: useStore(chosen.columns) };
  const outline = useStore(chosen.outline);
  const shape: Shape = {
    ...size,
    press: useStore(chosen.press),
    holes: holesOf(outline, size),
    wrap: useStore(chosen.wrap),
    states: useStore(chosen.states),
  };
  const difficulty = useStore(chosen.difficulty);
  const problem = whyUnplayable(shape);
  const bands = problem ? undefined : shapeKeyOf(shape) === shapeKeyOf(PLAIN) ? plainBands : bandsOf(shape);
  // A press at the edge shows wrapping, and one further in shows the whole of its shape.
  const cells = switchesOf(shape);
  const middle = (size.rows >> 1) * size.columns + (size.columns >> 1);
  const shown = shape.wrap || !cells.includes(middle) ? cells[0] : middle;

  const play = (): void =>
    navigateToPuzzle(switches, { start: generateBoard(shape, difficulty, createRandom(randomText())) });

  return (
    <div className="grid gap-3 sm:grid-cols-2 sm:gap-6 sideways:grid-cols-[1fr_19rem]">
      <div className="stage h-36 sm:h-auto sideways:h-auto roomy:h-56 sm:roomy:h-96">
        <StillBoard board={pressAll(filledBoard(shape, 0), [shown])} marks={[shown]} />
      </div>
      <fieldset disabled={!ready} className="card flex min-w-0 flex-col self-center p-2 roomy:p-4">
        <ShapeFields shape={shape} sides={PLAYED_SIDES} onChange={choose}>
          <Select boxed label="Holes" options={OUTLINE_OPTIONS} value={outline} onChange={chosen.outline.set} />
        </ShapeFields>
        {bands ? (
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
                  <span className="text-[1rem]/normal">{DIFFICULTY_LABELS[name]}</span>
                  <span className="font-normal">{least === most ? `par ${least}` : `par ${least}–${most}`}</span>
                </label>
              );
            })}
          </div>
        ) : (
          <p role="status" className="my-2 flex min-h-14 items-center text-sm/4.5 text-muted roomy:my-3">
            {`This board has ${problem}. Change its size or a rule.`}
          </p>
        )}
        <Button primary icon={PLAY} disabled={!bands} onClick={play}>
          Play
        </Button>
      </fieldset>
    </div>
  );
}
