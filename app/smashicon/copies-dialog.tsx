import { type ReactElement, useRef, useState } from 'react';
import { Button } from '@/components/button';
import { Dialog } from '@/components/dialog';
import { plural } from '@/lib/shared/words';
import { type Course, courseOfCopy, FOLLOWERS_COPIED } from '@/lib/smashicon/course';
import { forgetCopies, forgetCopy, readCopies } from './copies';

interface CopiesDialogProps {
  onPlay: (course: Course) => void;
  onClose: () => void;
}

export function CopiesDialog({ onPlay, onClose }: CopiesDialogProps): ReactElement {
  const [copies, setCopies] = useState(readCopies);
  const summary = useRef<HTMLParagraphElement>(null);
  const forget = (name?: string): void => {
    if (name === undefined) forgetCopies();
    else forgetCopy(name);
    setCopies(readCopies());
    // The button that was pressed is about to go.
    summary.current?.focus();
  };

  return (
    <Dialog title="Saved accounts" onClose={onClose}>
      <p ref={summary} tabIndex={-1} className="text-sm text-muted outline-none">
        {copies.length === 0 && <b className="text-ink">None is saved. </b>}
        The last five accounts that you fetch stay on this device, with up to {FOLLOWERS_COPIED} followers each, to play
        offline. Exports leave them out.
      </p>
      {copies.map((copy) => {
        const { login } = copy.account;
        return (
          <div key={login} className="flex items-center gap-2 text-sm">
            <p className="min-w-0 flex-1 text-muted">
              <b className="block truncate text-base/5 text-ink">{login}</b>
              {plural(copy.followers.length, 'follower')}
            </p>
            <Button primary className="px-3" aria-label={`Play ${login}`} onClick={() => onPlay(courseOfCopy(copy))}>
              Play
            </Button>
            <Button className="px-3" aria-label={`Forget ${login}`} onClick={() => forget(login)}>
              Forget
            </Button>
          </div>
        );
      })}
      {copies.length > 1 && <Button onClick={() => forget()}>Forget all</Button>}
    </Dialog>
  );
}
