import type { ReactElement } from 'react';
import { Button } from '@/components/button';
import { ControlRow } from '@/components/game-layout';
import { CLOSE, HINT, REDO, RESTART, UNDO } from '@/components/icons';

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
