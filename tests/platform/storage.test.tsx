import { beforeEach, describe, expect, it, vi } from 'vitest';
import { range } from '@/lib/shared/lists';
import { accept, refuse } from '@/lib/shared/parsed';
import { switchesResults } from '@/lib/switches/definition';
import { win } from '../switches/support';

const format = {
  game: 'switches',
  version: 2,
  parse: (data, _, version) => (data === 'bad' ? refuse('Bad.') : accept(`${data} v${version}`)),
};

/** The platform as a newly loaded page has it. */
async function loadPage() {
  vi.resetModules();
  return {
    ...(await import('@/lib/platform/saves')),
    ...(await import('@/lib/platform/results')),
    ...(await import('@/lib/platform/attempts')),
    ...(await import('@/lib/platform/store')),
  };
}

let page;
beforeEach(async () => {
  page = await loadPage();
});

describe('saves', () => {
  it('keeps the latest twenty of each game', () => {
    vi.useFakeTimers();
    page.writeSave({ ...format, game: 'simon' }, 'other', 'x');
    for (const puzzle of [...range(20), 0, 20]) {
      vi.advanceTimersByTime(1);
      page.writeSave(format, `p${puzzle}`, puzzle);
    }
    expect(range(21).filter((puzzle) => !page.hasSave('switches', `p${puzzle}`))).toEqual([1]);
    expect([page.readCurrentSave(format), page.hasSave('simon', 'other')]).toEqual(['20 v2', true]);
  });

  it('hands an older save to the parser with its version', () => {
    page.writeSave({ ...format, version: 1 }, 'p', 'old');
    expect(page.readSave(format, 'p')).toBe('old v1');
  });

  it.each(['{"version":2,"savedAt":1,"data":"bad"}', '{"vers', 'null'])('sets a damaged save aside: %s', (text) => {
    localStorage.setItem('switches:save:switches:p', text);
    expect(page.readSave(format, 'p')).toBeUndefined();
    page.writeSave(format, 'p', 'new');
    expect(Object.values(localStorage)).toContain(text);
    expect(page.notices.get()).toEqual([expect.stringContaining('damaged')]);
  });

  it('never overwrites, discards or evicts a newer save', () => {
    page.writeSave({ ...format, version: 3 }, 'p', 'future');
    expect(page.readSave(format, 'p')).toBeUndefined();
    page.writeSave(format, 'p', 'present');
    page.discardSave(format, 'p');
    range(25).forEach((puzzle) => page.writeSave(format, `p${puzzle}`, puzzle));
    expect(page.readSave({ ...format, version: 3 }, 'p')).toBe('future v3');
    expect(page.notices.get()).toEqual([expect.stringContaining('newer version')]);
  });

  it('plays on when storage is full, and says so once', () => {
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new DOMException('full', 'QuotaExceededError');
    });
    page.writeSave(format, 'p', 1);
    page.writeSave(format, 'p', 2);
    expect(page.readSave(format, 'p')).toBe('2 v2');
    expect(page.notices.get()).toEqual([expect.stringContaining('not being saved')]);
  });
});

describe('results', () => {
  it('are written once under their id, and ask for persistent storage', async () => {
    const persist = vi.fn(async () => true);
    vi.stubGlobal('navigator', { storage: { persist } });
    await page.recordResult(win());
    await page.recordResult(win({ presses: 6 }));
    expect(await page.readResults(switchesResults)).toEqual([win()]);
    expect(persist).toHaveBeenCalledOnce();
  });

  it('outlive a page that is left before the database has answered', async () => {
    const open = vi.spyOn(indexedDB, 'open').mockReturnValue(new IDBRequest());
    void page.recordResult(win());
    open.mockRestore();

    page = await loadPage();
    expect(await page.readResults(switchesResults, 'board=cross')).toEqual([win()]);
    expect(await page.readResults(switchesResults, 'board=ring')).toEqual([]);
    await page.recordResult(win({ id: 'b' }));
    localStorage.clear();
    expect(await page.readResults(switchesResults)).toHaveLength(2);
  });

  it('still show when there is no database', async () => {
    vi.stubGlobal('indexedDB', undefined);
    await page.recordResult(win());
    expect(await page.readResults(switchesResults)).toEqual([win()]);
    expect(page.notices.get()).toEqual([expect.stringContaining('not being saved')]);
  });

  it('pass over a damaged record without erasing it', async () => {
    await page.addResults([win(), win({ id: 'b', presses: 'many' })]);
    expect([await page.readResults(switchesResults), await page.readAllRecords()].map(({ length }) => length)).toEqual([
      1, 2,
    ]);
  });
});

it('marks a puzzle as helped until the next local day', () => {
  vi.useFakeTimers({ now: new Date(2027, 0, 15, 23, 59) });
  const before = page.newAttempt('switches', 'p');
  page.markHelped('switches', 'p');
  const attempts = [
    page.newAttempt('switches', 'p'),
    page.resumeAttempt('switches', 'p', before),
    page.newAttempt('switches', 'q'),
  ];
  expect(attempts.map(({ helped }) => helped)).toEqual([true, true, false]);
  vi.advanceTimersByTime(60_000);
  expect(page.newAttempt('switches', 'p').helped).toBe(false);
  expect(page.resumeAttempt('switches', 'p', attempts[0])).toMatchObject({ helped: true, startedOn: '2027-01-15' });
});
