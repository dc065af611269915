import { memo, type ReactElement, useState } from 'react';
import { type Account, avatarAddress, profileAddress } from '@/lib/smashicon/account';
import { identiconOf } from '@/lib/smashicon/identicon';
import { describeSource } from '@/lib/smashicon/run';
import { type SmashiconActor, useRun } from './use-smashicon';

const ROW = 'flex h-9 items-center gap-2 rounded-lg px-1 -outline-offset-3';

export function SmashedList({
  actor,
  endsSoon,
}: {
  actor: SmashiconActor;
  endsSoon: boolean;
}): ReactElement | undefined {
  const run = useRun(actor, ({ smashed, passed, source }) => ({ smashed, passed, source }));
  const origin = useRun(actor, describeSource);
  if (!run) return undefined;
  const note = endsSoon ? 'No more could be fetched: the road ends soon.' : origin;
  return (
    <div className="smashicon-smashed">
      <section aria-labelledby="smashed" tabIndex={0} className="card sealed">
        <h2 id="smashed" className="eyebrow px-1 pb-1">
          Followers smashed
        </h2>
        {note && <p className="mb-1 rounded-lg bg-raised p-2 text-xs wrap-anywhere roomy:text-sm">{note}</p>}
        {!note && run.passed === 0 && (
          <p className="px-1 text-sm text-muted">None yet. Your own identicon comes first.</p>
        )}
        <ul className="text-sm font-medium">
          {run.smashed.map((follower, index) => (
            <Entry key={run.passed - index} follower={follower} hasProfile={run.source !== 'practice'} />
          ))}
        </ul>
      </section>
    </div>
  );
}

const Entry = memo(function Entry({ follower, hasProfile }: { follower: Account; hasProfile: boolean }): ReactElement {
  const entry = (
    <>
      <Avatar account={follower} />
      <span className="truncate">{follower.login}</span>
    </>
  );
  return (
    <li>
      {hasProfile ? (
        <a href={profileAddress(follower)} target="_blank" rel="noreferrer" className={`${ROW} hover:bg-raised`}>
          {entry}
        </a>
      ) : (
        <span className={ROW}>{entry}</span>
      )}
    </li>
  );
});

/** The identicon stands in until the picture has come, and for good if it never does. */
export function Avatar({ account }: { account: Account }): ReactElement {
  const [picture, setPicture] = useState<'shown' | 'missing'>();
  const address = avatarAddress(account);
  return (
    <span className="smashicon-avatar">
      {picture !== 'shown' && <Identicon id={account.id} />}
      {address && picture !== 'missing' && (
        <img
          src={address}
          alt=""
          referrerPolicy="no-referrer"
          decoding="async"
          draggable={false}
          onLoad={() => setPicture('shown')}
          onError={() => setPicture('missing')}
        />
      )}
    </span>
  );
}

function Identicon({ id }: { id: number }): ReactElement {
  const { rows, colour } = identiconOf(id);
  const squares = rows.flatMap((columns, row) => columns.map((column) => `M${column} ${row}h1v1h-1z`));
  return (
    <svg viewBox="-1 -1 7 7" aria-hidden>
      <path d={squares.join('')} fill={colour} />
    </svg>
  );
}
