import type { ReactElement, ReactNode } from 'react';
import { Button } from '@/components/button';
import { ControlRow } from '@/components/game-layout';
import { CLOSE, HINT, REDO, RESTART, UNDO } from '@/components/icons';

/** The top of every screen: the same height on each, so that the board never moves. */
export function Status({ title, children }: { title: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div className="relative h-21 roomy:h-26">
      <div className="sealed flex flex-col items-center justify-center gap-1 text-center roomy:gap-2">
        {title}
        {children}
      </div>
    </div>
  );
}

export function Title({ children }: { children: ReactNode }): ReactElement {
  return <h1 className="flex items-center gap-2 text-2xl/8 font-bold text-accent roomy:text-4xl/10">{children}</h1>;
}

/** The line or two between the board and its controls. */
export function Caption({ children }: { children?: ReactNode }): ReactElement {
  return (
    <div className="flex h-11 items-center justify-center gap-3 text-center text-sm/5 text-muted roomy:text-base/5">
      {children}
    </div>
  );
}

export type Tool = 'Undo' | 'Redo' | 'Hint' | 'Restart' | 'Abort';

const ICONS: [Tool, string][] = [
  ['Undo', UNDO],
  ['Redo', REDO],
  ['Hint', HINT],
  ['Restart', RESTART],
  ['Abort', CLOSE],
];

interface PlayingToolsProps {
  /** Without these, as in the prerendered page, every tool is disabled. */
  actions?: Record<Tool, () => void>;
  spent?: Partial<Record<Tool, boolean>>;
}

export function PlayingTools({ actions, spent }: PlayingToolsProps): ReactElement {
  return (
    <ControlRow>
      {ICONS.map(([tool, icon]) => (
        <Button
          key={tool}
          look="tool"
          className="basis-0"
          icon={icon}
          disabled={!actions}
          spent={spent?.[tool]}
          onClick={actions?.[tool]}
        >
          {tool}
        </Button>
      ))}
    </ControlRow>
  );
}
