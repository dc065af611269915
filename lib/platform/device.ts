// Browsers have no way to ask how an app is installed on them, so these functions judge by the user agent string.

/** An iPad has the same user agent as a Mac, so it is told apart by its touch screen. */
export function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
}

/** On iOS the media query can be false in an installed app, so Safari's own `standalone` is checked too. */
export const isInstalled = (): boolean =>
  ('standalone' in navigator && navigator.standalone === true) || matchMedia('(display-mode: standalone)').matches;

export type ManualInstaller = 'ios' | 'firefox' | 'mac';

/** These browsers can install the app, but send no `beforeinstallprompt`, so the menu has to explain the steps. */
export function manualInstaller(): ManualInstaller | undefined {
  const { userAgent } = navigator;
  if (isInstalled()) return undefined;
  if (isIos()) return 'ios';
  if (/Android.*Firefox/.test(userAgent)) return 'firefox';
  // Add to Dock came with Safari 17.
  const macSafariVersion = Number(/Macintosh.*Version\/(\d+).*Safari/.exec(userAgent)?.[1]);
  return macSafariVersion >= 17 ? 'mac' : undefined;
}
