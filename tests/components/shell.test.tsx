import { act, fireEvent, render, screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { Shell } from '@/components/shell/shell';

const click = async (name) => fireEvent.click(await screen.findByRole('button', { name }));

it('remembers the mute', async () => {
  const { unmount } = render(<Shell />);
  await click('Mute');
  unmount();
  render(<Shell />);
  expect(screen.queryByRole('button', { name: 'Unmute' })).not.toBeNull();
});

it('offers Install only while the browser does', async () => {
  render(<Shell />);
  await click('Menu');
  await screen.findByRole('dialog');
  expect(screen.queryByRole('button', { name: 'Install' })).toBeNull();
  const prompt = vi.fn();
  act(() => void window.dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt })));
  await click('Install');
  expect(prompt).toHaveBeenCalledOnce();
  expect(screen.queryByRole('button', { name: 'Install' })).toBeNull();
});

it('says why a pasted link cannot be opened, and keeps the text', async () => {
  render(<Shell />);
  await click('Menu');
  await click('Open a link');
  fireEvent.change(screen.getByRole('textbox'), { target: { value: 'hello' } });
  await click('Open');
  expect([screen.getByRole('alert').textContent, screen.getByRole('textbox').value]).toEqual([
    expect.stringContaining('not a link'),
    'hello',
  ]);
});
