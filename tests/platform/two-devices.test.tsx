import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { addDays } from '@/lib/shared/dates';
import { resultIdOf } from '@/lib/shared/definition';
import { english } from '@/lib/shared/english';
import { dailyPuzzle } from '@/lib/switches/puzzle';
import { GAMES, newDevice } from './support';

const PLAYERS = GAMES.filter(({ definition }) => definition.canResume);

const step = fc.record({
  kind: fc.constantFrom(
    ...'move move move move move finish link deal reload drop bringBack tab tab device import'.split(' '),
  ),
  n: fc.nat(5),
});

it.each(PLAYERS.map((player) => [english(player.definition.name), player]))(
  'loses no game of %s to random moves, links, reloads, imports and tab switches',
  async (_, player) => {
    const { definition, puzzle } = player;
    const movesOf = (game) =>
      definition
        .movesOf(game)
        .map((move) => `${move};`)
        .join('');
    const linkOf = (game) => definition.formatLink(game.puzzle);
    const contains = (copy, game) => linkOf(copy) === linkOf(game) && movesOf(copy).startsWith(movesOf(game));
    const met = { staleMoves: 0, conflicts: 0, endings: 0 };

    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 70 }), async (steps) => {
        const sides = [];
        for (let count = 0; count < 2; count++) {
          const device = await newDevice();
          sides.unshift({ device, played: [], tabs: [0, 0].map(() => device.openTab(player, puzzle(0))) });
        }
        /** Every game that has been finished anywhere, by the id of its result. */
        const endings = new Map();

        for (const { kind, n } of steps) {
          const [{ device, tabs, played }, other] = sides;
          const [tab] = tabs;
          const listed = () => device.unfinishedGames(definition);
          if (kind === 'move' || kind === 'finish') {
            met.staleMoves += Number(
              listed().some(({ game }) => linkOf(game) === linkOf(tab.game) && movesOf(game) !== movesOf(tab.game)),
            );
            played.push((kind === 'move' ? tab.play(n) : tab.finish()).game);
            if (definition.stageOf(tab.game) === 'finished') endings.set(resultIdOf(definition, tab.game), tab.game);
          }
          if (kind === 'link') tabs[0] = device.openTab(player, puzzle(n % 3));
          if (kind === 'reload') tabs[0] = device.openTab(player, tab.game.puzzle);
          if (kind === 'deal') tab.game = tab.handle.switchTo(puzzle(n % 3)).game;
          if (kind === 'drop' && listed()[n % 2]) device.dropGame(definition, listed()[n % 2].key);
          if (kind === 'bringBack')
            device
              .droppedGames(definition)
              .slice(0, 1)
              .forEach((one) => device.bringBack(definition, one));
          if (kind === 'tab') tabs.reverse();
          if (kind === 'device' || kind === 'import') {
            const [{ text }, sent] = [await device.exportBackup(), listed()];
            await device.putDown();
            sides.reverse();
            other.device.pickUp();
            if (kind === 'device') continue;
            const { oursDropped, theirsDropped, furtherHere } = await other.device.importText(text);
            met.conflicts += oursDropped + theirsDropped + furtherHere;
            // From now on, the games that were sent must not be lost on this device either.
            other.played.push(...sent.map(({ game }) => game));
          }

          const [here] = sides;
          await here.device.settle();
          const reachable = [
            ...[...here.device.unfinishedGames(definition), ...here.device.droppedGames(definition)].map(
              ({ game }) => game,
            ),
            ...(await here.device.readResults(definition)).flatMap(({ id }) => endings.get(id) ?? []),
          ];
          const lost = here.played.filter((game) => !reachable.some((copy) => contains(copy, game)));
          expect(lost).toEqual([]);
        }
        met.endings += endings.size;
      }),
      { numRuns: 30 },
    );
    for (const [what, times] of Object.entries(met)) expect(times, what).toBeGreaterThan(3);
  },
);

/** An average may go either way. In any other figure more is better, except in the fewest rows. */
function expectAtLeast(figures, earned) {
  for (const [label, value] of Object.entries(earned).filter(([name]) => name !== 'Average')) {
    expect(figures[label], label)[label === 'Fewest rows' ? 'toBeLessThanOrEqual' : 'toBeGreaterThanOrEqual'](value);
  }
}

const playStep = fc.record({
  kind: fc.constantFrom(...'move move move good good finish finish link link again again help drop day'.split(' ')),
  n: fc.nat(5),
});
const playSteps = fc.array(playStep, { minLength: 10, maxLength: 30 });

it.each(GAMES.map((player) => [english(player.definition.name), player]))(
  'shows at least the figures of %s that either device had, whatever the order of imports',
  async (_, player) => {
    const { definition } = player;
    const lastDay = new Date(2027, 1, 9, 23);
    let raised = 0;

    /** In Switches the puzzles are the dailies of the last three days, so that streaks come and go. */
    const puzzleOf = (device, n) =>
      definition.game === 'switches' ? dailyPuzzle('classic', addDays(device.today(), -(n % 3))) : player.puzzle(n % 2);

    /** Plays on a new device that has imported `start`, and returns its export and its figures. */
    async function play(steps, firstDay, start) {
      vi.setSystemTime(new Date(2027, 1, firstDay));
      const device = await newDevice();
      if (start) await device.importText(start.text);
      let tab = device.openTab(player, puzzleOf(device, 0));
      for (const { kind, n } of steps) {
        vi.setSystemTime(Math.min(Date.now() + (kind === 'day' ? 86_400_000 : 1000 * (n + 1)), lastDay));
        if (kind === 'move') tab.play(n);
        if (kind === 'good') tab.play(0, 0);
        if (kind === 'finish') tab.finish();
        if (kind === 'link') tab = device.openTab(player, puzzleOf(device, n));
        if (kind === 'again') tab.game = tab.handle.switchTo(tab.game.puzzle).game;
        if (kind === 'help') device.markHelped(definition.game, definition.helpKeyOf(tab.game.puzzle));
        if (kind === 'drop' && definition.canResume) {
          tab.handle.drop();
          tab = device.openTab(player, tab.game.puzzle);
        }
        await tab.checkPractice();
      }
      return snapshotOf(device);
    }

    async function snapshotOf(device) {
      vi.setSystemTime(lastDay);
      const figures = await device.figuresOf(definition);
      return { figures, text: (await device.exportBackup()).text };
    }

    async function merge(...sides) {
      const device = await newDevice();
      for (const { text } of sides) await device.importText(text);
      return snapshotOf(device);
    }

    vi.useFakeTimers({ toFake: ['Date'] });
    await fc.assert(
      fc.asyncProperty(playSteps, playSteps, playSteps, async (sharedSteps, stepsOfA, stepsOfB) => {
        const start = await play(sharedSteps, 5);
        const [a, b] = [await play(stepsOfA, 7, start), await play(stepsOfB, 7, start)];
        const merged = await merge(a, b);
        for (const side of [a, b]) expectAtLeast(merged.figures, side.figures);
        for (const sides of [[b, a], [merged], [b, merged, start, a]]) {
          expect((await merge(...sides)).figures).toEqual(merged.figures);
        }
        raised += Number(JSON.stringify(merged.figures) !== JSON.stringify(a.figures));
      }),
      { numRuns: 15 },
    );
    expect(raised).toBeGreaterThan(2);
  },
);
