import type { ReactElement } from 'react';
import { sitePath } from '@/lib/platform/address';
import { STAR_POINTS } from '@/lib/smashicon/run';

/** A picture of a run, with the rules in one line. */
export function Preview({ dimmed }: { dimmed: boolean }): ReactElement {
  return (
    <figure className="smashicon-preview">
      <img src={sitePath('/pictures/smashicon.svg')} alt="" className={dimmed ? 'opacity-30' : undefined} />
      <figcaption>
        <span>
          <b className="text-(--on-dark)">Blocks</b> score 1
        </span>
        <span>
          <b className="text-(--night-gold)">Stars</b> score {STAR_POINTS}
        </span>
      </figcaption>
    </figure>
  );
}
