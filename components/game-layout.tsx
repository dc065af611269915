import { memo, type ReactElement, type ReactNode } from 'react';
import { Icon, STAR } from './icons';

interface GameLayoutProps {
  status: ReactNode;
  controls: ReactNode;
  /** On a wide screen, the status and the controls go beside the board. */
  spread?: boolean;
  /**
   * The board. It is put in a CSS size container, the stage, and must fit itself to that with `cqw` and `cqh` units.
   */
  children: ReactNode;
}

/**
 * Fills the screen without scrolling. Keep `status` and `controls` the same height in every state, or the board jumps.
 */
export function GameLayout({ status, controls, spread, children }: GameLayoutProps): ReactElement {
  return (
    <div className="game-layout" data-spread={spread || undefined}>
      <div className="flex min-w-0 flex-col justify-center [grid-area:status]">{status}</div>
      <div className="relative [grid-area:stage]">
        <div className="stage sealed">{children}</div>
      </div>
      <div className="relative flex min-w-0 flex-col gap-2 [grid-area:controls] sideways:gap-1">{controls}</div>
    </div>
  );
}

/** Celebrates a score that has beaten the player's best. */
export function NewBest({ children }: { children: ReactNode }): ReactElement {
  return (
    <p className="flex items-center justify-center gap-2 text-xl font-bold text-accent">
      <Icon path={STAR} className="size-6 fill-current text-gold" />
      {children}
    </p>
  );
}

export function ControlRow(props: { disabled?: boolean; children: ReactNode }): ReactElement {
  return <fieldset className="flex min-w-0 gap-1.5 roomy:gap-2 translated:not-roomy:gap-0.5" {...props} />;
}

/** A screen reader says the text whenever it changes. To have the same words said again, change `turn`. */
export function Announcer({ text, turn }: { text: string; turn?: string | number }): ReactElement {
  return (
    <p role="status" className="sr-only contain-strict">
      <span key={turn}>{text}</span>
    </p>
  );
}

interface ReadoutsProps {
  /** Puts each label beside its figure instead of above it, so that the row is one line tall. */
  inline?: boolean;
  className?: string;
  children: ReactNode;
}

export function Readouts({ inline, className = '', children }: ReadoutsProps): ReactElement {
  const layout = inline ? 'gap-x-3.5 whitespace-nowrap roomy:gap-x-5' : 'gap-x-6';
  return (
    <dl data-inline={inline || undefined} className={`flex justify-center ${layout} ${className}`}>
      {children}
    </dl>
  );
}

interface ReadoutProps {
  label: string;
  /** A dash is shown while this is undefined. */
  value: ReactNode;
  /** The name for `data-readout`, by which browser tests find the figure. It is set only once there is a value. */
  hook?: string;
  /** For a figure that the screen already shows in another way, such as hearts. A screen reader still gets it. */
  isHidden?: boolean;
}

/** A figure with its label, such as the count of presses. */
export const Readout = memo(function Readout({ label, value, hook, isHidden }: ReadoutProps): ReactElement {
  return (
    <div className={isHidden ? 'sr-only' : 'readout'}>
      <dt className="eyebrow">{label}</dt>
      <dd data-readout={value === undefined ? undefined : hook}>{value ?? '–'}</dd>
    </div>
  );
});
