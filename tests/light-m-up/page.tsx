import { cleanup, render, screen, waitFor, within } from '@testing-library/react';
import user from '@testing-library/user-event';
import { expect } from 'vitest';
import { Play } from '@/app/light-m-up/play';

// The seed "lamp" hides 5421, or 5422 with repeats.
export function open(query = '?seed=lamp') {
  cleanup();
  history.replaceState(null, '', `/light-m-up/${query}`);
  render(<Play />);
}

export const play = (...guesses) => user.keyboard(guesses.map((guess) => `${guess}{Enter}`).join(''));
export const tap = (name, root = document.body) => user.click(within(root).getByRole('button', { name }));
export const state = () => screen.getByRole('main').dataset.state;
export const heard = () => within(screen.getByRole('main')).getByRole('status').textContent;
export const draft = () => [...document.querySelectorAll('[data-cell]')].map((cell) => cell.dataset.value).join('');
export const readout = (name) => document.querySelector(`[data-readout=${name}]`)?.textContent;
export const expectScores = (...scores) =>
  waitFor(() => expect(['wins', 'losses', 'best'].map(readout)).toEqual(scores));
