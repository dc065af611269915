import { type ReactElement, useId } from 'react';
import { Alert } from '@/components/alert';
import { Button } from '@/components/button';
import { today } from '@/lib/platform/attempts';
import type { Parsed } from '@/lib/shared/parsed';
import { formatBoardQuery } from '@/lib/switches/board-link';
import { describeShape } from '@/lib/switches/describe';
import type { Drawing } from '@/lib/switches/drawing';
import { parsePaste, type Reading, type Setting } from '@/lib/switches/paste/paste';
import { rulesOf } from '@/lib/switches/rules';

export interface Paste {
  text: string;
  isSwapped: boolean;
}

/** The editor reads a paste to draw it, and the box to describe it. A long text is too slow to read twice. */
let latest: { key: string; reading: Parsed<Reading> } | undefined;

export function readPaste({ text, isSwapped }: Paste, setting: Setting): Parsed<Reading> | undefined {
  // Tabs alone can be a board: a spreadsheet's empty cells.
  if (!/[^ \n]/.test(text)) return undefined;
  const inputs: Parameters<typeof parsePaste> = [text, { ...rulesOf(setting), goal: setting.goal }, today(), isSwapped];
  const key = JSON.stringify(inputs);
  if (latest?.key !== key) latest = { key, reading: parsePaste(...inputs) };
  return latest.reading;
}

interface PasteBoxProps {
  paste: Paste;
  drawing: Drawing;
  onPaste: (paste: Paste) => void;
}

/** Its note is worked out from the text, the rules and the board as they are now, so it is never out of date. */
export function PasteBox({ paste, drawing: { board, goal }, onPaste }: PasteBoxProps): ReactElement {
  const id = useId();
  const reading = readPaste(paste, { ...board, goal });
  const read = reading?.ok ? reading.value : undefined;
  const isOnBoard = read && formatBoardQuery(read.drawing.board) === formatBoardQuery(board);

  return (
    <div className="card flex flex-col gap-2 p-3 [grid-area:paste]">
      <label htmlFor={id} className="font-medium">
        Paste a board
      </label>
      <textarea
        id={id}
        className="field font-mono"
        rows={4}
        wrap="off"
        spellCheck={false}
        autoCapitalize="none"
        autoCorrect="off"
        placeholder={'x . x\n. x .\nx . x'}
        aria-invalid={reading?.ok === false}
        onChange={(event) => onPaste({ text: event.target.value, isSwapped: false })}
      />
      {reading?.ok === false && <Alert>{reading.error}</Alert>}
      <p role="status" className="text-sm wrap-anywhere text-muted">
        {!read && 'Text, emoji, spreadsheet cells, code, a link or a Flip game ID.'}
        {read && !isOnBoard && 'The board is no longer what is in this box.'}
        {isOnBoard && `Read as ${describeShape(board)}, with ${board.lights.filter(Boolean).length} on. `}
        {isOnBoard && read.guess && <b className="font-semibold text-ink">{read.guess}</b>}
      </p>
      {read && (!isOnBoard || read.guess) && (
        <Button
          data-action={isOnBoard ? 'swap' : 'read-again'}
          onClick={() => onPaste(isOnBoard ? { ...paste, isSwapped: !paste.isSwapped } : paste)}
        >
          {isOnBoard ? 'Swap lit and dark' : 'Read it again'}
        </Button>
      )}
    </div>
  );
}
