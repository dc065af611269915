// What a browser cannot be asked directly, and so is told from its name.

/** An iPad calls itself a Mac, but has a touch screen. */
export function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
}

/** On iOS the media query can be false in an installed app. */
export const isInstalled = (): boolean =>
  ('standalone' in navigator && navigator.standalone === true) || matchMedia('(display-mode: standalone)').matches;

export type ManualInstaller = 'ios' | 'firefox' | 'mac';

/** These browsers can install the app, but make no offer that a page could show. */
export function manualInstaller(): ManualInstaller | undefined {
  const { userAgent } = navigator;
  if (isInstalled()) return undefined;
  if (isIos()) return 'ios';
  if (/Android.*Firefox/.test(userAgent)) return 'firefox';
  return Number(/Macintosh.*Version\/(\d+).*Safari/.exec(userAgent)?.[1]) >= 17 ? 'mac' : undefined;
}
