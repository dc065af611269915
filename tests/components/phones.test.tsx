// Stand-ins for what phones do. None of this has met a real one.
import { fireEvent, render, screen, waitFor } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { ExportButtons } from '@/components/export-buttons';
import { Shell } from '@/components/shell/shell';
import { playTones } from '@/lib/platform/audio';
import { FakeAudioContext, openAudio } from '../fake-audio';

const IPHONE = { userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)' };
const MAC = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15';
const MAC_SAFARI = { userAgent: `${MAC} Version/17.4 Safari/605.1.15`, maxTouchPoints: 0 };

const click = async (name) => fireEvent.click(await screen.findByRole('button', { name }));

async function openMenu(navigator) {
  vi.stubGlobal('navigator', navigator);
  render(<Shell />);
  await click('Menu');
  return screen.findByRole('dialog');
}

it.each([
  ['an iPhone', IPHONE, 'Add to Home Screen', /Share.*seven days.*keeps its own saves.*Export/],
  ['an iPad', { ...MAC_SAFARI, maxTouchPoints: 5 }, 'Add to Home Screen', /Share/],
  ['Safari on a Mac', MAC_SAFARI, 'Add to Dock', /File menu.*keeps its own saves/],
  [
    'Firefox for Android',
    { userAgent: 'Mozilla/5.0 (Android 15; Mobile) Firefox/140.0' },
    'Add to Home Screen',
    /⋮.*Add\.$/,
  ],
])('gives the steps to install on %s', async (_, navigator, name, steps) => {
  await openMenu(navigator);
  await click(name);
  expect(screen.getByRole('dialog').textContent).toMatch(steps);
});

it.each([
  ['an installed iPhone app whose display mode says otherwise', { ...IPHONE, standalone: true }],
  ['Safari 16 on a Mac', { userAgent: `${MAC} Version/16.6 Safari/605.1.15` }],
  ['Chrome on a Mac', { userAgent: `${MAC} Chrome/150.0.0.0 Safari/537.36` }],
])('gives no steps in %s', async (_, navigator) => {
  expect((await openMenu(navigator)).textContent).not.toContain('Add to');
});

it.each([
  [true, IPHONE],
  [false, MAC_SAFARI],
])('says that silent mode mutes and nothing vibrates: %s', async (says, navigator) => {
  expect(/silent mode.*does not vibrate/.test((await openMenu(navigator)).textContent)).toBe(says);
});

it('plays through a new audio context after an app switch, though the old one claims to run', async () => {
  render(<Shell />);
  const old = await openAudio();
  fireEvent(document, new Event('visibilitychange'));
  playTones([{ hertz: 440, length: 50 }]);
  await waitFor(() => expect(FakeAudioContext.instances.map(({ oscillators }) => oscillators.length)).toEqual([0, 1]));
  expect(old.state).toBe('closed');
});

describe('Export', () => {
  async function exportOn(navigator, share = vi.fn()) {
    vi.stubGlobal('navigator', { canShare: ({ files }) => files.length === 1, share, ...navigator });
    Object.assign(URL, { createObjectURL: () => 'blob:', revokeObjectURL() {} });
    const download = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue();
    render(<ExportButtons />);
    await click('Export');
    return { download, share };
  }

  it('goes to the share sheet in an installed iPhone app, and can be sent again if that refuses', async () => {
    const refusesOnce = vi.fn().mockRejectedValueOnce(new DOMException('', 'NotAllowedError'));
    const { download, share } = await exportOn({ ...IPHONE, standalone: true }, refusesOnce);
    await screen.findByText('The file was not sent.');
    await click('Send file…');
    await screen.findByText('Shared.');
    const [file] = share.mock.lastCall[0].files;
    expect([file.name, JSON.parse(await file.text()).app]).toEqual([expect.stringMatching(/\.json$/), 'switches']);
    expect(download).not.toHaveBeenCalled();
  });

  it('downloads in a browser tab, and offers the sheet as well', async () => {
    const { download, share } = await exportOn(IPHONE);
    await screen.findByRole('button', { name: 'Send file…' });
    expect([download.mock.calls.length, share.mock.calls.length]).toEqual([1, 0]);
  });

  it('only downloads where files cannot be shared', async () => {
    const { download } = await exportOn({ ...IPHONE, standalone: true, canShare: () => false });
    await waitFor(() => expect(download).toHaveBeenCalledOnce());
    expect(screen.queryByRole('button', { name: 'Send file…' })).toBeNull();
  });
});
