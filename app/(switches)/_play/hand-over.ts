import { flushSync } from 'react-dom';
import { writeSave } from '@/lib/platform/saves';
import { type Progress, SAVE_HEADER } from '@/lib/switches/game';

/** What the first-paint script leaves on `window` when it has drawn a board. */
export interface FirstPaint {
  /** What its presses are saved under. */
  name: string;
  /** Set while the browser will not store them. */
  unsaved?: Progress;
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
export function handOver(start: () => void): () => void {
  let timer = setTimeout(function attempt() {
    const early = window.firstPaint;
    if (early?.held) {
      timer = setTimeout(attempt, 30);
      return;
    }
    const focused = early?.cells.findIndex((cell) => cell === document.activeElement) ?? -1;
    delete window.firstPaint;
    if (early?.unsaved) writeSave(SAVE_HEADER, early.name, early.unsaved);
    flushSync(start);
    document.querySelectorAll<HTMLElement>('[data-cell]')[focused]?.focus();
  });
  return () => clearTimeout(timer);
}
