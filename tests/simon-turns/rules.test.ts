import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { english } from '@/lib/shared/english';
import { openSave } from '@/lib/shared/save';
import { simon } from '@/lib/simon/definition';
import { MISS, turnStateOf, winnerOf } from '@/lib/simon/turns';
import { takeTurns } from '@/lib/simon/turns-definition';
import released from '../fixtures/simon-turns/released.json';
import { hostileText } from '../hostile-text';
import { gameOf } from '../simon/support';

const TODAY = '2027-01-15';

// The seed "abc" begins with 1.
it.each([
  [2, [], [1], [1, 2], undefined],
  [2, [MISS], [1], [2], 2],
  [3, [4, MISS, 2], [1, 4, 2], [1, 3], undefined],
  [4, [4, MISS, 2, 2, MISS, 3], [1, 4, 2, 2, 3], [4, 3], undefined],
  [4, [4, MISS, 2, 2, MISS, 3, MISS], [1, 4, 2, 2, 3], [3], 3],
])('passes the turn among %i after %j', (players, turns, sequence, queue, winner) => {
  const game = { puzzle: { seed: 'abc', players }, turns };
  expect({ ...turnStateOf(game), winner: winnerOf(game) }).toMatchObject({ sequence, queue, winner });
});

describe('links', () => {
  it('are refused by the game for one, and leave its own alone', () => {
    expect(simon.parseLink(released.query, TODAY).kind).toBe('refused');
    expect(takeTurns.parseLink('?seed=abc&levels=5', TODAY).kind).toBe('none');
  });

  it.each([
    ['?levels=turns-1&seed=a', '2 to 4 players'],
    ['?levels=turns-5&seed=a', '“turns-5”'],
    ['?levels=turns-&seed=a', '2 to 4 players'],
    ['?levels=turns-2', 'seed'],
  ])('refuse %s', (link, cause) => expect(english(takeTurns.parseLink(link, TODAY).error)).toContain(cause));
});

describe('a save', () => {
  it('opens as it was released', () => {
    const { value } = openSave(takeTurns, released.query, released.save.text);
    expect(turnStateOf(value)).toMatchObject({ sequence: [1, 4, 2], queue: [1, 3] });
  });

  it('is refused with a turn after the end', () => {
    const data = { attempt: gameOf().attempt, turns: [MISS, MISS, 2] };
    expect(english(takeTurns.parse(data, released.query, 1).error)).toContain('after the end');
  });

  it('leaves somebody in, or is refused, however it is mangled', () => {
    fc.assert(
      fc.property(hostileText([released.save.text]), (text) => {
        const save = openSave(takeTurns, released.query, text);
        if (save.kind === 'valid') expect(turnStateOf(save.value).queue).not.toEqual([]);
      }),
    );
  });
});
