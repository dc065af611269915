import { type ReactElement, useState } from 'react';
import { Alert } from '@/components/alert';
import { Button } from '@/components/button';
import { Dialog } from '@/components/dialog';
import { sitePath } from '@/lib/platform/address';
import { parsePastedLink } from '@/lib/shared/routes';

/** An installed app has no address bar. */
export function OpenLink({ onClose }: { onClose: () => void }): ReactElement {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();
  return (
    <Dialog title="Open a link" onClose={onClose}>
      <form
        className="flex flex-col gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          const link = parsePastedLink(text);
          if (link.ok) location.assign(sitePath(link.value));
          else setProblem(link.error);
        }}
      >
        <label className="flex flex-col gap-2 text-muted">
          Paste a link, or the whole message that it came in
          <input
            data-autofocus
            className="field"
            inputMode="url"
            autoCapitalize="none"
            spellCheck={false}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        </label>
        {problem && <Alert>{problem}</Alert>}
        <Button primary type="submit">
          Open
        </Button>
      </form>
    </Dialog>
  );
}
