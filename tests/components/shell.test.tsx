import { act, fireEvent, render, screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { Shell } from '@/components/shell/shell';

const click = (name) => fireEvent.click(screen.getByRole('button', { name }));

it('remembers the mute', () => {
  const { unmount } = render(<Shell />);
  click('Mute');
  unmount();
  render(<Shell />);
  expect(screen.queryByRole('button', { name: 'Unmute' })).not.toBeNull();
});

it('offers Install only while the browser does', () => {
  render(<Shell />);
  click('Menu');
  expect(screen.queryByRole('button', { name: 'Install' })).toBeNull();
  const prompt = vi.fn();
  act(() => void window.dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt })));
  click('Install');
  expect(prompt).toHaveBeenCalledOnce();
  expect(screen.queryByRole('button', { name: 'Install' })).toBeNull();
});

it('gives the Home Screen steps on iOS, with Export and a word on saves', () => {
  vi.stubGlobal('navigator', { userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)' });
  render(<Shell />);
  click('Menu');
  click('Add to Home Screen');
  expect(screen.getByRole('dialog').textContent).toMatch(/keeps its own saves.*Export/);
});

it('says why a pasted link cannot be opened, and keeps the text', () => {
  render(<Shell />);
  click('Menu');
  click('Open a link');
  fireEvent.change(screen.getByRole('textbox'), { target: { value: 'hello' } });
  click('Open');
  expect([screen.getByRole('alert').textContent, screen.getByRole('textbox').value]).toEqual([
    expect.stringContaining('not a link'),
    'hello',
  ]);
});
