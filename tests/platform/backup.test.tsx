import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FORMATS } from '@/app/stats/formats';
import { mergeBackup } from '@/lib/platform/backup';
import { readAllRecords, readResults } from '@/lib/platform/results';
import { readCurrentSave } from '@/lib/platform/saves';
import { formatBackup, parseBackup } from '@/lib/shared/backup';
import { hostileText } from '../hostile-text';
import { win } from '../switches/support';

const RELEASED = readFileSync('tests/fixtures/export.json', 'utf8');
const file = (fields) => JSON.stringify({ app: 'switches', version: 1, results: [], entries: {}, ...fields });
const save = (savedAt, version = 1) =>
  JSON.stringify({ version, savedAt, data: { attempt: win(), moves: [savedAt], undone: [] } });
const KEY = 'save:switches:board=ring';

it('opens a released export whole, with a result and a save of every game', async () => {
  const { results, entries } = JSON.parse(RELEASED);
  const backup = parseBackup(RELEASED, FORMATS).value;
  expect(backup).toEqual({ results, entries, damagedSaves: 0 });
  await mergeBackup(backup);
  for (const format of FORMATS.results) expect(await readResults(format), format.game).not.toEqual([]);
  for (const format of FORMATS.saves) expect(readCurrentSave(format), format.game).toBeDefined();
  expect(await mergeBackup(backup)).toEqual({ results: 0, entries: 0 });
});

describe('an import', () => {
  const merge = (fields) => mergeBackup(parseBackup(file(fields), FORMATS).value);

  it('adds what is new and leaves what is here', async () => {
    await merge({ results: [win()], entries: { [KEY]: save(2), 'preference:sound': 'true' } });
    const merged = await merge({
      results: [win({ presses: 8 }), win({ id: 'b' }), win({ id: 'b' })],
      entries: { [KEY]: save(1), 'preference:sound': 'false', 'helped:switches:board=ring': '2020-01-01' },
    });
    expect(merged).toEqual({ results: 1, entries: 0 });
    expect(await readAllRecords()).toEqual([win(), win({ id: 'b' })]);
  });

  it('takes the later save, unless the one here is of a newer version', async () => {
    for (const text of [save(1), save(2, 2), save(3)]) await merge({ entries: { [KEY]: text } });
    expect(localStorage.getItem(`switches:${KEY}`)).toBe(save(2, 2));
  });

  it('leaves out a damaged save, and counts it', () => {
    expect(parseBackup(file({ results: [win()], entries: { [KEY]: save(99) } }), FORMATS).value).toEqual({
      results: [win()],
      entries: {},
      damagedSaves: 1,
    });
  });

  it.each([
    [' \n', /empty/],
    [RELEASED.slice(0, 200), /not valid JSON/],
    ['[1, 2]', /not an export/],
    [file({ version: 2 }), /newer version/],
    [file({ results: undefined }), /“results”/],
    [file({ results: [win(), win({ presses: 3 })] }), /Result 2 .*“presses”/],
    [file({ results: [win({ startedOn: '2027-02-30' })] }), /“startedOn”/],
    [file({ results: [null] }), /names no game/],
    [file({ entries: { 'cache:x': '1' } }), /“cache:x”/],
  ])('is refused with its cause, case %#', (text, cause) => {
    expect(parseBackup(text, FORMATS).error).toMatch(cause);
  });

  it('is whole or refused, whatever the file holds', () => {
    fc.assert(
      fc.property(hostileText([RELEASED]), (text) => {
        const backup = parseBackup(text, FORMATS);
        if (backup.ok) expect(backup.value.results).toHaveLength(JSON.parse(text).results.length);
        else expect(backup.error).toMatch(/file/);
      }),
      { numRuns: 1000 },
    );
  });
});

it('exports a newer record as it is, and leaves out one that is past reading', () => {
  const newer = { id: 'n', version: 2, anything: [1] };
  const text = formatBackup([win(), newer, { id: 'broken' }], {}, '2027-01-15T00:00:00Z');
  expect(parseBackup(text, FORMATS).value.results).toEqual([win(), newer]);
});
