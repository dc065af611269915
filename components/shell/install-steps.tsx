import type { ReactElement, ReactNode } from 'react';
import { Dialog } from '@/components/dialog';
import { ExportButtons } from '@/components/export-buttons';
import type { ManualInstaller } from '@/lib/platform/device';

/**
 * In a step, the words between two asterisks are a name that the browser shows, and are set in bold. `ownSaves` is true
 * where the installed app does not share the browser's storage, so the player has to move their progress into it.
 */
export const INSTALLERS: Record<ManualInstaller, { title: string; steps: string[]; ownSaves?: boolean }> = {
  ios: {
    title: 'Add to Home Screen',
    steps: [
      'Press the browser’s *Share* button. It may be behind the ⋯ button.',
      'Choose *Add to Home Screen*.',
      'Press *Add*, then open the app once while you are online.',
    ],
    ownSaves: true,
  },
  firefox: {
    title: 'Add to Home Screen',
    steps: [
      'Press Firefox’s *⋮* menu, then *More* if it is there.',
      'Choose *Add app to Home screen*, or *Install*.',
      'Press *Add*.',
    ],
  },
  mac: {
    title: 'Add to Dock',
    steps: [
      'Open Safari’s *File* menu.',
      'Choose *Add to Dock*. It needs macOS 14 or later.',
      'Press *Add*, then open the app once while you are online.',
    ],
    ownSaves: true,
  },
};

/** Splitting at the asterisks leaves the names at the odd indexes. */
const withBoldNames = (step: string): ReactNode[] =>
  step.split('*').map((part, index) => (index % 2 === 1 ? <b key={index}>{part}</b> : part));

type InstallStepsProps = { installer: ManualInstaller; onClose: () => void };

export function InstallSteps({ installer, onClose }: InstallStepsProps): ReactElement {
  const { title, steps, ownSaves } = INSTALLERS[installer];
  return (
    <Dialog title={title} onClose={onClose}>
      <ol className="list-decimal space-y-1 pl-6">
        {steps.map((step, index) => (
          <li key={index}>{withBoldNames(step)}</li>
        ))}
      </ol>
      {ownSaves && (
        <>
          <p className="text-muted">
            Safari clears your saves if you stay away for seven days. The installed app keeps its own saves. To take
            your progress along, copy or export it here. Then choose Move progress in the app’s menu.
          </p>
          <div className="grid grid-cols-2 gap-2">
            <ExportButtons />
          </div>
        </>
      )}
    </Dialog>
  );
}
