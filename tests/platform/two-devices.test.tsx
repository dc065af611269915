import fc from 'fast-check';
import { expect, it } from 'vitest';
import { GAMES, newDevice } from './support';

const PLAYERS = GAMES.filter(({ definition }) => definition.canResume);

const step = fc.record({
  kind: fc.constantFrom(
    ...'move move move move move finish link deal reload drop bringBack tab tab device import'.split(' '),
  ),
  n: fc.nat(5),
});

it.each(PLAYERS.map((player) => [player.definition.name, player]))(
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
            if (definition.stageOf(tab.game) === 'finished') endings.set(tab.game.attempt.id, tab.game);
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
            const { dropped, furtherHere } = await other.device.importText(text);
            met.conflicts += dropped + furtherHere;
            for (const { game } of sent) {
              const kept = other.device.openTab(player, game.puzzle).game;
              const hasEnded = definition.stageOf(kept) === 'finished';
              expect(hasEnded || !definition.isFurther(game, kept)).toBe(true);
            }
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
