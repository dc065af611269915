import { beforeEach, describe, expect, it, vi } from 'vitest';
import { english } from '@/lib/shared/english';
import { accept } from '@/lib/shared/parsed';
import { openSave } from '@/lib/shared/save';
import { switches } from '@/lib/switches/definition';
import { CROSS, RING, win } from '../switches/support';

/** The platform as a newly loaded page has it. */
async function loadPage() {
  vi.resetModules();
  return {
    ...(await import('@/lib/platform/results')),
    ...(await import('@/lib/platform/attempts')),
    ...(await import('@/lib/platform/store')),
  };
}

let page;
beforeEach(async () => {
  page = await loadPage();
});

it('hands an older save to the parser with its version', () => {
  const format = { version: 2, parse: (data, _, version) => accept(`${data} v${version}`) };
  expect(openSave(format, 'p', '{"version":1,"data":"old"}').value).toBe('old v1');
});

describe('results', () => {
  it('are written once under their id, and ask for persistent storage', async () => {
    const persist = vi.fn(async () => true);
    vi.stubGlobal('navigator', { storage: { persist } });
    await page.recordResult(win());
    await page.recordResult(win({ presses: 6 }));
    expect(await page.readResults(switches)).toEqual([win()]);
    expect(persist).toHaveBeenCalledOnce();
  });

  it('outlive a page that is left before the database has answered', async () => {
    const open = vi.spyOn(indexedDB, 'open').mockReturnValue(new IDBRequest());
    void page.recordResult(win());
    open.mockRestore();

    page = await loadPage();
    expect(await page.readResults(switches, 'board=cross')).toEqual([win()]);
    expect(await page.readResults(switches, 'board=ring')).toEqual([]);
    await page.recordResult(win({ id: 'b' }));
    localStorage.clear();
    expect(await page.readResults(switches)).toHaveLength(2);
  });

  it('still show when there is no database', async () => {
    vi.stubGlobal('indexedDB', undefined);
    await page.recordResult(win());
    expect(await page.readResults(switches)).toEqual([win()]);
    expect(page.notices.get().map(english)).toEqual([expect.stringContaining('not being saved')]);
  });

  it('pass over a damaged record without erasing it', async () => {
    await page.addResults([win(), win({ id: 'b', presses: 'many' })]);
    expect([await page.readResults(switches), await page.readAllRecords()].map(({ length }) => length)).toEqual([1, 2]);
  });
});

it('marks a puzzle as helped until the next local day', () => {
  vi.useFakeTimers({ now: new Date(2027, 0, 15, 23, 59) });
  const isHelped = (start) => page.newAttempt(switches, { start }).helped;
  page.markHelped('switches', 'board=cross');
  expect([isHelped(CROSS), isHelped(RING)]).toEqual([true, false]);
  vi.advanceTimersByTime(60_000);
  expect(isHelped(CROSS)).toBe(false);
});
