import { createStore } from './store';

/** Quiet messages for the player, oldest first. */
export const notices = createStore<string[]>([]);

const told = new Set<string>();

export function notifyOnce(message: string): void {
  if (told.has(message)) return;
  told.add(message);
  notices.set([...notices.get(), message]);
}

export function dismissNotice(message: string): void {
  notices.set(notices.get().filter((other) => other !== message));
}
