import type { ReactElement } from 'react';

/** A game's keys, for its rules. */
export function KeyList({ keys }: { keys: Record<string, string> }): ReactElement {
  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-1 rounded-xl bg-raised p-3 text-sm">
      {Object.entries(keys).map(([action, key]) => (
        <div key={action} className="contents">
          <dt className="text-muted">{action}</dt>
          <dd className="text-right font-semibold">{key}</dd>
        </div>
      ))}
    </dl>
  );
}
