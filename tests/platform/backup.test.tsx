import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DEFINITIONS } from '@/app/catalogue';
import { mergeBackup } from '@/lib/platform/backup';
import { lastPlayed, unfinishedScores } from '@/lib/platform/game-store';
import { readLocal } from '@/lib/platform/local';
import { marksOn, theme } from '@/lib/platform/preferences';
import { readAllRecords, readResults } from '@/lib/platform/results';
import { quadulo } from '@/lib/quadulo/definition';
import { describeImport, formatBackup, parseBackup } from '@/lib/shared/backup';
import { unpackBackup } from '@/lib/shared/backup-text';
import { english } from '@/lib/shared/english';
import { smashicon } from '@/lib/smashicon/definition';
import { switches } from '@/lib/switches/definition';
import { goForParDots } from '@/lib/switches/game';
import { ladder } from '@/lib/switches/ladder/definition';
import { hostileText } from '../hostile-text';
import { ATTEMPT, win } from '../switches/support';

const RELEASED = readFileSync('tests/fixtures/export.json', 'utf8');
const file = (fields) => JSON.stringify({ app: 'switches', version: 1, results: [], entries: {}, ...fields });
const save = (savedAt, version = 1) =>
  JSON.stringify({
    version,
    savedAt,
    data: { attempt: { ...ATTEMPT, practice: false }, moves: [savedAt], undone: [] },
  });
const SOUND = { result: 0, save: 0, setting: 0 };
const NOTHING = {
  results: 0,
  games: 0,
  settings: 0,
  furtherHere: 0,
  oursDropped: 0,
  theirsDropped: 0,
  newer: 0,
  noRoom: 0,
};
const KEY = 'save:switches:board=ring';

it('opens a released export whole, with a result and a save of each game that it was made with', async () => {
  const { results, entries } = JSON.parse(RELEASED);
  const backup = parseBackup(RELEASED, DEFINITIONS).value;
  expect(backup).toEqual({ results, entries, damaged: SOUND });
  await mergeBackup(backup, DEFINITIONS);
  const released = ['switches', 'light-m-up', 'quadulo', 'simon', 'smashicon'].map((id) =>
    DEFINITIONS.find(({ game }) => game === id),
  );
  for (const format of released) expect(await readResults(format), format.game).not.toEqual([]);
  for (const format of released.filter(({ canResume }) => canResume))
    expect(lastPlayed(format), format.game).toBeDefined();
  for (const [key, text] of Object.entries(entries).filter(([name]) => !name.startsWith('helped:'))) {
    // The one change that an import makes is to store whether an attempt is practice.
    expect(readLocal(key).replace(',"practice":false', '')).toBe(text);
  }
  expect(await mergeBackup(backup, DEFINITIONS)).toEqual(NOTHING);
});

it('opens a frozen export of games that were restarted or left', async () => {
  const backup = parseBackup(readFileSync('tests/fixtures/export-left-games.json', 'utf8'), DEFINITIONS).value;
  expect(backup.damaged).toEqual(SOUND);
  await mergeBackup(backup, DEFINITIONS);
  expect(lastPlayed(switches)).toMatchObject({ moves: [5], earlier: [{ moves: [0, 1, 2] }] });
  expect(await readResults(quadulo)).toMatchObject([{ cleared: 3, unfinished: true }]);
  expect(unfinishedScores(smashicon)).toMatchObject([{ puzzle: 'interval=100', score: 10 }]);
});

it('opens a frozen text with ladders, pencil marks and a theme', async () => {
  const json = await unpackBackup(readFileSync('tests/fixtures/export-as-text.txt', 'utf8'));
  const backup = parseBackup(json.value, DEFINITIONS, 'text').value;
  expect(backup.damaged).toEqual(SOUND);
  await mergeBackup(backup, DEFINITIONS);
  expect(await readResults(ladder)).toMatchObject([{ puzzle: 'seed=rungs', cleared: 2 }]);
  expect(lastPlayed(ladder)).toMatchObject({ puzzle: 'more', beat: 5, position: { cleared: 1, lives: 3 } });
  expect(goForParDots(lastPlayed(switches))).toHaveLength(6);
  expect([theme.get(), marksOn.get()]).toEqual(['dark', true]);
});

it('opens a frozen export with holes, games for friends, and endings that were taken back', async () => {
  const text = readFileSync('tests/fixtures/export-new-rules.json', 'utf8');
  const { results, entries } = JSON.parse(text);
  const backup = parseBackup(text, DEFINITIONS).value;
  expect(backup).toEqual({ results, entries, damaged: SOUND });
  await mergeBackup(backup, DEFINITIONS);
  const latest = (name) => lastPlayed(DEFINITIONS.find(({ game }) => game === name));
  expect(await readAllRecords()).toHaveLength(results.length);
  expect(await readResults(switches)).toMatchObject([{ level: 61, presses: 1 }]);
  expect(latest('switches')).toMatchObject({
    puzzle: { start: { press: 'knight', holes: [0, 4, 20, 24] } },
    moves: [2, 16, 16],
  });
  expect(latest('light-m-up-match')).toMatchObject({ match: { code: [6, 1, 3, 5] }, guesses: [[1, 2, 3, 4]] });
  expect(latest('simon-turns')).toMatchObject({ turns: [4] });
  expect(latest('simon')).toMatchObject({ rounds: ['repeated'], stopped: false });
  expect((await readResults(smashicon)).map(({ score }) => score).sort()).toEqual([7, 8]);
});

describe('an import', () => {
  const merge = (fields) => mergeBackup(parseBackup(file(fields), DEFINITIONS).value, DEFINITIONS);

  it('adds what is new and leaves what is here', async () => {
    await merge({ results: [win()], entries: { [KEY]: save(2), 'preference:sound': 'true' } });
    const merged = await merge({
      results: [win({ finishedAt: 2 }), win({ id: 'b' }), win({ id: 'b' })],
      entries: { [KEY]: save(2), 'preference:sound': 'false', 'helped:switches:board=ring': '2020-01-01' },
    });
    expect(merged).toEqual({ ...NOTHING, results: 1 });
    expect(await readAllRecords()).toEqual([win({ practice: false }), win({ id: 'b', practice: false })]);
  });

  it('neither overwrites a newer version’s save, nor lets one replace a game that can be played here', async () => {
    await merge({ entries: { [KEY]: save(1) } });
    expect([await merge({ entries: { [KEY]: save(2, 2) } }), readLocal(KEY)]).toEqual([
      { ...NOTHING, newer: 1 },
      save(1),
    ]);
    localStorage.clear();
    for (const text of [save(2, 2), save(3)]) await merge({ entries: { [KEY]: text } });
    expect(readLocal(KEY)).toBe(save(2, 2));
  });

  it('leaves out each damaged record, and counts it', () => {
    const results = [win(), win({ presses: 3 }), win({ startedOn: '2027-02-30' }), null];
    const entries = {
      [KEY]: save(99),
      [`${KEY}&beat=9`]: save(1),
      'cache:x': '1',
      'preference:sound': 7,
      'helped:simon:a': 'x',
    };
    expect(parseBackup(file({ results, entries }), DEFINITIONS).value).toEqual({
      results: [win()],
      entries: {},
      damaged: { result: 3, save: 2, setting: 3 },
    });
  });

  it.each([
    [{}, {}, 'Nothing new: all of it was here already.'],
    [{ results: 2, games: 1, settings: 3 }, {}, 'Imported 2 new results, 1 saved game and 3 settings.'],
    [{ furtherHere: 1 }, {}, 'Nothing new arrived. Kept 1 game that had got further here.'],
    [
      { games: 1, oursDropped: 1 },
      {},
      'Imported 1 saved game. In 1 puzzle, the imported game took the place of a different one, which home can bring back.',
    ],
    [
      { theirsDropped: 2 },
      {},
      'Imported 2 saved games. In 2 puzzles, a different game was here and stays. Home can bring back the imported one.',
    ],
    [{ results: 1 }, { result: 1, save: 2 }, 'Imported 1 new result. Left out: 1 damaged result and 2 damaged saves.'],
  ])('says what arrived, case %#', (merged, damaged, text) => {
    expect(english(describeImport({ ...NOTHING, ...merged }, { ...SOUND, ...damaged }).value)).toBe(text);
  });

  it('is a failure when storage is full, and still says what arrived', () => {
    expect(english(describeImport({ ...NOTHING, results: 1, noRoom: 2 }, SOUND).error)).toMatch(
      /full: 2 saves.*Imported 1 new result/,
    );
  });

  it.each([
    [' \n', /empty/],
    [RELEASED.slice(0, 200), /not valid JSON/],
    ['[1, 2]', /not an export/],
    [file({ version: 2 }), /newer version/],
    [file({ results: undefined }), /“results”/],
  ])('is refused with its cause, case %#', (text, cause) => {
    expect(english(parseBackup(text, DEFINITIONS).error)).toMatch(cause);
  });

  it('accounts for every result or is refused, whatever the file holds', () => {
    fc.assert(
      fc.property(hostileText([RELEASED]), (text) => {
        const backup = parseBackup(text, DEFINITIONS);
        if (backup.ok)
          expect(backup.value.results.length + backup.value.damaged.result).toBe(JSON.parse(text).results.length);
        else expect(english(backup.error)).toMatch(/file/);
      }),
      { numRuns: 1000 },
    );
  });
});

it('exports a newer record as it is, and one that is past reading for Import to count', () => {
  const newer = { id: 'n', version: 2, anything: [1] };
  const text = formatBackup([win(), newer, { id: 'broken' }], {}, '2027-01-15T00:00:00Z');
  expect(parseBackup(text, DEFINITIONS).value).toMatchObject({ results: [win(), newer], damaged: { result: 1 } });
});
