/** A value, with the earlier ones that Undo can bring back and the later ones that Redo can. */
export interface History<T> {
  past: readonly T[];
  present: T;
  /** Redo brings back the first of these. */
  future: readonly T[];
}

export const historyOf = <T>(present: T, past: readonly T[] = []): History<T> => ({ past, present, future: [] });

export const record = <T>({ past, present }: History<T>, next: T): History<T> => historyOf(next, [...past, present]);

export function stepBack<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  return past.length > 0
    ? { past: past.slice(0, -1), present: past[past.length - 1], future: [present, ...future] }
    : history;
}

export function stepForward<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  return future.length > 0 ? { past: [...past, present], present: future[0], future: future.slice(1) } : history;
}
