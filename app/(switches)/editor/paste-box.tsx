import { type ReactElement, useId, useState } from 'react';
import { Alert } from '@/components/alert';
import { today } from '@/lib/platform/attempts';
import type { Parsed } from '@/lib/shared/parsed';
import { describeShape } from '@/lib/switches/describe';
import type { Drawing } from '@/lib/switches/drawing';
import { parsePaste } from '@/lib/switches/paste/paste';

export function PasteBox({ drawing, onRead }: { drawing: Drawing; onRead: (drawing: Drawing) => void }): ReactElement {
  const [reading, setReading] = useState<Parsed<Drawing>>();
  const id = useId();

  const read = (text: string): void => {
    // Tabs alone can be a board: a spreadsheet's empty cells.
    const parsed = /[^ \n]/.test(text) ? parsePaste(text, drawing, today()) : undefined;
    setReading(parsed);
    if (parsed?.ok) onRead(parsed.value);
  };

  return (
    <div className="card flex flex-col gap-2 p-3 roomy:p-4">
      <label htmlFor={id} className="font-medium">
        Paste a board
      </label>
      <textarea
        id={id}
        className="field font-mono"
        rows={5}
        wrap="off"
        spellCheck={false}
        autoCapitalize="none"
        autoCorrect="off"
        placeholder={'x . x\n. x .\nx . x'}
        aria-invalid={reading?.ok === false}
        onChange={(event) => read(event.target.value)}
      />
      {reading?.ok === false && <Alert>{reading.error}</Alert>}
      <p role="status" className="text-sm text-muted">
        {reading?.ok
          ? `Read as ${describeShape(reading.value.board)}, with ${reading.value.board.lights.filter(Boolean).length} on.`
          : 'Text, emoji, spreadsheet cells, an array, a link or a Flip game ID.'}
      </p>
    </div>
  );
}
