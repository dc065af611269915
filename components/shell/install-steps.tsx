import type { ReactElement } from 'react';
import { Dialog } from '@/components/dialog';
import { ExportButtons } from '@/components/export-buttons';
import { bold, Sentence, useTranslator } from '@/components/language';
import type { ManualInstaller } from '@/lib/platform/device';
import { type Message, msg } from '@/lib/shared/messages';

/** The names that the browser shows are set in bold. */
const IosSteps = (): ReactElement => (
  <>
    <li>
      {/* Translators: In these steps, the bold words are the browser's own. Use the ones that it shows. */}
      <Sentence text="Press the browser’s <b>Share</b> button. It may be behind the ⋯ button." values={{ b: bold }} />
    </li>
    <li>
      <Sentence text="Choose <b>Add to Home Screen</b>." values={{ b: bold }} />
    </li>
    <li>
      <Sentence text="Press <b>Add</b>, then open the app once while you are online." values={{ b: bold }} />
    </li>
  </>
);

const FirefoxSteps = (): ReactElement => (
  <>
    <li>
      <Sentence text="Press Firefox’s <b>⋮</b> menu, then <b>More</b> if it is there." values={{ b: bold }} />
    </li>
    <li>
      <Sentence text="Choose <b>Add app to Home screen</b>, or <b>Install</b>." values={{ b: bold }} />
    </li>
    <li>
      <Sentence text="Press <b>Add</b>." values={{ b: bold }} />
    </li>
  </>
);

const MacSteps = (): ReactElement => (
  <>
    <li>
      <Sentence text="Open Safari’s <b>File</b> menu." values={{ b: bold }} />
    </li>
    <li>
      <Sentence text="Choose <b>Add to Dock</b>. It needs macOS 14 or later." values={{ b: bold }} />
    </li>
    <li>
      <Sentence text="Press <b>Add</b>, then open the app once while you are online." values={{ b: bold }} />
    </li>
  </>
);

/**
 * `ownSaves` is true where the installed app does not share the browser's storage, so the player has to move their
 * progress into it.
 */
export const INSTALLERS: Record<ManualInstaller, { title: Message; Steps: () => ReactElement; ownSaves?: boolean }> = {
  ios: { title: msg('Add to Home Screen'), Steps: IosSteps, ownSaves: true },
  firefox: { title: msg('Add to Home Screen'), Steps: FirefoxSteps },
  mac: { title: msg('Add to Dock'), Steps: MacSteps, ownSaves: true },
};

type InstallStepsProps = { installer: ManualInstaller; onClose: () => void };

export function InstallSteps({ installer, onClose }: InstallStepsProps): ReactElement {
  const t = useTranslator();
  const { title, Steps, ownSaves } = INSTALLERS[installer];
  return (
    <Dialog title={t(title)} onClose={onClose}>
      <ol className="list-decimal space-y-1 ps-6">
        <Steps />
      </ol>
      {ownSaves && (
        <>
          <p className="text-muted">
            {t(
              'Safari clears your saves if you stay away for seven days. The installed app keeps its own saves. To take your progress along, copy or export it here. Then choose Move progress in the app’s menu.',
            )}
          </p>
          <div className="grid grid-cols-2 gap-2">
            <ExportButtons />
          </div>
        </>
      )}
    </Dialog>
  );
}
