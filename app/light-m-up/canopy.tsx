import { type CSSProperties, memo, type ReactElement } from 'react';
import { EMPTY_DRAFT } from '@/lib/light-m-up/draft';
import type { Code } from '@/lib/light-m-up/rules';
import { Bulb } from './bulb';
import { Mark } from './mark';
import { describeBulbs } from './words';

interface CanopyProps {
  secret?: Code;
  lit: boolean;
  /** Unknown until a game has started. */
  repeats?: boolean;
}

/** The top of the board: the four bulbs of the secret, and what an answer's marks mean. */
export const Canopy = memo(function Canopy({ secret, lit, repeats }: CanopyProps): ReactElement {
  const rule = repeats ? 'Repeats allowed' : 'No repeats';
  return (
    <div className="bulbs-canopy" data-won={lit || undefined}>
      <div role="img" aria-label={`Secret code: ${secret ? describeBulbs(secret) : 'hidden'}`} className="bulbs-secret">
        {(secret ?? EMPTY_DRAFT.bulbs).map((colour, place) => (
          <span key={place} className="bulbs-pendant" style={{ '--place': place } as CSSProperties}>
            <Bulb colour={colour} lit={lit} />
          </span>
        ))}
      </div>
      <p className="bulbs-legend">
        <b>{repeats === undefined ? '\u00a0' : rule}</b>
        <span aria-hidden>
          <Mark kind="exact" /> right place
        </span>
        <span aria-hidden>
          <Mark kind="near" /> wrong place
        </span>
      </p>
    </div>
  );
});
