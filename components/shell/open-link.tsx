import { type ReactElement, useContext, useState } from 'react';
import { Alert } from '@/components/alert';
import { Button } from '@/components/button';
import { Dialog } from '@/components/dialog';
import { useTranslator } from '@/components/language';
import { absoluteLink, sitePath } from '@/lib/platform/address';
import type { Message } from '@/lib/shared/messages';
import type { Parsed } from '@/lib/shared/parsed';
import { parsePastedLink } from '@/lib/shared/pasted-link';
import { routesOf } from '@/lib/shared/routes';
import { GameListings } from './listings';

export function useLinkFinder(): (text: string) => Parsed<string> {
  const routes = routesOf(useContext(GameListings));
  return (text) => parsePastedLink(text, routes, absoluteLink('/', ''));
}

interface OpenLinkProps {
  /** A message that another app has shared with this one, and the reason why it could not be opened. */
  shared?: { text: string; problem: Message };
  onClose: () => void;
}

/** A dialog to paste a link into, because an installed app has no address bar. */
export function OpenLink({ shared, onClose }: OpenLinkProps): ReactElement {
  const t = useTranslator();
  const find = useLinkFinder();
  const [text, setText] = useState(shared?.text ?? '');
  const [problem, setProblem] = useState(shared?.problem);
  return (
    <Dialog title={t('Open a link')} onClose={onClose}>
      <form
        className="flex flex-col gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          const link = find(text);
          if (link.ok) location.assign(sitePath(link.value));
          else setProblem(link.error);
        }}
      >
        <label className="flex flex-col gap-2 text-muted">
          {t('Paste a link, or the whole message that it came in')}
          <input
            data-autofocus
            className="field"
            dir="ltr"
            inputMode="url"
            autoCapitalize="none"
            spellCheck={false}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        </label>
        {problem && <Alert>{t(problem)}</Alert>}
        <Button primary type="submit">
          {t('Open')}
        </Button>
      </form>
    </Dialog>
  );
}
