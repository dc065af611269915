import { flushSync } from 'react-dom';
import type { Progress } from '@/lib/switches/game';

/** What the first-paint script leaves on `window` when it has drawn a board. */
export interface FirstPaint {
  /** Absent until the first press. */
  progress?: Progress;
  cells: HTMLElement[];
  /** A finger, mouse button or key is down on the board. */
  held?: boolean;
}

declare global {
  interface Window {
    firstPaint?: FirstPaint;
  }
}

/**
 * Runs `start` and renders its result in one step, so that no press falls between the two boards, and moves the
 * focus across. A press that is under way is let finish first: its button must outlive it, or no click is sent.
 */
export function handOver(start: (queued?: Progress) => void): () => void {
  let timer = setTimeout(function attempt() {
    const early = window.firstPaint;
    if (early?.held) {
      timer = setTimeout(attempt, 30);
      return;
    }
    const focused = early?.cells.findIndex((cell) => cell === document.activeElement) ?? -1;
    delete window.firstPaint;
    flushSync(() => start(early?.progress));
    document.querySelectorAll<HTMLElement>('[data-cell]')[focused]?.focus();
  });
  return () => clearTimeout(timer);
}
