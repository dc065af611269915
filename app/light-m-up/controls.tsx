import { memo, type ReactElement, type ReactNode } from 'react';
import { Tool } from '@/components/button';
import type { Figure } from '@/components/entry';
import { ControlRow } from '@/components/game-layout';
import { BACKSPACE, FLAG, HINT, Icon, LENS, PLUS } from '@/components/icons';
import { useTranslator } from '@/components/language';
import type { Tally } from '@/lib/light-m-up/definition';
import { type Code, colourName, COLOURS } from '@/lib/light-m-up/rules';
import type { Message } from '@/lib/shared/messages';
import { capitalise } from '@/lib/shared/words';
import { Bulb } from './parts';
import type { RowActions } from './use-row';

export const TOOL_HEIGHT = 'h-12 roomy:h-14';

export function Caption({ children }: { children?: ReactNode }): ReactElement {
  return (
    <div className="relative -my-1 h-8 sideways:my-0 sideways:h-13 roomy:h-11 translated:h-12 translated:sideways:h-18 translated:roomy:h-15">
      <div className="sealed flex flex-col justify-center text-center text-sm/4 font-medium text-balance roomy:text-base/5">
        {children}
      </div>
    </div>
  );
}

export function Verdict({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <Caption>
      <h2 className="text-base/4 font-bold text-accent sideways:text-lg/4.5 roomy:text-xl/6">{title}</h2>
      <p>{children}</p>
    </Caption>
  );
}

type AdviceProps = { refusal?: Message; turn?: number; children: ReactNode };

/** What to do next, or why a move was refused. A new `turn` makes a screen reader say the same refusal again. */
export function Advice({ refusal, turn, children }: AdviceProps): ReactElement {
  const t = useTranslator();
  return (
    <Caption>
      {refusal ? (
        <p key={turn} role="alert" className="text-danger">
          {capitalise(t(refusal))}
        </p>
      ) : (
        <p>{children}</p>
      )}
    </Caption>
  );
}

interface PaletteProps {
  /** Without these, as in the prerendered page, everything is disabled. */
  actions?: RowActions;
  /** Colours to dim, because they may not be used again. */
  used?: Code;
}

export function Palette({ actions, used }: PaletteProps): ReactElement {
  const t = useTranslator();
  return (
    <div role="group" aria-label={t('Colours')} data-move-buttons className="bulbs-tray bulbs-palette game-board">
      {COLOURS.map((colour) => (
        <ColourKey key={colour} colour={colour} isUsed={used?.includes(colour)} actions={actions} />
      ))}
      <button
        type="button"
        className="bulbs-key"
        disabled={!actions}
        aria-label={t('Remove')}
        title={t('Remove')}
        onClick={actions?.remove}
      >
        <Icon path={BACKSPACE} className="size-6" />
      </button>
    </div>
  );
}

type ColourKeyProps = { colour: number; isUsed?: boolean; actions?: RowActions };

const ColourKey = memo(function ColourKey({ colour, isUsed, actions }: ColourKeyProps): ReactElement {
  const t = useTranslator();
  return (
    <button
      type="button"
      className="bulbs-key"
      disabled={!actions}
      aria-label={capitalise(t(colourName(colour)))}
      aria-keyshortcuts={String(colour)}
      data-used={isUsed || undefined}
      onClick={() => actions?.pick(colour)}
      onKeyDown={actions?.checkOnEnter}
    >
      <Bulb colour={colour} />
    </button>
  );
});

export interface ToolActions extends Pick<RowActions, 'checkOnEnter'> {
  toggleClues: () => void;
  hint: () => void;
  giveUp: () => void;
  newGame: () => void;
}

type ToolsProps = { actions?: ToolActions; cluesShown?: boolean; canGiveUp?: boolean };

export const Tools = memo(function Tools({ actions, cluesShown = false, canGiveUp }: ToolsProps): ReactElement {
  const t = useTranslator();
  return (
    <ControlRow disabled={!actions}>
      <Tool
        // Translators: A switch that shows how many codes are still possible. It must differ from “Hint”.
        name={t('Clues')}
        className={TOOL_HEIGHT}
        icon={LENS}
        aria-pressed={cluesShown}
        onClick={actions?.toggleClues}
      />
      <Tool
        name={t('Hint')}
        className={TOOL_HEIGHT}
        icon={HINT}
        onClick={actions?.hint}
        onKeyDown={actions?.checkOnEnter}
      />
      <Tool
        quiet
        name={t('Give up')}
        className={TOOL_HEIGHT}
        icon={FLAG}
        unavailable={!canGiveUp}
        onClick={actions?.giveUp}
      />
      <Tool quiet name={t('New game')} className={TOOL_HEIGHT} icon={PLUS} onClick={actions?.newGame} />
    </ControlRow>
  );
});

export const SoloScores = memo(function SoloScores({ tally }: { tally?: Tally }): ReactElement {
  const t = useTranslator();
  const scores = [
    { label: t('Wins'), hook: 'wins', value: tally?.wins },
    { label: t('Losses'), hook: 'losses', value: tally?.losses },
    { label: t('Best'), hook: 'best', value: tally?.best },
  ];
  return <Scores scores={scores} />;
});

interface Score extends Required<Figure> {
  /** Set this for a label that ends in a digit. Without a colon, “Player 1 2” would read as one number. */
  needsColon?: boolean;
}

/** Each label and its figure share a line, because an upright phone has no height to spare for the usual readouts. */
export function Scores({ scores }: { scores: Score[] }): ReactElement {
  return (
    <dl className="-my-1 grid grid-cols-3 sideways:my-0 roomy:-mt-2">
      {scores.map(({ label, hook, value, needsColon }) => (
        <div
          key={hook}
          className="flex items-baseline justify-center gap-x-1.5 sideways:flex-col sideways:items-center"
        >
          <dt className={`eyebrow ${needsColon ? "after:content-[':'] sideways:after:hidden" : ''}`}>{label}</dt>
          <dd
            className="min-w-[2ch] text-lg/5 font-bold tabular-nums sideways:text-center sideways:text-2xl/7 roomy:text-2xl/7"
            data-readout={value === undefined ? undefined : hook}
          >
            {value === undefined ? '–' : value}
          </dd>
        </div>
      ))}
    </dl>
  );
}
