'use client';

import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { StillBoard } from '@/app/(switches)/_board/pictures';
import { ShapeFields } from '@/app/(switches)/_board/shape-fields';
import { Button } from '@/components/button';
import { Select } from '@/components/fields';
import { useHydrated, useStore } from '@/components/hooks';
import { PLAY } from '@/components/icons';
import { useTranslator } from '@/components/language';
import { randomText } from '@/lib/platform/attempts';
import { preference } from '@/lib/platform/preferences';
import { navigateToPuzzle } from '@/lib/platform/save-handle';
import { cellAt } from '@/lib/shared/grid';
import { type Message, msg } from '@/lib/shared/messages';
import { createRandom } from '@/lib/shared/random';
import { shapeKeyOf } from '@/lib/switches/board-link';
import { switches } from '@/lib/switches/definition';
import { type Bands, bandsOf, DIFFICULTIES, type Difficulty, generateBoard } from '@/lib/switches/generator';
import { type ShapeChoice, shapeFor, withRandomWires } from '@/lib/switches/layouts';
import { holesOf, type Outline, OUTLINES } from '@/lib/switches/outlines';
import { whyUnplayable } from '@/lib/switches/playable';
import {
  filledBoard,
  PLAIN,
  PLAYED_SIDES,
  PRESS_SHAPES,
  pressAll,
  type Shape,
  STATE_COUNTS,
  switchesOf,
} from '@/lib/switches/rules';

const sideSchema = v.pipe(v.number(), v.integer(), v.minValue(PLAYED_SIDES.least), v.maxValue(PLAYED_SIDES.most));
const preferences = {
  rows: preference('free-rows', sideSchema, PLAIN.rows),
  columns: preference('free-columns', sideSchema, PLAIN.columns),
  press: preference('free-press', v.picklist(PRESS_SHAPES), PLAIN.press),
  outline: preference<Outline>('free-holes', v.picklist(OUTLINES), 'none'),
  wrap: preference('free-wrap', v.boolean(), PLAIN.wrap),
  states: preference('free-states', v.picklist(STATE_COUNTS), PLAIN.states),
  difficulty: preference('free-difficulty', v.picklist(DIFFICULTIES), 'easy'),
};

const OUTLINE_LABELS: Record<Outline, Message> = {
  none: msg('None', { context: 'holes' }),
  middle: msg('Middle', { context: 'holes' }),
  corners: msg('Corners', { context: 'holes' }),
  diamond: msg('Diamond', { context: 'holes' }),
};

const DIFFICULTY_LABELS: Record<Difficulty, Message> = {
  easy: msg('easy', { context: 'difficulty' }),
  medium: msg('medium', { context: 'difficulty' }),
  hard: msg('hard', { context: 'difficulty' }),
};

function saveShape({ rows, columns, press, wrap, states }: Partial<ShapeChoice>): void {
  if (rows) preferences.rows.set(rows);
  if (columns) preferences.columns.set(columns);
  if (press) preferences.press.set(press);
  if (wrap !== undefined) preferences.wrap.set(wrap);
  if (states) preferences.states.set(states);
}

/**
 * Finding the range of par for each difficulty takes a search. So the build does it for the plain 5×5 that the page
 * starts with, and passes the result as `plainBands`.
 */
export function FreePlay({ plainBands }: { plainBands: Bands }): ReactElement {
  const t = useTranslator();
  const ready = useHydrated();
  const whole = shapeFor({
    rows: useStore(preferences.rows),
    columns: useStore(preferences.columns),
    press: useStore(preferences.press),
    wrap: useStore(preferences.wrap),
    states: useStore(preferences.states),
  });
  const outline = useStore(preferences.outline);
  const outlineOptions = OUTLINES.map((value) => ({ value, label: t(OUTLINE_LABELS[value]) }));
  const cutOut = { ...whole, holes: holesOf(outline, whole) };
  // Each visit has its own wiring. It is chosen before Play, because the range of par depends on it.
  const [wiringSeed] = useState(randomText);
  const shape: Shape = cutOut.wires ? withRandomWires(cutOut, createRandom(wiringSeed)) : cutOut;
  const difficulty = useStore(preferences.difficulty);
  const problem = whyUnplayable(shape);
  let bands: Bands | undefined;
  if (!problem) bands = shapeKeyOf(shape) === shapeKeyOf(PLAIN) ? plainBands : bandsOf(shape);
  // The picture shows one press. It is in the middle, where the whole press shape fits, unless that cell is a hole or
  // the board wraps. Wrapping shows only at an edge, so the first light is pressed then.
  const cells = switchesOf(shape);
  const middle = cellAt(shape, { row: shape.rows >> 1, column: shape.columns >> 1 }) ?? 0;
  const exampleCell = shape.wrap || !cells.includes(middle) ? cells[0] : middle;

  const play = (): void =>
    navigateToPuzzle(switches, { start: generateBoard(shape, difficulty, createRandom(randomText())) });

  return (
    <div className="grid gap-3 sm:grid-cols-2 sm:gap-6 sideways:grid-cols-[1fr_19rem]">
      <div className="stage h-36 sm:h-auto sideways:h-auto roomy:h-56 sm:roomy:h-96">
        <StillBoard board={pressAll(filledBoard(shape, 0), [exampleCell])} dots={[exampleCell]} />
      </div>
      <fieldset disabled={!ready} className="card flex min-w-0 flex-col self-center p-2 roomy:p-4">
        <ShapeFields shape={shape} sides={PLAYED_SIDES} onChange={saveShape}>
          <Select
            boxed
            label={t('Holes')}
            options={outlineOptions}
            value={outline}
            onChange={preferences.outline.set}
          />
        </ShapeFields>
        {bands ? (
          <div role="radiogroup" aria-label={t('Difficulty')} className="my-2 flex gap-2 roomy:my-3">
            {DIFFICULTIES.map((name) => {
              const { least, most } = bands[name];
              return (
                <label key={name} className="tool choice basis-0">
                  <input
                    type="radio"
                    name="difficulty"
                    checked={name === difficulty}
                    onChange={() => preferences.difficulty.set(name)}
                  />
                  <span className="text-[1rem]/normal capitalize">{t(DIFFICULTY_LABELS[name])}</span>
                  <span className="font-normal">
                    {least === most ? t('par {par}', { par: least }) : t('par {least}–{most}', { least, most })}
                  </span>
                </label>
              );
            })}
          </div>
        ) : (
          <p role="status" className="my-2 flex min-h-14 items-center text-sm/4.5 text-muted roomy:my-3">
            {/* Translators: The problem is a label, such as "too many solutions to play: …". Put it after a colon. */}
            {problem && t('This board has {problem}. Change its size or a rule.', { problem })}
          </p>
        )}
        <Button primary icon={PLAY} disabled={!bands} onClick={play}>
          {t('Play')}
        </Button>
      </fieldset>
    </div>
  );
}
