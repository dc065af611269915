import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { english } from '@/lib/shared/english';
import { createRandom } from '@/lib/shared/random';
import { nameOf } from '@/lib/smashicon/account';
import { practiceCourse, rowsOf } from '@/lib/smashicon/course';
import { identiconOf } from '@/lib/smashicon/identicon';
import {
  describeRoad,
  describeSource,
  isOver,
  ratingOf,
  scoreOf,
  shareText,
  startRun,
  steer,
  step,
} from '@/lib/smashicon/run';
import { accounts, courseOf, picture } from './support';

const anyId = fc.integer({ min: 1, max: 2 ** 31 });
const anyFollowers = fc.array(
  anyId.map((id) => ({ id, login: `user-${id}` })),
  { maxLength: 8 },
);

function playOut(run, chooseLane) {
  while (!isOver(run)) run = step(steer(run, chooseLane(run)));
  return run;
}

describe('identicons', () => {
  it.each([
    [38655905, '01010-11111-11011-01010-11011', '#cb70b8'],
    [1822700, '10001-11111-01010-00000-11111', '#cd77cc'],
    [6150328, '10101-00100-10101-10001-11111', '#77ade1'],
  ])('matches the real picture of account %i', (id, rows, colour) => {
    const filled = rows.split('-').map((row) => [0, 1, 2, 3, 4].filter((column) => row[column] === '1'));
    expect(identiconOf(id)).toEqual({ rows: filled, colour });
  });
});

describe('a course', () => {
  it('gives each account five rows with one star, then its identicon from the foot up', () => {
    fc.assert(
      fc.property(anyId, (id) => {
        const rows = rowsOf({ id, login: 'a' });
        expect(rows.slice(0, 5).map(picture).join('').replaceAll('.', '')).toBe('*');
        expect(rows.slice(5).map(({ lanes }) => lanes)).toEqual(identiconOf(id).rows.reverse());
        expect(rowsOf({ id, login: 'renamed' }).map(picture)).toEqual(rows.map(picture));
      }),
    );
  });

  it('starts in the middle lane, with the player’s own identicon first', () => {
    const run = startRun(courseOf(accounts(2)), 300);
    expect(run.lane).toBe(2);
    expect(run.ahead.slice(5, 10).map(picture)).toEqual(['##.##', '.#.#.', '##.##', '#####', '.#.#.']);
  });

  it('makes practice from random ids, and says so', () => {
    const [one, other] = ['a', 'b'].map((seed) => practiceCourse(createRandom(seed)));
    expect(new Set([...one.followers, ...other.followers].map(({ id }) => id)).size).toBe(40);
    expect(english(describeSource(startRun(one, 300)))).toContain('made up');
    const names = one.followers.map((follower) => english(nameOf(follower)));
    expect(new Set(names).size).toBe(20);
    expect(names).toContain('Dizzy Duck');
  });
});

describe('a run', () => {
  it('scores one for a block and five for a star', () => {
    const run = playOut(startRun(courseOf([]), 300), ({ ahead: [row] }) => (row.kind === 'gap' ? row.lanes[0] : 0));
    expect([run.blocks, run.stars, scoreOf(run), run.possible]).toEqual([3, 1, 8, 10]);
  });

  it('lets perfect play reach exactly the most possible, and no play pass it', () => {
    fc.assert(
      fc.property(anyFollowers, fc.infiniteStream(fc.nat(4)), (followers, lanes) => {
        const start = startRun(courseOf(followers), 300);
        const perfect = playOut(start, ({ ahead }) => ahead[0].lanes[0] ?? 2);
        const erratic = playOut(start, () => lanes.next().value);
        expect(scoreOf(perfect)).toBe(perfect.possible);
        expect(perfect.stars).toBe(followers.length + 1);
        expect(erratic.possible).toBe(perfect.possible);
        expect(scoreOf(erratic)).toBeLessThanOrEqual(erratic.possible);
      }),
    );
  });

  it('passes every follower, the last one too, and lists them all', () => {
    const run = playOut(startRun(courseOf(accounts(25)), 300), () => 2);
    expect(run.passed).toBe(25);
    expect(run.smashed).toEqual(accounts(25).reverse());
    expect(english(shareText(run))).toContain(`${scoreOf(run)} out of ${run.possible} through 25 followers of Player`);
  });

  it.each([
    [200, 1, 100, 'Perfect!'],
    [199, 1, 99, 'Smashing!'],
    [130, 1, 65, 'Great run!'],
    [80, 1, 40, 'Good run!'],
    [79, 1, 39, 'Keep trying!'],
    [200, 0, 100, 'You stopped.'],
  ])('rates %i of a possible 200, past %i followers', (blocks, passed, percent, verdict) => {
    const run = { ...startRun(courseOf(accounts(9)), 300), blocks, passed, possible: 200 };
    const rating = ratingOf(run);
    expect([rating.percent, english(rating.verdict)]).toEqual([percent, verdict]);
  });

  it('keeps the player on the road', () => {
    const start = startRun(courseOf([]), 300);
    expect(['left', 'left', 'left'].reduce(steer, start).lane).toBe(0);
    expect(['right', 'right', 'right'].reduce(steer, start).lane).toBe(4);
    expect([5, -1, 1.5, NaN].reduce(steer, start).lane).toBe(2);
  });

  it('can be played perfectly from its announcements alone', () => {
    const heard = (run) => Number(/^(?:Star|Blocks) (\d)/.exec(english(describeRoad(run)))?.[1] ?? 3) - 1;
    const run = playOut(startRun(courseOf(accounts(10)), 1000), heard);
    expect(scoreOf(run)).toBe(run.possible);
  });
});
