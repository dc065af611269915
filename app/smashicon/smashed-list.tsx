import { memo, type ReactElement } from 'react';
import { type Account, profileAddress } from '@/lib/smashicon/account';
import { Avatar } from './avatar';

interface SmashedListProps {
  /** The latest first. */
  followers: readonly Account[];
  /** How many have been passed in all. */
  passed: number;
  /** Practice has no profiles to link to. */
  linked: boolean;
  note: string | undefined;
}

const ROW = 'flex h-9 items-center gap-2 rounded-lg px-1 -outline-offset-3';

export const SmashedList = memo(function SmashedList(props: SmashedListProps): ReactElement {
  const { followers, passed, linked, note } = props;
  return (
    <div className="smashicon-smashed">
      <section aria-labelledby="smashed" tabIndex={0} className="card sealed">
        <h2 id="smashed" className="eyebrow px-1 pb-1">
          Followers smashed
        </h2>
        {note && <p className="mb-1 rounded-lg bg-raised p-2 text-xs wrap-anywhere roomy:text-sm">{note}</p>}
        {!note && passed === 0 && <p className="px-1 text-sm text-muted">None yet. Your own identicon comes first.</p>}
        <ul className="text-sm font-medium">
          {followers.map((follower, index) => {
            const entry = (
              <>
                <Avatar account={follower} />
                <span className="truncate">{follower.login}</span>
              </>
            );
            return (
              <li key={passed - index}>
                {linked ? (
                  <a
                    href={profileAddress(follower)}
                    target="_blank"
                    rel="noreferrer"
                    className={`${ROW} hover:bg-raised`}
                  >
                    {entry}
                  </a>
                ) : (
                  <span className={ROW}>{entry}</span>
                )}
              </li>
            );
          })}
        </ul>
      </section>
    </div>
  );
});
