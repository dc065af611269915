import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createActor } from 'xstate';
import { english } from '@/lib/shared/english';
import { range } from '@/lib/shared/lists';
import { isPractice } from '@/lib/shared/practice';
import { formatRows } from '@/lib/switches/board-link';
import { bestClimb, ladder } from '@/lib/switches/ladder/definition';
import { beginClimb, climb, ladderBoard, rightPresses } from '@/lib/switches/ladder/game';
import { parOf, shortestSolution } from '@/lib/switches/solver';
import { ladderMachine } from '@/machines/ladder';
import released from '../fixtures/ladder/released.json';
import { hostileText } from '../hostile-text';
import { ATTEMPT, TODAY } from '../switches/support';

const clear = (game) => shortestSolution(game.position.board).reduce(climb, game);
const wrongPress = ({ position }) => range(25).find((cell) => !rightPresses(position).includes(cell));

it('raises par by one for every two boards, up to 15', () => {
  const pars = [1, 2, 3, 4, 5, 26, 27, 28, 29, 30, 60].map((boardNumber) => parOf(ladderBoard('any', boardNumber)));
  expect(pars).toEqual([1, 2, 2, 3, 3, 14, 14, 15, 15, 15, 15]);
});

it('draws the released boards for a seed', () => {
  for (const [link, boards] of Object.entries(released.links)) {
    const { puzzle } = ladder.parseLink(link, TODAY);
    expect(boards.map((_, index) => formatRows(ladderBoard(puzzle, index + 1)))).toEqual(boards);
  }
});

it('takes a press of any shortest solution', () => {
  const high = range(27).reduce(clear, beginClimb('any', ATTEMPT));
  expect(high.position).toMatchObject({ cleared: 27, lives: 3, left: 15 });
  // Every board of par 15 has four shortest solutions, which between them cover all but a cell or so.
  expect(rightPresses(high.position).length).toBeGreaterThan(15);
  for (const cell of rightPresses(high.position))
    expect(climb(high, cell).position).toMatchObject({ lives: 3, left: 14 });
});

it('takes back a wrong press for a life, ends at the third, and then takes no more', () => {
  const game = clear(beginClimb('any', ATTEMPT));
  const actor = createActor(ladderMachine).start();
  actor.send({ type: 'START', game });
  const [one, other] = range(25).filter(
    (cell) => !rightPresses(game.position).includes(cell) && cell !== game.moves[0],
  );
  const seen = [99, one, other, one, other].map((cell) => {
    actor.send({ type: 'PRESS', cell });
    const { value, context } = actor.getSnapshot();
    expect(context.game.position).toMatchObject({ board: game.position.board, cleared: 1 });
    return `${value} ${context.game.position.lives}`;
  });
  expect(seen).toEqual(['playing 3', 'playing 2', 'playing 1', 'over 0', 'over 0']);
});

it('takes no life for a second tap on a light, whether the first was right, wrong or cleared the board', () => {
  const actor = createActor(ladderMachine).start();
  actor.send({ type: 'START', game: beginClimb('any', ATTEMPT) });
  const current = () => actor.getSnapshot().context.game;
  const seen = ['right', 'right', 'wrong'].map((kind) => {
    const cell =
      kind === 'right'
        ? rightPresses(current().position)[0]
        : range(25).findLast((other) => !rightPresses(current().position).includes(other));
    for (let taps = 0; taps < 2; taps++) actor.send({ type: 'PRESS', cell });
    return `${current().position.last} ${current().position.lives}`;
  });
  expect(seen).toEqual(['cleared 3', 'nearer 3', 'missed 2']);
});

it('takes the same light twice if it is right on the next board too', () => {
  const games = range(100).map((seed) => clear(beginClimb(`${seed}`, ATTEMPT)));
  const game = games.find(({ moves, position }) => rightPresses(position).includes(moves[0]));
  const actor = createActor(ladderMachine).start();
  actor.send({ type: 'START', game });
  actor.send({ type: 'PRESS', cell: game.moves[0] });
  expect(actor.getSnapshot().context.game.position.last).toBe('nearer');
});

it('keeps a best from first attempts only, which for an older release are the oldest at each seed', () => {
  const result = (id, seed, cleared, practice) => ({ id, puzzle: `seed=${seed}`, cleared, practice });
  const results = [result('a:3', 'x', 2), result('b', 'x', 9), result('c:1', 'y', 1), result('c.z', 'y', 4)];
  expect(bestClimb(results)).toBe(4);
  expect(bestClimb([...results, result('d', 'x', 5, false), result('e', 'z', 6, true)])).toBe(5);
  const practice = [
    ['x', 'a.q'],
    ['x', 'b'],
    ['z', 'd'],
  ].map(([seed, id]) => isPractice({ id }, `seed=${seed}`, results));
  expect(practice).toEqual([false, true, false]);
});

describe('a link', () => {
  it.each([
    ['?seed=ABC&amp;beat=12).', { kind: 'puzzle', puzzle: 'abc', beat: 12 }],
    ['?seed=abc&beat=lots', { kind: 'puzzle', puzzle: 'abc', remark: expect.stringContaining('number of boards') }],
    ['?beat=3', { kind: 'refused', error: expect.stringContaining('no seed') }],
    ['?seed=', { kind: 'refused', error: expect.stringContaining('empty') }],
    ['?sead=abc', { kind: 'refused', error: expect.stringContaining('“seed”') }],
  ])('%s', (search, link) => {
    const { error, remark, ...rest } = ladder.parseLink(search, TODAY);
    expect({ ...rest, error: error && english(error), remark: remark && english(remark) }).toEqual(link);
  });

  it('that opens reads back the same, whatever it held', () => {
    fc.assert(
      fc.property(hostileText(['?seed=abc&beat=12']), (search) => {
        const link = ladder.parseLink(search, TODAY);
        if (link.kind !== 'puzzle') return;
        expect(ladder.parseLink(ladder.formatLink(link.puzzle), TODAY).puzzle).toBe(link.puzzle);
      }),
    );
  });
});

it('refuses a save with a press off the board, or after the last life', () => {
  const wrong = wrongPress(beginClimb('any', ATTEMPT));
  const errors = [[25], Array(4).fill(wrong)].map((moves) =>
    english(ladder.parse({ attempt: ATTEMPT, moves }, 'seed=any', 1).error),
  );
  expect(errors).toEqual([expect.stringContaining('outside'), expect.stringContaining('last life')]);
});
