import type { Message } from '@/lib/shared/messages';

/** A value that views can watch, in the shape that React's `useSyncExternalStore` takes. */
export interface Store<T> {
  get: () => T;
  set: (value: T) => void;
  subscribe: (listener: () => void) => () => void;
  /** The value while a page is prerendered. */
  initial: T;
}

export function createStore<T>(initial: T): Store<T> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    initial,
    get: () => current,
    set(value) {
      current = value;
      listeners.forEach((listener) => listener());
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** The messages that are waiting to be read, oldest first. */
export const notices = createStore<Message[]>([]);

const shownBefore = new Set<string>();

/** Shows a message unless this page has shown it before, because a failure can happen again on every move. */
export function notifyOnce(message: Message): void {
  const key = JSON.stringify(message);
  if (shownBefore.has(key)) return;
  shownBefore.add(key);
  notices.set([...notices.get(), message]);
}

export function dismissNotice(message: Message): void {
  notices.set(notices.get().filter((other) => other !== message));
}
