import { type DOMAttributes, memo, type ReactElement, useDeferredValue, useEffect, useRef, useState } from 'react';
import { type Account, avatarAddress, profileAddress } from '@/lib/smashicon/account';
import { LANES } from '@/lib/smashicon/course';
import { identiconOf } from '@/lib/smashicon/identicon';
import { describeSource, type Run, type Steering } from '@/lib/smashicon/run';
import { paintRun } from './canvas';
import { type Phase, type SmashiconActor, useRun } from './use-smashicon';

function bannerOf(run: Run, phase: Phase): string | undefined {
  if (phase === 'finished') return 'Finished';
  if (phase === 'paused') return 'Paused';
  return run.ahead.length === 0 ? 'Fetching…' : undefined;
}

export function Road({ actor, phase }: { actor: SmashiconActor; phase: Phase }): ReactElement {
  const player = useRun(actor, ({ account }) => account);
  const lane = useRun(actor, (run) => run.lane) ?? 0;
  const banner = useRun(actor, (run) => bannerOf(run, phase));
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => (canvas.current ? paintRun(canvas.current, actor) : undefined), [actor]);
  return (
    <div role="img" aria-label={`The road. You are in lane ${lane + 1} of ${LANES}.`} className="smashicon-road">
      <canvas ref={canvas} />
      <div className="smashicon-player" data-lane={lane + 1} style={{ translate: `${lane * 100}%` }}>
        {player && <Avatar key={player.id} account={player} />}
      </div>
      {banner && <p className="smashicon-banner">{banner}</p>}
    </div>
  );
}

/** Pixels. */
const SWIPE_LENGTH = 20;

/** A sideways swipe moves one lane, as soon as it is plain. A tap on the road's canvas goes to that lane. */
export function useGestures(onSteer: (to: Steering) => void): DOMAttributes<HTMLElement> {
  const start = useRef<{ x: number; y: number }>(undefined);
  const forget = (): void => (start.current = undefined);
  const swiped = ({ clientX, clientY }: { clientX: number; clientY: number }): boolean => {
    if (!start.current) return false;
    const across = clientX - start.current.x;
    if (Math.abs(across) < Math.max(SWIPE_LENGTH, Math.abs(clientY - start.current.y))) return false;
    forget();
    onSteer(across < 0 ? 'left' : 'right');
    return true;
  };
  return {
    onPointerDown({ button, clientX, clientY }) {
      if (button === 0) start.current = { x: clientX, y: clientY };
    },
    onPointerMove: swiped,
    onPointerUp(event) {
      if (start.current && !swiped(event) && event.target instanceof HTMLCanvasElement) {
        const { left, width } = event.target.getBoundingClientRect();
        onSteer(Math.floor(((event.clientX - left) / width) * LANES));
      }
      forget();
    },
    onPointerLeave: forget,
    onPointerCancel: forget,
  };
}

const ROW = 'flex h-9 items-center gap-2 rounded-lg px-1 -outline-offset-3';

type SmashedListProps = { actor: SmashiconActor; phase: Phase; endsSoon: boolean };

export function SmashedList({ actor, phase, endsSoon }: SmashedListProps): ReactElement | undefined {
  const run = useRun(actor, ({ smashed, passed, source }) => ({ smashed, passed, source }));
  const origin = useRun(actor, describeSource);
  // Kept out of the frame in which a follower is passed, which has the score to draw. A run at rest lists them all.
  const deferred = useDeferredValue(run);
  const listed = phase === 'playing' ? deferred : run;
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
        {listed && <Entries {...listed} />}
      </section>
    </div>
  );
}

const Entries = memo(function Entries({
  smashed,
  passed,
  source,
}: Pick<Run, 'smashed' | 'passed' | 'source'>): ReactElement {
  return (
    <ul className="text-sm font-medium">
      {smashed.map((follower, index) => (
        <Entry key={passed - index} follower={follower} hasProfile={source !== 'practice'} />
      ))}
    </ul>
  );
});

const Entry = memo(function Entry({ follower, hasProfile }: { follower: Account; hasProfile: boolean }): ReactElement {
  const entry = (
    <>
      <Avatar account={follower} />
      <span className="truncate">{follower.login}</span>
    </>
  );
  return (
    <li className="h-9 contain-strict">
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
function Avatar({ account }: { account: Account }): ReactElement {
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
