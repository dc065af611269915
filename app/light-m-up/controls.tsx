import { type KeyboardEventHandler, memo, type ReactElement, type ReactNode } from 'react';
import { Tool } from '@/components/button';
import { ControlRow } from '@/components/game-layout';
import { FLAG, HINT, Icon, PLUS } from '@/components/icons';
import type { Tally } from '@/lib/light-m-up/definition';
import { type Code, colourName, COLOURS } from '@/lib/light-m-up/rules';
import { capitalise } from '@/lib/shared/words';
import { Bulb } from './parts';

const BACKSPACE = 'M9 5.5h11.5v13H9L3 12zM12 9.5l5 5M17 9.5l-5 5';
const LENS = 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 20 20';

export const TOOL = 'h-12 roomy:h-14';

export function Caption({ children }: { children?: ReactNode }): ReactElement {
  return (
    <div className="relative -my-1 h-8 sideways:my-0 sideways:h-13 roomy:h-11">
      <div className="sealed flex flex-col justify-center text-center text-sm/4 font-medium text-balance roomy:text-base/5">
        {children}
      </div>
    </div>
  );
}

export interface Actions {
  pick: (colour: number) => void;
  takeOut: (place: number) => void;
  remove: () => void;
  check: () => void;
  /** For the buttons that fill the row. */
  checkOnEnter: KeyboardEventHandler;
  toggleClues: () => void;
  hint: () => void;
  giveUp: () => void;
  newGame: () => void;
}

interface PlayingControlsProps {
  /** Without these, as in the prerendered page, everything is disabled. */
  actions?: Actions;
  /** Colours to dim, because they may not be used again. */
  used?: Code;
  cluesShown?: boolean;
  canGiveUp?: boolean;
}

export function PlayingControls({ actions, used, ...tools }: PlayingControlsProps): ReactElement {
  return (
    <>
      <div role="group" aria-label="Colours" data-quick className="bulbs-tray bulbs-palette">
        {COLOURS.map((colour) => (
          <ColourKey key={colour} colour={colour} isUsed={used?.includes(colour)} actions={actions} />
        ))}
        <button
          type="button"
          className="bulbs-key"
          disabled={!actions}
          aria-label="Remove"
          title="Remove"
          onClick={actions?.remove}
        >
          <Icon path={BACKSPACE} className="size-6" />
        </button>
      </div>
      <Tools actions={actions} {...tools} />
    </>
  );
}

type ColourKeyProps = { colour: number; isUsed?: boolean; actions?: Actions };

const ColourKey = memo(function ColourKey({ colour, isUsed, actions }: ColourKeyProps): ReactElement {
  return (
    <button
      type="button"
      className="bulbs-key"
      disabled={!actions}
      aria-label={capitalise(colourName(colour))}
      aria-keyshortcuts={String(colour)}
      data-used={isUsed || undefined}
      onClick={() => actions?.pick(colour)}
      onKeyDown={actions?.checkOnEnter}
    >
      <Bulb colour={colour} />
    </button>
  );
});

const Tools = memo(function Tools({ actions, cluesShown = false, canGiveUp }: PlayingControlsProps): ReactElement {
  const clues = { primary: cluesShown, 'aria-pressed': cluesShown };
  return (
    <ControlRow disabled={!actions}>
      <Tool name="Clues" className={TOOL} icon={LENS} {...clues} onClick={actions?.toggleClues} />
      <Tool name="Hint" className={TOOL} icon={HINT} onClick={actions?.hint} onKeyDown={actions?.checkOnEnter} />
      <Tool name="Give up" className={TOOL} icon={FLAG} spent={!canGiveUp} onClick={actions?.giveUp} />
      <Tool name="New game" className={TOOL} icon={PLUS} onClick={actions?.newGame} />
    </ControlRow>
  );
});

/** On one line, because an upright phone has no height to spare for the usual readouts. */
export const Scores = memo(function Scores({ tally }: { tally?: Tally }): ReactElement {
  const scores = { Wins: tally?.wins, Losses: tally?.losses, Best: tally?.best };
  return (
    <dl className="-my-1 grid grid-cols-3 sideways:my-0 roomy:-mt-2">
      {Object.entries(scores).map(([label, value]) => (
        <div
          key={label}
          className="flex items-baseline justify-center gap-x-1.5 sideways:flex-col-reverse sideways:items-center"
        >
          <dt className="eyebrow">{label}</dt>
          <dd
            className="min-w-[2ch] text-lg/5 font-bold tabular-nums sideways:text-center sideways:text-2xl/7 roomy:text-2xl/7"
            data-readout={value === undefined ? undefined : label.toLowerCase()}
          >
            {value === undefined ? '–' : value}
          </dd>
        </div>
      ))}
    </dl>
  );
});
