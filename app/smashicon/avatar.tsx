import { type ReactElement, useState } from 'react';
import { type Account, avatarAddress } from '@/lib/smashicon/account';
import { identiconOf } from '@/lib/smashicon/identicon';

/** Shows the account's identicon until its picture has loaded, and keeps showing it if the picture fails to load. */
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
          loading="lazy"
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
