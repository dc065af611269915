import * as v from 'valibot';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { resultOf, saveNameOf, withHelp } from '@/lib/shared/definition';
import { english } from '@/lib/shared/english';
import { range } from '@/lib/shared/lists';
import { GAMES, newDevice } from './support';

let device;
beforeEach(async () => {
  device = await newDevice();
});

const named = (games) => games.map((player) => [english(player.definition.name), player]);
const fillStorage = () =>
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('full', 'QuotaExceededError');
  });

describe.each(named(GAMES))('%s', (_, player) => {
  const { definition, puzzle } = player;
  const open = (n = 0) => device.openTab(player, puzzle(n));
  const unfinished = () => device.unfinishedGames(definition).map(({ game }) => game);

  it('reads back its own link, save and result at every stage', () => {
    expect(definition.parseLink(definition.formatLink(puzzle(7)), '2027-01-15')).toEqual({
      kind: 'puzzle',
      puzzle: puzzle(7),
    });
    const games = [open(0).game, open(1).play(0).game, open(2).finish().game];
    expect(games.map(definition.stageOf)).toEqual(['untouched', 'unfinished', 'finished']);
    for (const game of games) {
      const data = JSON.parse(JSON.stringify(definition.saveDataOf(game)));
      expect(definition.parse(data, saveNameOf(definition, game), definition.version).value).toEqual(game);
    }
    for (const game of games.slice(definition.scoresUnfinished ? 1 : 2)) {
      const result = resultOf(definition, game, 5);
      expect(v.parse(definition.schema, result)).toEqual(result);
    }
  });

  it('takes each move as further on than the last', () => {
    const tab = open();
    for (let moves = 0; definition.stageOf(tab.game) !== 'finished'; moves++) {
      expect(moves, 'move 0 must lead to the end of the game').toBeLessThan(200);
      const [before, after] = [tab.game, tab.play(0).game];
      const pairs = [
        [after, before],
        [before, after],
        [after, after],
      ];
      expect(pairs.map((pair) => definition.isFurther(...pair))).toEqual([true, false, false]);
    }
  });

  it('writes nothing for looking', async () => {
    open(0).play(0, 0);
    open(1).finish();
    await device.settle();
    const write = vi.spyOn(Storage.prototype, 'setItem');
    const before = { ...localStorage };
    for (const n of range(25)) open(n).handle.sync();
    expect([{ ...localStorage }, write.mock.calls]).toEqual([before, []]);
  });

  it('records an ending once, however often it is opened', async () => {
    open().finish();
    for (let times = 0; times < 3; times++) open();
    await device.settle();
    expect(await device.readResults(definition)).toHaveLength(1);
  });

  it('does not save a game again after Erase', async () => {
    const tab = open().play(0, 0);
    await device.eraseEverything();
    expect(definition.stageOf(tab.handle.save(player.move(tab.game, 0)).game)).toBe('untouched');
    expect({ ...localStorage }).toEqual({});
  });

  it('imports all that it exports, once', async () => {
    const { game } = open(0).play(0, 0);
    open(1).finish();
    await device.putDown();
    const { text } = await device.exportBackup();
    device = await newDevice();
    expect(await device.importText(text)).toMatchObject({
      results: 1,
      games: 2,
      damaged: { result: 0, save: 0, setting: 0 },
    });
    expect(unfinished()).toEqual([game]);
    expect(await device.importText(text)).toMatchObject({ results: 0, games: 0, furtherHere: 0 });
  });

  it('counts a save that an import had no room for', async () => {
    open().play(0);
    const { text } = await device.exportBackup();
    device = await newDevice();
    fillStorage();
    expect(await device.importText(text)).toMatchObject({ games: 0, noRoom: 1 });
    expect(unfinished()).toEqual([]);
  });

  it('plays on when storage is full, and says so once', () => {
    fillStorage();
    const { game } = open().play(0, 0);
    expect(unfinished()).toEqual([game]);
    expect(device.notices.get().map(english)).toEqual([expect.stringContaining('not being saved')]);
  });

  it('plays to the end with no storage at all, says so once, and still has the result for its best', async () => {
    vi.stubGlobal('localStorage', undefined);
    vi.stubGlobal('indexedDB', undefined);
    const { game } = open().finish();
    expect(definition.stageOf(game)).toBe('finished');
    expect(await device.readResults(definition)).toMatchObject([definition.scoreOf(game)]);
    expect(device.notices.get().map(english)).toEqual([expect.stringContaining('not being saved')]);
  });

  it('learns before its next move of help with its puzzle in another tab', () => {
    const [helped, other] = [open(0).play(0), open(1).play(0)];
    expect(helped.handle.checkBeforeMove()).toBeUndefined();
    device.markHelped(definition.game, definition.helpKeyOf(puzzle(0)));
    expect(helped.handle.checkBeforeMove()).toEqual({ kind: 'helped', game: withHelp(helped.game) });
    expect(other.handle.checkBeforeMove()).toBeUndefined();
  });
});

describe.each(named(GAMES.filter(({ definition }) => definition.scoresUnfinished)))(
  '%s, when it is left',
  (_, player) => {
    const { definition, puzzle } = player;

    it('keeps its score, even once its save has made room for others', async () => {
      const score = definition.scoreOf(device.openTab(player, puzzle(0)).play(0, 0).game);
      expect(device.unfinishedScores(definition)).toMatchObject([score]);
      for (const n of range(201)) device.openTab(player, puzzle(n + 1)).play(0);
      expect(device.unfinishedScores(definition)).not.toContainEqual(expect.objectContaining(score));
      expect(await device.readResults(definition)).toContainEqual(expect.objectContaining(score));
    });

    it.each(definition.canResume ? ['in play', 'closed'] : ['in play'])(
      'keeps the score from before help that came while it was %s',
      async (when) => {
        const tab = device.openTab(player, puzzle(0)).play(0, 0);
        const score = definition.scoreOf(tab.game);
        device.markHelped(definition.game, definition.helpKeyOf(puzzle(0)));
        (when === 'closed' ? device.openTab(player, puzzle(0)) : tab).play(0);
        expect(await device.readResults(definition)).toMatchObject([{ ...score, helped: false }]);
      },
    );
  },
);

describe.each(named(GAMES.filter(({ definition }) => definition.canResume)))('%s, which resumes', (_, player) => {
  const { definition, puzzle } = player;
  const open = (n = 0, beat = undefined) => device.openTab(player, puzzle(n), beat);
  const count = ({ game }) => definition.movesOf(game).length;
  const key = `save:${definition.game}:${definition.formatLink(puzzle(0))}`;

  it('keeps 200 unfinished games past finished ones, while the clock runs backwards', async () => {
    let now = Date.now();
    vi.spyOn(Date, 'now').mockImplementation(() => (now -= 60_000));
    for (const n of range(200)) open(n).play(0);
    for (const n of range(25)) open(210 + n).finish();
    const puzzles = () => device.unfinishedGames(definition).map(({ game }) => game.puzzle);
    expect(puzzles()).toEqual(range(200).map(puzzle).reverse());
    expect(device.listKeys('save').length).toBeLessThanOrEqual(221);

    for (const n of [200, 201]) open(n).play(0);
    expect(puzzles()).toEqual(range(202).slice(1).map(puzzle).reverse());
    expect(device.droppedGames(definition).map(({ game }) => game.puzzle)).toEqual([puzzle(0)]);
    expect(device.notices.get().map(english)).toEqual([expect.stringContaining('oldest')]);
    await device.settle();
  });

  it('follows another tab, and never writes over its moves', () => {
    const [first, second, third] = [open(), open(), open()];
    first.play(0, 0);
    expect(count(second.handle.save(player.move(second.game, 1)))).toBe(2);
    expect([count(open()), count(third.play(0)), count(open())]).toEqual([2, 3, 3]);
  });

  it('resumes an unfinished game that is dealt again, and starts a finished one afresh, even after a reload', () => {
    open(0).play(0, 0);
    open(1).finish();
    const { handle } = open(2);
    expect([handle.switchTo(puzzle(0)), handle.switchTo(puzzle(1)), open(1), open(0)].map(count)).toEqual([2, 0, 0, 2]);
  });

  it('brings back a dropped game, without losing one that was begun since', () => {
    open().play(0, 0).handle.drop();
    expect(count(open().play(1))).toBe(1);
    device.bringBack(definition, device.droppedGames(definition)[0]);
    expect([count(open()), device.droppedGames(definition).map(count)]).toEqual([2, [1]]);
  });

  it('plays on in a tab after another has dropped the game', () => {
    const playing = open().play(0, 0);
    open().handle.drop();
    expect([count(playing.play(0)), count(open()), device.droppedGames(definition)]).toEqual([3, 3, []]);
  });

  it('keeps the copy that is further on, whichever was saved later', async () => {
    open().play(0, 0, 0);
    const far = (await device.exportBackup()).text;
    const first = device;
    await first.putDown();
    device = await newDevice();
    open().play(1);
    const near = (await device.exportBackup()).text;
    expect(await device.importText(far)).toMatchObject({ games: 1, oursDropped: 1 });
    expect([count(open()), device.droppedGames(definition).map(count)]).toEqual([3, [1]]);
    await device.putDown();
    device = first.pickUp();
    expect(await device.importText(near)).toMatchObject({ games: 0, theirsDropped: 1 });
    expect([count(open()), device.droppedGames(definition).map(count)]).toEqual([3, [1]]);
  });

  it('drops nothing for an earlier state of the same game', async () => {
    const tab = open().play(0);
    const { text } = await device.exportBackup();
    tab.play(0);
    expect(await device.importText(text)).toMatchObject({ games: 0, furtherHere: 1 });
    expect([count(open()), device.droppedGames(definition)]).toEqual([2, []]);
  });

  it('records one result if three tabs finish a game before any hears of the others', async () => {
    open().play(0);
    const before = { ...localStorage };
    for (let tabs = 0; tabs < 3; tabs++) {
      Object.assign(localStorage, before);
      open().finish();
      await device.settle();
    }
    expect(await device.readResults(definition)).toHaveLength(1);
  });

  it('starts an untouched game afresh once its help has ended, whether it is opened again or was left open', () => {
    vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 0, 15) });
    const [left, played] = [open(0), open(1).play(0)];
    for (const tab of [left, played]) {
      device.markHelped(definition.game, definition.helpKeyOf(tab.game.puzzle));
      tab.game = withHelp(tab.game);
      tab.handle.save(tab.game);
    }
    expect(open(0).game.attempt.helped).toBe(true);
    vi.setSystemTime(new Date(2027, 0, 22));
    expect([open(0), left.play(0), open(1), played.play(0)].map(({ game }) => game.attempt)).toMatchObject([
      { helped: false, startedOn: '2027-01-22' },
      { helped: false, startedOn: '2027-01-22' },
      { helped: true, startedOn: '2027-01-15' },
      { helped: true, startedOn: '2027-01-15' },
    ]);
  });

  it('keeps a replay through an import of the ending before it', async () => {
    const tab = open().finish();
    const { text } = await device.exportBackup();
    tab.game = tab.handle.switchTo(puzzle(0)).game;
    tab.play(0);
    await device.importText(text);
    expect(count(open())).toBe(1);
  });

  it.each(['{"version":1,"savedAt":1,"data":"bad"}', '{"vers', 'null'])('sets a damaged save aside: %s', (text) => {
    device.writeLocal(key, text);
    expect([count(open()), count(open().play(0)), count(open())]).toEqual([0, 1, 1]);
    expect(Object.entries(localStorage)).toContainEqual([expect.stringMatching(/^switches:damaged:/), text]);
    expect(device.notices.get().map(english)).toEqual([expect.stringMatching(/damaged.*set aside/)]);
  });

  it('never overwrites, drops or evicts a newer save', () => {
    device.writeLocal(key, '{"version":99}');
    const tab = open().play(0, 0);
    expect(count(tab)).toBe(2);
    tab.handle.drop();
    for (const n of range(201)) open(n + 1).play(0);
    expect(device.readLocal(key)).toBe('{"version":99}');
    expect(device.notices.get().map(english)).toEqual([expect.stringContaining('newer version')]);
  });
});
