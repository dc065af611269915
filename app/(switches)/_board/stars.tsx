import type { ReactElement } from 'react';
import { Icon } from '@/components/icon';
import { CHECK, STAR } from '@/components/icons';
import { describeStars } from '@/lib/switches/statistics';

/** No count is a puzzle not yet solved; a count of 0, one solved only with help. */
export function Stars({ count, size }: { count: number | undefined; size: string }): ReactElement {
  return (
    <span role="img" aria-label={describeStars(count)} className="inline-flex">
      {count === 0 ? (
        <Icon path={CHECK} className={`${size} text-good`} />
      ) : (
        [1, 2, 3].map((star) => (
          <Icon
            key={star}
            path={STAR}
            className={`${size} ${star <= (count ?? 0) ? 'fill-current text-gold' : 'text-muted opacity-50'}`}
          />
        ))
      )}
    </span>
  );
}
