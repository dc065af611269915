import { type ReactElement, type RefObject, useEffect, useRef, useState } from 'react';
import { Alert } from '@/components/alert';
import { Button } from '@/components/button';
import { Dialog } from '@/components/dialog';
import { useTranslator } from '@/components/language';
import type { Message } from '@/lib/shared/messages';
import type { Parsed } from '@/lib/shared/parsed';
import { importText } from './import';

const LONGEST_SHOWN = 20_000;

/**
 * A browser can take half a minute and a gigabyte to lay out a megabyte of text in a box. So a long paste is kept out
 * of the box, which gets a short label in its place. Returns a function that gives the box's text with each paste back.
 */
function useLongPastes(box: RefObject<HTMLTextAreaElement | null>): () => string {
  const t = useTranslator();
  const pastesByLabel = useRef(new Map<string, string>());
  useEffect(() => {
    const element = box.current;
    const onBeforeInput = (event: InputEvent): void => {
      const text = event.data ?? '';
      if (!element || text.length <= LONGEST_SHOWN) return;
      event.preventDefault();
      const values = { index: pastesByLabel.current.size + 1, count: text.length };
      // Translators: It stands in a text box for a very long paste, such as the first. Use no square brackets.
      const label = `[${t('Paste {index}: {count, plural, one {# character} other {# characters}}', values)}]`;
      pastesByLabel.current.set(label, text);
      element.setRangeText(label, element.selectionStart, element.selectionEnd, 'end');
    };
    element?.addEventListener('beforeinput', onBeforeInput);
    return () => element?.removeEventListener('beforeinput', onBeforeInput);
  }, [box, t]);
  return () => (box.current?.value ?? '').replace(/\[[^[\]]*]/g, (label) => pastesByLabel.current.get(label) ?? label);
}

type PasteDialogProps = { onImported: (outcome: Parsed<Message>) => void; onClose: () => void };

export function PasteDialog({ onImported, onClose }: PasteDialogProps): ReactElement {
  const t = useTranslator();
  const box = useRef<HTMLTextAreaElement>(null);
  const readBox = useLongPastes(box);
  const [problem, setProblem] = useState<Message>();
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
    <Dialog title={t('Paste progress')} onClose={onClose}>
      <label className="flex flex-col gap-2 text-muted">
        {t('Paste the text that you copied, or the whole message that it came in')}
        <textarea ref={box} data-autofocus dir="auto" rows={4} className="field resize-none" spellCheck={false} />
      </label>
      {problem && <Alert>{t(problem)}</Alert>}
      <Button primary unavailable={busy} onClick={bringIn}>
        {/* Translators: The button that imports the pasted progress. */}
        {t('Bring it in')}
      </Button>
    </Dialog>
  );
}
