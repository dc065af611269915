import type { ReactElement } from 'react';
import { Dialog } from '@/components/dialog';
import { ExportButton } from '@/components/export-button';

export function HomeScreenSteps({ onClose }: { onClose: () => void }): ReactElement {
  return (
    <Dialog title="Add to Home Screen" onClose={onClose}>
      <ol className="list-decimal space-y-1 pl-6">
        <li>
          Tap the browser’s <b>Share</b> button. It may be behind the ⋯ button.
        </li>
        <li>
          Choose <b>Add to Home Screen</b>.
        </li>
        <li>
          Tap <b>Add</b>, then open the app once while you are online.
        </li>
      </ol>
      <p className="text-muted">
        The installed app keeps its own saves, apart from this browser’s. To take your progress along, export it here
        and import it there, under Statistics.
      </p>
      <ExportButton />
    </Dialog>
  );
}
