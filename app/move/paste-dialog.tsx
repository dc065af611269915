import { type ReactElement, type RefObject, useEffect, useRef, useState } from 'react';
import { Alert } from '@/components/alert';
import { Button } from '@/components/button';
import { Dialog } from '@/components/dialog';
import type { Parsed } from '@/lib/shared/parsed';
import { formatCount } from '@/lib/shared/words';
import { importText } from './import';

const LONGEST_SHOWN = 20_000;

/**
 * A browser can take half a minute and a gigabyte to lay out a megabyte of text in a box. So a long paste is kept out
 * of the box, which gets a short label in its place. Returns a function that gives the box's text with each paste back.
 */
function useLongPastes(box: RefObject<HTMLTextAreaElement | null>): () => string {
  const pastesByLabel = useRef(new Map<string, string>());
  useEffect(() => {
    const element = box.current;
    const onBeforeInput = (event: InputEvent): void => {
      const text = event.data ?? '';
      if (!element || text.length <= LONGEST_SHOWN) return;
      event.preventDefault();
      const label = `[Paste ${pastesByLabel.current.size + 1}: ${formatCount(text.length)} characters]`;
      pastesByLabel.current.set(label, text);
      element.setRangeText(label, element.selectionStart, element.selectionEnd, 'end');
    };
    element?.addEventListener('beforeinput', onBeforeInput);
    return () => element?.removeEventListener('beforeinput', onBeforeInput);
  }, [box]);
  return () => (box.current?.value ?? '').replace(/\[[^[\]]*]/g, (label) => pastesByLabel.current.get(label) ?? label);
}

type PasteDialogProps = { onImported: (outcome: Parsed<string>) => void; onClose: () => void };

export function PasteDialog({ onImported, onClose }: PasteDialogProps): ReactElement {
  const box = useRef<HTMLTextAreaElement>(null);
  const readBox = useLongPastes(box);
  const [problem, setProblem] = useState<string>();
  const [busy, setBusy] = useState(false);
  const bringIn = async (): Promise<void> => {
    setBusy(true);
    const outcome = await importText(readBox());
    setBusy(false);
    if (!outcome.ok) return setProblem(outcome.error);
    onImported(outcome);
    onClose();
  };
  return (
    <Dialog title="Paste progress" onClose={onClose}>
      <label className="flex flex-col gap-2 text-muted">
        Paste the text that you copied, or the whole message that it came in
        <textarea ref={box} data-autofocus rows={4} className="field resize-none" spellCheck={false} />
      </label>
      {problem && <Alert>{problem}</Alert>}
      <Button primary unavailable={busy} onClick={bringIn}>
        Bring it in
      </Button>
    </Dialog>
  );
}
