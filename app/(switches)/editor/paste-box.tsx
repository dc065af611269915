import { type ReactElement, useId } from 'react';
import { Alert } from '@/components/alert';
import { Button } from '@/components/button';
import { today } from '@/lib/platform/attempts';
import type { Parsed } from '@/lib/shared/parsed';
import { formatBoardQuery } from '@/lib/switches/board-link';
import { describeShape } from '@/lib/switches/describe';
import type { Drawing } from '@/lib/switches/drawing';
import { type EditorSettings, parsePaste, type PastedBoard } from '@/lib/switches/paste/paste';
import { rulesOf } from '@/lib/switches/rules';

export interface Paste {
  text: string;
  isSwapped: boolean;
}

/**
 * The last text that was read is cached. The editor reads it to draw the board, and the box reads it again to describe
 * it, and a long text is too slow to parse twice.
 */
let cached: { key: string; reading: Parsed<PastedBoard> } | undefined;

export function readPaste({ text, isSwapped }: Paste, settings: EditorSettings): Parsed<PastedBoard> | undefined {
  // Only spaces and line breaks count as blank. Tabs alone can be a board, since they are a spreadsheet's empty cells.
  if (!/[^ \n]/.test(text)) return undefined;
  const inputs: Parameters<typeof parsePaste> = [
    text,
    { ...rulesOf(settings), goal: settings.goal },
    today(),
    isSwapped,
  ];
  const key = JSON.stringify(inputs);
  if (cached?.key !== key) cached = { key, reading: parsePaste(...inputs) };
  return cached.reading;
}

interface PasteBoxProps {
  paste: Paste;
  drawing: Drawing;
  onPaste: (paste: Paste) => void;
}

/**
 * The box to paste a board into. The note under it is worked out on each render from the text, the rules and the board,
 * so it is never out of date.
 */
export function PasteBox({ paste, drawing: { board, goal }, onPaste }: PasteBoxProps): ReactElement {
  const id = useId();
  const reading = readPaste(paste, { ...board, goal });
  const pasted = reading?.ok ? reading.value : undefined;
  const isOnBoard = pasted && formatBoardQuery(pasted.drawing.board) === formatBoardQuery(board);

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
        {!pasted && 'You can paste text, emoji, spreadsheet cells, code, a link or a Flip game ID.'}
        {pasted && !isOnBoard && 'The board is no longer what is in this box.'}
        {isOnBoard && `Read as ${describeShape(board)}, with ${board.lights.filter(Boolean).length} on. `}
        {isOnBoard && pasted.guess && <b className="font-semibold text-ink">{pasted.guess}</b>}
      </p>
      {pasted && (!isOnBoard || pasted.guess) && (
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
