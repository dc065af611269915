// Opens Switches' page in jsdom, and plays it.
import { cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { beforeAll, expect } from 'vitest';
import { Play } from '@/app/(switches)/_play/play';

export const cells = () => [...document.querySelectorAll('[data-cell]')];
export const state = () => document.querySelector('main').dataset.state;
export const press = (indexes) => indexes.forEach((index) => fireEvent.click(cells()[index]));
export const click = async (name) => fireEvent.click(await screen.findByRole('button', { name }));

// Home is loaded on demand. Compiling it here keeps that time out of a test's wait for it.
beforeAll(() => import('@/app/(switches)/_home/home'));

export async function open(search) {
  cleanup();
  history.replaceState(null, '', `/${search}`);
  render(<Play />);
  await waitFor(() => expect(state()).toBeDefined());
}
