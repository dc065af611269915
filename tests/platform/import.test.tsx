import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { formatBackup } from '@/lib/shared/backup';
import { range } from '@/lib/shared/lists';
import { dailyWinOf, switches } from '@/lib/switches/definition';
import { parsOnFirstTry } from '@/lib/switches/first-tries';
import { goForPar, restart, undoRestart } from '@/lib/switches/game';
import { climb, rightPresses } from '@/lib/switches/ladder/game';
import { dailyPuzzle } from '@/lib/switches/puzzle';
import { starsBy } from '@/lib/switches/statistics';
import { win } from '../switches/support';
import { GAMES, newDevice } from './support';

const playerOf = (id) => GAMES.find(({ definition }) => definition.game === id);
const [SWITCHES, LADDER, LIGHT_M_UP] = ['switches', 'ladder', 'light-m-up'].map(playerOf);

/** Plays on a new device, and returns its export. */
async function exportOf(play) {
  const device = await newDevice();
  await play(device);
  await device.putDown();
  return (await device.exportBackup()).text;
}

/** Imports the exports into a new device, first in one order and then in the other, and checks it each time. */
async function inBothOrders(exports, check) {
  for (const texts of [exports, exports.toReversed()]) {
    const device = await newDevice();
    const counts = [];
    for (const text of texts) counts.push(await device.importText(text));
    await device.settle();
    await check(device, counts.at(-1), texts);
  }
}

const backupOf = (results, entries = {}) => formatBackup(results, entries, '2027-02-06T00:00:00Z');

function change(tab, changes) {
  tab.game = { ...tab.game, ...changes };
  tab.handle.save(tab.game);
  return tab;
}

function clearBoards(tab, count) {
  while (tab.game.position.cleared < count) change(tab, climb(tab.game, rightPresses(tab.game.position)[0]));
  return tab;
}

const loseLadder = (tab) => tab.play(1, 2, 3);

it('keeps a streak that has two made-up days in one week', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 1, 6) });
  const daily = (day, startedOn = day) =>
    win({ id: `d${day}`, daily: `2027-02-0${day}`, startedOn: `2027-02-0${startedOn}` });
  await inBothOrders(
    [backupOf([daily(1, 2)]), backupOf([daily(3), daily(4), daily(5, 6), daily(6)])],
    async (device) => {
      expect(await device.figuresOf(switches)).toMatchObject({ Streak: 4, Longest: 4 });
    },
  );
});

describe('a first attempt on each device', () => {
  it('counts on both in Ladder, where the higher climb stays in play', async () => {
    const left = await exportOf((device) => clearBoards(device.openTab(LADDER, 'link'), 7));
    const lost = await exportOf((device) => loseLadder(clearBoards(device.openTab(LADDER, 'link'), 2)));
    await inBothOrders([left, lost], async (device) => {
      expect(await device.figuresOf(LADDER.definition)).toEqual({ Ladders: 1, Best: 7, Boards: 9 });
      expect(device.openTab(LADDER, 'link').game.position).toMatchObject({ cleared: 7, lives: 3 });
    });
  });

  it('counts on both in Light ’m Up', async () => {
    const code = LIGHT_M_UP.puzzle(0);
    const lost = await exportOf((device) => device.openTab(LIGHT_M_UP, code).play(...Array(9).fill(1)));
    const won = await exportOf((device) => device.openTab(LIGHT_M_UP, code).finish());
    await inBothOrders([lost, won], async (device) => {
      expect(await device.figuresOf(LIGHT_M_UP.definition)).toEqual({ Wins: 1, Losses: 1, 'Fewest rows': 4 });
    });
  });

  it('counts on both if an older release stored them, while their practice still does not', async () => {
    const asOlderRelease = (text) => text.replaceAll(/,\\?"practice\\?":\w+/g, '');
    const left = await exportOf((device) => clearBoards(device.openTab(LADDER, 'link'), 5));
    const practised = await exportOf(async (device) => {
      const tab = loseLadder(clearBoards(device.openTab(LADDER, 'link'), 1));
      await device.settle();
      tab.game = tab.handle.switchTo('link').game;
      clearBoards(tab, 8);
    });
    await inBothOrders([left, practised].map(asOlderRelease), async (device) => {
      expect(await device.figuresOf(LADDER.definition)).toMatchObject({ Best: 5 });
    });

    const device = await newDevice();
    for (const [key, text] of Object.entries(JSON.parse(asOlderRelease(left)).entries)) device.writeLocal(key, text);
    await device.importText(asOlderRelease(practised));
    expect(await device.figuresOf(LADDER.definition)).toMatchObject({ Best: 5 });
  });
});

it('counts an older release’s win once, even if the two devices disagree on whether it was a replay', async () => {
  const [earlier, later] = [win({ id: 'earlier' }), win({ id: 'later', finishedAt: 2 })];
  await inBothOrders([backupOf([later]), backupOf([earlier, later])], async (device) => {
    expect(await device.figuresOf(switches)).toMatchObject({ Games: 2 });
  });
});

describe('the copy that loses', () => {
  const level = SWITCHES.puzzle(0);
  const movesOf = (saves) => saves.map(({ game }) => game.moves);

  it('can be brought back, whichever side it came from, and is dropped only once', async () => {
    const near = await exportOf((device) => device.openTab(SWITCHES, level).play(1));
    const far = await exportOf((device) => device.openTab(SWITCHES, level).play(2, 3));
    await inBothOrders([near, far], async (device, counts, texts) => {
      expect(counts).toMatchObject(texts[0] === near ? { oursDropped: 1, games: 1 } : { theirsDropped: 1, games: 0 });
      for (const text of texts) await device.importText(text);
      expect([device.unfinishedGames(switches), device.droppedGames(switches)].map(movesOf)).toEqual([[[2, 3]], [[1]]]);
    });
  });

  it('is the restarted board, beside six presses', async () => {
    const restarted = await exportOf((device) => {
      const tab = device.openTab(SWITCHES, level).play(...Array(10).fill(1));
      change(tab, restart(tab.game, tab.handle.createGame(level).attempt));
    });
    const six = await exportOf((device) => device.openTab(SWITCHES, level).play(1, 2, 3, 4, 5, 6));
    await inBothOrders([restarted, six], (device) => {
      expect(movesOf(device.unfinishedGames(switches))).toEqual([[1, 2, 3, 4, 5, 6]]);
      expect(device.droppedGames(switches)).toMatchObject([{ game: { earlier: [{ moves: Array(10).fill(1) }] } }]);
    });
  });

  it('may be a Go for par with no press yet', async () => {
    const goingForPar = await exportOf((device) => {
      const tab = device.openTab(SWITCHES, level).play(1, 1).finish();
      change(tab, goForPar(tab.game, tab.handle.createGame(level).attempt));
    });
    const other = await exportOf((device) => device.openTab(SWITCHES, level).play(2));
    await inBothOrders([goingForPar, other], (device) => {
      expect(device.droppedGames(switches)).toMatchObject([{ game: { moves: [], pencil: { pattern: [] } } }]);
    });
  });

  it('is kept even if there are 200 of them', async () => {
    const playAll = (move) => (device) =>
      range(200).forEach((n) => device.openTab(SWITCHES, SWITCHES.puzzle(n)).play(move));
    const theirs = await exportOf(playAll(1));
    const device = await newDevice();
    playAll(2)(device);
    await device.importText(theirs);
    expect([device.unfinishedGames(switches).length, device.droppedGames(switches).length]).toEqual([200, 200]);
  });
});

describe('two wins', () => {
  const presses = async (device) => (await device.readResults(switches)).map((result) => result.presses).sort();

  it('of one game, after Undo of a Restart on each device, are both kept', async () => {
    const level = SWITCHES.puzzle(0);
    const restarted = await exportOf((device) => {
      const tab = device.openTab(SWITCHES, level).play(0);
      change(tab, restart(tab.game, tab.handle.createGame(level).attempt));
    });
    const winAfter = (...moves) =>
      exportOf(async (device) => {
        await device.importText(restarted);
        const tab = device.openTab(SWITCHES, level);
        change(tab, undoRestart(tab.game))
          .play(...moves)
          .finish();
      });
    await inBothOrders([await winAfter(), await winAfter(1, 1)], async (device) => {
      expect(await presses(device)).toEqual([4, 6]);
    });
  });

  it('that an older release gave the same id are both kept, once each, however they travel', async () => {
    const exports = [backupOf([win()]), backupOf([win({ presses: 8 })])];
    const merged = [];
    await inBothOrders(exports, async (device) => merged.push((await device.exportBackup()).text));
    await inBothOrders([...merged, ...exports], async (device) => expect(await presses(device)).toEqual([4, 8]));
  });
});

it('opens a frozen export that marks practice, and holds the presses of a daily', async () => {
  const device = await newDevice();
  await device.importText(readFileSync('tests/fixtures/export-practice.json', 'utf8'));
  expect(await device.figuresOf(LADDER.definition)).toEqual({ Ladders: 2, Best: 1, Boards: 8 });
  expect(
    dailyWinOf(await device.readResults(switches), dailyPuzzle('classic', '2027-02-01')).moves.slice(0, 2),
  ).toEqual([0, 0]);
});

it('keeps every star of a frozen export from before the path, and finds its first tries at par', async () => {
  const device = await newDevice();
  await device.importText(readFileSync('tests/fixtures/export-levels.json', 'utf8'));
  const results = await device.readResults(switches);
  const levelOf = ({ level }) => level;
  const starsThatItsReleaseShowed = { 1: 3, 2: 2, 3: 1, 5: 0, 10: 3, 21: 3, 35: 2, 60: 3, 63: 1, 90: 3 };
  expect(Object.fromEntries(starsBy(results, levelOf))).toEqual(starsThatItsReleaseShowed);
  expect([...parsOnFirstTry(results, levelOf)]).toEqual([1, 21, 60, 90]);
});

it('opens a frozen export from before practice was stored, with the figures that its release showed', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 1, 6) });
  const { shown, ...backup } = JSON.parse(readFileSync('tests/fixtures/export-replays.json', 'utf8'));
  const device = await newDevice();
  await device.importText(JSON.stringify(backup));
  // The second day that was made up in one week counts now, so the streak is longer.
  const longerStreak = { Streak: 6, Longest: 6 };
  expect(await device.figuresOf(switches)).toEqual({ ...shown.switches, ...longerStreak });
  expect(await device.figuresOf(LADDER.definition)).toEqual(shown.ladder);
});
