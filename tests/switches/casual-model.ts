// A model of somebody who plays by eye. It is no study of people. `docs/path.md` defines it, and says how it is used.
import { range } from '@/lib/shared/lists';
import { createRandom } from '@/lib/shared/random';
import { formatBoardQuery } from '@/lib/switches/board-link';
import { affectedCells, switchesOf } from '@/lib/switches/rules';

const MOST_PRESSES = 40;
const MOST_NOISE = 3;
const NOISE_STEPS = 2 ** 20;

/** Plays a board many times, and returns how many games in a hundred the model wins. */
export function winRate(start, games = 200) {
  const random = createRandom(formatBoardQuery(start));
  const { states } = start;
  const cells = switchesOf(start);
  const affected = start.lights.map((_, cell) => affectedCells(start, cell));

  function winsOneGame() {
    const lights = [...start.lights];
    let last;
    for (let presses = 1; presses <= MOST_PRESSES; presses++) {
      let [best, bestWorth] = [undefined, -Infinity];
      for (const cell of cells) {
        if (states === 2 && cell === last) continue;
        let worth = (MOST_NOISE * random(NOISE_STEPS)) / NOISE_STEPS;
        for (const light of affected[cell]) worth += lights[light] === states - 1 ? 1 - states : 1;
        if (worth > bestWorth) [best, bestWorth] = [cell, worth];
      }
      for (const light of affected[best]) lights[light] = (lights[light] + 1) % states;
      last = best;
      if (cells.every((cell) => lights[cell] === states - 1)) return true;
    }
    return false;
  }
  return (100 * range(games).filter(winsOneGame).length) / games;
}
