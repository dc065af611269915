import { fireEvent, render, screen } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { ShareButton } from '@/components/share-button';

const MESSAGE = 'Nine presses\nhttp://localhost:3000/?board=ring';
const rejecting = (name) => () => Promise.reject(new DOMException(name, name));
const OUTCOMES = {
  missing: undefined,
  refused: rejecting('NotAllowedError'),
  cancelled: rejecting('AbortError'),
  working: async () => {},
};

function share(navigator) {
  vi.stubGlobal('navigator', navigator);
  render(<ShareButton text="Nine presses" path="/" query="board=ring" />);
  fireEvent.click(screen.getByRole('button', { name: 'Share' }));
}

describe.each(Object.keys(OUTCOMES))('with the share sheet %s', (sheet) => {
  it.each(Object.keys(OUTCOMES))('and the clipboard %s, the text can be copied', async (clipboard) => {
    share({ share: OUTCOMES[sheet], clipboard: OUTCOMES[clipboard] && { writeText: OUTCOMES[clipboard] } });
    await screen.findByText(/Shared|Nothing was sent|Copied|would not copy/);
    fireEvent.click(screen.getByRole('button', { name: 'Copy' }));
    await screen.findByText(clipboard === 'working' ? 'Copied.' : /Select the text/);
    expect(screen.getByRole('textbox').value).toBe(MESSAGE);
  });
});

it('prefers the sheet, and else copies at once', () => {
  const [sheet, writeText] = [vi.fn(async () => {}), vi.fn(async () => {})];
  share({ share: sheet, clipboard: { writeText } });
  expect(sheet).toHaveBeenCalledWith({ text: 'Nine presses', url: 'http://localhost:3000/?board=ring' });
  expect(writeText).not.toHaveBeenCalled();

  vi.stubGlobal('navigator', { clipboard: { writeText } });
  fireEvent.click(screen.getByRole('button', { name: 'Share' }));
  expect(writeText).toHaveBeenCalledWith(MESSAGE);
});
