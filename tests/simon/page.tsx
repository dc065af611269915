import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { vi } from 'vitest';
import { Play } from '@/app/simon/play';
import { sequenceOf } from '@/lib/simon/sequence';

export const state = () => document.querySelector('main').dataset.state;
export const pad = (number) => document.querySelector(`[data-pad="${number}"]`);
export const readout = (name) => document.querySelector(`[data-readout=${name}]`)?.textContent;
export const click = (name) => fireEvent.click(screen.getByRole('button', { name }));
export const wait = (milliseconds) => act(() => void vi.advanceTimersByTime(milliseconds));

/** Opens the page afresh, as a reload does. IndexedDB keeps its real timers. */
export function open(query = location.search) {
  cleanup();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'requestAnimationFrame'] });
  history.replaceState(null, '', `/simon/${query}`);
  render(<Play />);
}

/** Lets the results be written and read. */
export async function settle() {
  for (let turns = 0; turns < 30; turns++) await act(() => new Promise((resolve) => setImmediate(resolve)));
}

export function clearLevels(count) {
  for (let cleared = 0; cleared < count; cleared++) {
    wait(20_000);
    const seed = new URLSearchParams(location.search).get('seed');
    for (const step of sequenceOf(seed, Number(readout('level')))) fireEvent.click(pad(step));
  }
}

/** Returns the way to show it again. */
export function hideTab() {
  const hidden = vi.spyOn(document, 'hidden', 'get');
  const become = (value) => {
    hidden.mockReturnValue(value);
    fireEvent(document, new Event('visibilitychange'));
  };
  become(true);
  return () => become(false);
}
