// Export and Copy, against stand-ins for the share dialog and the clipboard. None of this has met a real phone.
import { fireEvent, render, screen, waitFor } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { importFile } from '@/app/move/import';
import { ExportButtons } from '@/components/export-buttons';
import { unpackBackup } from '@/lib/shared/backup-text';
import { english } from '@/lib/shared/english';

const IPHONE = { userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)' };
const ANDROID = { userAgent: 'Mozilla/5.0 (Linux; Android 15) Chrome/150.0.0.0' };

const click = (name) => fireEvent.click(screen.getByRole('button', { name }));
const refusal = () => new DOMException('Permission denied', 'NotAllowedError');

/** Chromium's `share` checks both the name and the type against a list, of which these are the kinds of text. */
async function shareAsChrome({ files }) {
  const isPermitted = ({ name, type }) =>
    /\.(css|csv|ehtml|s?html?|te?xt)$/i.test(name) && /^text\/(css|csv|html|plain)$/.test(type);
  if (!files.every(isPermitted)) throw refusal();
}

describe('Export', () => {
  function exportOn(navigator, share = vi.fn(shareAsChrome)) {
    // Chromium's `canShare` does not look at the kind of file.
    vi.stubGlobal('navigator', { canShare: ({ files }) => files.length > 0, share, ...navigator });
    Object.assign(URL, { createObjectURL: () => 'blob:', revokeObjectURL() {} });
    const download = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue();
    render(<ExportButtons />);
    click('Export');
    return { download, share };
  }

  it('goes to the share sheet in an installed iPhone app, and can be sent again if that refuses', async () => {
    const { download } = exportOn({ ...IPHONE, standalone: true }, vi.fn().mockRejectedValueOnce(refusal()));
    await screen.findByText('The file was not sent.');
    click('Send file…');
    await screen.findByText('Shared.');
    expect(download).not.toHaveBeenCalled();
  });

  it('downloads JSON in a browser tab, and then sends a file that Chrome permits and Import takes', async () => {
    localStorage.setItem('switches:preference:theme', '"dark"');
    const { download, share } = exportOn(ANDROID);
    await screen.findByRole('button', { name: 'Send file…' });
    expect(download.mock.contexts.map((link) => link.download)).toEqual([expect.stringMatching(/\.json$/)]);
    expect(share).not.toHaveBeenCalled();

    click('Send file…');
    await screen.findByText('Shared.');
    localStorage.clear();
    const imported = await importFile(share.mock.lastCall[0].files[0]);
    expect(english(imported.value)).toBe('Imported 1 setting.');
  });

  it('only downloads where files cannot be shared', async () => {
    const { download } = exportOn({ ...IPHONE, standalone: true, canShare: () => false });
    await waitFor(() => expect(download).toHaveBeenCalledOnce());
    expect(screen.queryByRole('button', { name: 'Send file…' })).toBeNull();
  });
});

describe('Copy', () => {
  /** Taps Copy in a browser that, like Safari, takes a write only while the tap's handler is running. */
  function copyAsSafari() {
    const clipboard = { text: undefined };
    let isInTap = true;
    const put = async (text) => {
      if (!isInTap) throw refusal();
      clipboard.text = await text;
    };
    // Before version 133, Chrome takes only a blob from the promise.
    const write = ([{ data }]) => put(data['text/plain'].then((blob) => blob.text()));
    vi.stubGlobal('navigator', { ...IPHONE, clipboard: { writeText: put, write } });
    render(<ExportButtons />);
    click('Copy');
    isInTap = false;
    return clipboard;
  }

  class ClipboardItem {
    constructor(data) {
      this.data = data;
    }
  }

  it('works with one tap in Safari, and Import takes its text as a file too', async () => {
    vi.stubGlobal('ClipboardItem', ClipboardItem);
    localStorage.setItem('switches:preference:theme', '"dark"');
    const clipboard = copyAsSafari();
    await screen.findByText(/^Copied\./);
    expect(screen.getByRole('textbox').value).toBe(clipboard.text);
    localStorage.clear();
    const imported = await importFile(new File([clipboard.text], 'message.txt'));
    expect(english(imported.value)).toBe('Imported 1 setting.');
  });

  it('shows the text in a browser that has no ClipboardItem', async () => {
    copyAsSafari();
    await screen.findByText(/would not copy/);
    expect(await unpackBackup(screen.getByRole('textbox').value)).toMatchObject({ ok: true });
  });
});
