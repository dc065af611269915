import { memo, type ReactElement, useDeferredValue } from 'react';
import { useTranslator } from '@/components/language';
import { type Account, nameOf, profileAddress } from '@/lib/smashicon/account';
import { describeSource, type Run } from '@/lib/smashicon/run';
import { Avatar } from './avatar';
import { type SmashiconActor, useRun } from './use-smashicon';

/** The strip renders only this many followers, which is more than it can show at its widest. */
const MOST_IN_STRIP = 10;

/**
 * Shows the followers that were passed most recently. Until the first is passed, it says where the course came from.
 */
export function SmashedStrip({ actor, endsSoon }: { actor: SmashiconActor; endsSoon: boolean }): ReactElement {
  const t = useTranslator();
  // The list is deferred, because the frame in which a follower is passed already has the score to render.
  const smashed = useDeferredValue(useRun(actor, (run) => ({ list: run.smashed })))?.list ?? [];
  // The selector gives words, because a new message would count as a change, and render this at every frame.
  const origin = useRun(actor, (run) => {
    const source = describeSource(run);
    return source && t(source);
  });
  const followersFromCopy = useRun(actor, (run) => run.followersFromCopy);
  let note: string | undefined;
  if (endsSoon && !followersFromCopy) note = t('No more came from GitHub. The road ends soon.');
  else if (smashed.length === 0) note = origin ?? t('Your own pattern comes first.');
  return (
    <div className="smashicon-strip">
      <section aria-label={t('Followers smashed')} className="sealed">
        {note ? (
          <p>{note}</p>
        ) : (
          <ul>
            {smashed.slice(0, MOST_IN_STRIP).map((follower, index) => (
              <li key={smashed.length - index}>
                <Avatar account={follower} />
                <Name account={follower} className={index === 0 ? 'truncate' : 'sr-only'} />
              </li>
            ))}
          </ul>
        )}
      </section>
    </div>
  );
}

/** Everyone who was passed, the latest first. */
export const SmashedList = memo(function SmashedList({ run }: { run: Run }): ReactElement {
  const t = useTranslator();
  const origin = describeSource(run);
  return (
    <section aria-labelledby="smashed" tabIndex={0} className="card smashicon-list">
      <h2 id="smashed" className="eyebrow px-1 pb-1">
        {/* Translators: The GitHub followers whose patterns of blocks the player has run through. */}
        {t('Followers smashed')}
      </h2>
      {origin && <p className="px-1 pb-1 text-sm wrap-anywhere text-muted">{t(origin)}</p>}
      {!origin && run.passed === 0 && <p className="px-1 text-sm text-muted">{t('You smashed none this time.')}</p>}
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(8.25rem,1fr))] text-sm font-medium">
        {run.smashed.map((follower, index) => (
          <Entry key={index} follower={follower} hasProfile={run.source !== 'practice'} />
        ))}
      </ul>
    </section>
  );
});

const ROW = 'flex h-9 items-center gap-1.5 rounded-lg px-1 -outline-offset-3';

function Entry({ follower, hasProfile }: { follower: Account; hasProfile: boolean }): ReactElement {
  const entry = (
    <>
      <Avatar account={follower} />
      <Name account={follower} className="truncate" />
    </>
  );
  return (
    <li className="h-9 contain-strict [content-visibility:auto]">
      {hasProfile ? (
        <a href={profileAddress(follower)} target="_blank" rel="noreferrer" className={`${ROW} hover:bg-raised`}>
          {entry}
        </a>
      ) : (
        <span className={ROW}>{entry}</span>
      )}
    </li>
  );
}

function Name({ account, className }: { account: Account; className: string }): ReactElement {
  const t = useTranslator();
  return (
    <span dir="auto" translate={account.nickname ? undefined : 'no'} className={className}>
      {t(nameOf(account))}
    </span>
  );
}
