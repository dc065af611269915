import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  ALIVE_DEPTH,
  bestMove,
  findTurningPoint,
  firstPositionOf,
  HINT_DEPTH,
  movesLeft,
  positionOf,
} from '@/lib/quadulo/game';
import { canPick, CELLS, choicesOf, isFairStart, isOver, pick } from '@/lib/quadulo/rules';
import { range } from '@/lib/shared/lists';
import { finishedGames, gameAfter, hintedGame, playOut, randomGame } from './games';
import { SHORT_GAME } from './known';

/** Breadth first and with no short cut, unlike the search that it checks. */
function countPlainly(position, depth) {
  let front = [position];
  for (let moves = 0; moves < depth; moves++) {
    front = front.flatMap((from) => choicesOf(from).map((cell) => pick(from, cell)));
    if (front.length === 0) return moves;
  }
  return depth;
}

describe('the hint', () => {
  it('counts the moves left exactly, and names a move that keeps them all', () => {
    fc.assert(
      fc.property(finishedGames, fc.nat(9), ({ positions }, back) => {
        const position = positions[Math.max(0, positions.length - 2 - back)];
        const { cell, lasts } = bestMove(position, 9);
        expect(canPick(position, cell)).toBe(true);
        expect(lasts).toBe(countPlainly(position, 9));
        expect(countPlainly(pick(position, cell), 8)).toBe(lasts - 1);
      }),
    );
  });

  it('lasts as long as it says, from any position', () => {
    fc.assert(
      fc.property(finishedGames, fc.nat(), ({ positions }, index) => {
        let position = positions[index % (positions.length - 1)];
        const { lasts } = bestMove(position);
        for (let move = 0; move < lasts; move++) position = pick(position, bestMove(position).cell);
        expect(lasts === HINT_DEPTH || isOver(position)).toBe(true);
      }),
    );
  });

  it('keeps a game going for 5,000 moves', () => {
    expect(positionOf(hintedGame(5000)).cleared).toBe(5000);
  });

  it('has nothing to say once the game is over', () => {
    expect(bestMove(positionOf(gameAfter(SHORT_GAME)))).toBeUndefined();
  });
});

describe('the review', () => {
  it('can rely on every start being alive', () => {
    const starts = range(2 ** 16)
      .map((bits) => CELLS.map((cell) => (bits >> cell) & 1))
      .filter(isFairStart);
    expect(starts).toHaveLength(50_626);
    expect(starts.filter((start) => movesLeft(firstPositionOf(start), ALIVE_DEPTH) < ALIVE_DEPTH)).toEqual([]);
  });

  it('finds a slip on the last move', () => {
    expect(findTurningPoint(gameAfter(SHORT_GAME))).toMatchObject({
      position: { cleared: 11 },
      played: { cell: 14, lasts: 1 },
      best: { cell: 15, lasts: HINT_DEPTH },
    });
  });

  it('finds the last position with 12 more moves, and a move that keeps them', () => {
    fc.assert(
      fc.property(finishedGames, (game) => {
        const { position, best, played } = findTurningPoint(game);
        expect(played.cell).toBe(game.moves[position.cleared]);
        expect(canPick(position, best.cell)).toBe(true);
        expect(movesLeft(pick(position, best.cell), 11)).toBe(11);
        for (const later of game.positions.slice(position.cleared + 1)) {
          expect(countPlainly(later, 12)).toBeLessThan(12);
        }
      }),
    );
  });

  it('does not blame a move that was the best there was', () => {
    // Such games are rare: this one has no way out from here, yet more than 11 moves to go.
    const { puzzle: start, moves } = randomGame('3202');
    const doomedAt = 46;
    const game = playOut(start, (position) =>
      position.cleared < doomedAt ? moves[position.cleared] : bestMove(position).cell,
    );
    const { best, played } = findTurningPoint(game);
    expect(best).toEqual({ cell: played.cell, lasts: 12 });
  });
});
