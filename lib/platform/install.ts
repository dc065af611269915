import { createStore } from './store';

export type InstallPrompt = Event & { prompt: () => Promise<unknown> };

/** The browser's `beforeinstallprompt` event, kept until the player chooses Install. It can be used only once. */
export const installOffer = createStore<InstallPrompt | undefined>(undefined);

// Listening starts on import, because the offer can come before React has mounted.
if (typeof window !== 'undefined') {
  window.addEventListener('beforeinstallprompt', (event) => {
    // Otherwise the browser shows its own banner in mid-game.
    event.preventDefault();
    installOffer.set(event as InstallPrompt);
  });
  window.addEventListener('appinstalled', () => installOffer.set(undefined));
}

export function install(): void {
  void installOffer.get()?.prompt();
  installOffer.set(undefined);
}
