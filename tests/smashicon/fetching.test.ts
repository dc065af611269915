import { describe, expect, it } from 'vitest';
import { english } from '@/lib/shared/english';
import { describeSource, scoreOf } from '@/lib/smashicon/run';
import { BROKEN, failed, game, ok, PLAY, PROFILE, settle, start } from './actor';
import { accounts, courseOf } from './support';

const PAGE = ok({ followers: accounts(1) });
const LIMITED = failed('rate-limit', { liftsAt: 3_600_000 });

describe('loading', () => {
  it('asks for nothing before Play, and plays what arrives', async () => {
    const g = game();
    expect([g.phase(), g.requests.length]).toEqual(['idle', 0]);
    g.send(PLAY);
    g.send(PLAY);
    expect([g.phase(), g.requests.length]).toEqual(['loading', 1]);
    await g.answer(PROFILE, PAGE);
    expect([g.phase(), g.run().interval, g.requests.length]).toEqual(['playing', 100, 2]);
  });

  it('goes back to the form with a failure, which the next try clears', async () => {
    const g = game(PLAY);
    await g.answer(BROKEN);
    expect([g.phase(), g.context().failure]).toEqual(['idle', BROKEN.failure]);
    g.send(PLAY);
    expect([g.phase(), g.context().failure]).toEqual(['loading', undefined]);
  });

  it.each([
    ['a time-out', (g) => g.wait(10_000), { kind: 'time-out' }],
    ['Cancel', (g) => g.send('LEAVE'), undefined],
  ])('drops the request after %s', async (_, end, failure) => {
    const g = game(PLAY);
    await end(g);
    await g.answer(PROFILE);
    expect([g.phase(), g.context().failure, g.requests[0].signal.aborted]).toEqual(['idle', failure, true]);
  });

  it('gives each request its own ten seconds', async () => {
    const g = game(PLAY);
    for (const reply of [PROFILE, PAGE]) {
      await g.wait(9999);
      await g.answer(reply);
    }
    expect(g.phase()).toBe('playing');
  });

  it('asks again for the first page, twice at most', async () => {
    const outcomes = [];
    for (const third of [PAGE, BROKEN]) {
      const g = game(PLAY);
      await g.answer(PROFILE, failed('dropped'));
      await g.wait(500);
      await g.answer(BROKEN);
      await g.wait(2000);
      await g.answer(third);
      outcomes.push([g.phase(), g.requests.length]);
    }
    expect(outcomes).toEqual([
      ['playing', 4],
      ['idle', 4],
    ]);
  });

  it.each([
    ['offline', 'This is an offline copy of 2 followers.'],
    ['dropped', 'This is a saved copy of 2 followers.'],
  ])('plays a copy when GitHub cannot be reached: %s', async (kind, note) => {
    const g = game(PLAY);
    g.copy = courseOf(accounts(2));
    await g.answer(failed(kind));
    expect([g.phase(), english(describeSource(g.run()))]).toEqual(['playing', note]);
  });

  it('starts paused if the player looked away, that once', async () => {
    const g = game(PLAY, { type: 'PAUSE' });
    await g.answer(PROFILE, PAGE);
    expect(g.phase()).toBe('paused');
    ['FINISH', start(courseOf([]))].forEach(g.send);
    expect(g.phase()).toBe('playing');
  });
});

describe('pages', () => {
  it('fetches each page only as it nears, and holds a bounded road over 1,000 followers', async () => {
    const g = game(start(courseOf(accounts(100), 'more')));
    for (let page = 1; page < 10; page++) {
      g.frames(page === 1 ? 859 : 999);
      expect(g.requests).toHaveLength(page - 1);
      g.frames(1);
      await g.answer(ok({ followers: accounts(100, page * 100 + 1), next: page < 9 ? 'more' : undefined }));
      expect(g.run().ahead.length + g.run().behind.length).toBeLessThan(1200);
    }
    g.frames(1151);
    expect([g.phase(), g.run().passed, g.run().smashed[0].id]).toEqual(['finished', 1000, 1000]);
    expect(g.signals.filter((type) => type === 'hit')).toHaveLength(g.run().blocks + g.run().stars);
    expect(g.signals.filter((type) => type === 'passed')).toHaveLength(1000);
  });

  it('waits at the end of the road for a late page, which may come during a pause', async () => {
    const g = game(start(courseOf(accounts(1), 'more')));
    g.frames(50);
    expect([g.phase(), g.run().steps]).toEqual(['playing', 20]);
    g.send('PAUSE');
    await g.answer(ok({ followers: accounts(1, 2) }));
    g.send('RESUME');
    g.frames(11);
    expect([g.phase(), g.run().passed]).toEqual(['finished', 2]);
  });
});

describe('a page that fails in mid-run', () => {
  /** Has just asked for the second page of an account with 150 followers. */
  function nearSecondPage() {
    const g = game(start({ ...courseOf(accounts(100), 'more'), total: 150 }));
    g.frames(860);
    return g;
  }

  it.each([
    ['a dropped connection', (g) => g.answer(failed('dropped'))],
    ['a lost network', (g) => g.answer(failed('offline'))],
    ['a 503', (g) => g.answer(failed('server', { status: 503 }))],
    ['a time-out', (g) => g.wait(10_000)],
  ])('is asked for again after %s, and the run goes to its end', async (_, breakDown) => {
    const g = nearSecondPage();
    await breakDown(g);
    await g.wait(500);
    expect(g.requests.map(({ input }) => input.address)).toEqual(['more', 'more']);
    await g.answer(ok({ followers: accounts(50, 101) }));
    g.frames(651);
    expect([g.phase(), g.run().passed, g.context().failure]).toEqual(['finished', 150, undefined]);
  });

  it('is asked for five times in all, and then the run ends with its score', async () => {
    const g = nearSecondPage();
    for (const [index, wait] of [500, 2000, 8000, 25_000].entries()) {
      await g.answer(BROKEN);
      await g.wait(wait - 1);
      expect(g.requests).toHaveLength(index + 1);
      await g.wait(1);
    }
    await g.answer(BROKEN);
    await g.wait(600_000);
    g.frames(151);
    expect([g.phase(), g.run().passed, g.requests.length]).toEqual(['finished', 100, 5]);
    expect([g.context().failure, scoreOf(g.run()) > 0]).toEqual([BROKEN.failure, true]);
    g.send('LEAVE');
    expect([g.phase(), g.context().failure, g.run()]).toEqual(['idle', undefined, undefined]);
  });

  it.each([LIMITED, failed('missing-page'), failed('malformed'), failed('server', { status: 403 })])(
    'is not asked for again after $failure.kind',
    async (reply) => {
      const g = nearSecondPage();
      await g.answer(reply);
      await g.wait(600_000);
      g.frames(151);
      expect([g.phase(), g.context().failure, g.requests.length]).toEqual(['finished', reply.failure, 1]);
    },
  );

  it.each([
    [150, undefined],
    [120, BROKEN.failure],
  ])('gives way to a copy of %i once the road has run out, and meets nobody twice', async (copied, failure) => {
    const g = nearSecondPage();
    g.copy = courseOf(accounts(copied).reverse());
    await g.answer(BROKEN);
    g.frames(150);
    await settle();
    g.frames(501);
    expect([g.phase(), g.context().failure]).toEqual(['finished', failure]);
    expect(g.run().smashed.toSorted((a, b) => a.id - b.id)).toEqual(accounts(copied));
    expect(english(describeSource(g.run()))).toBe(`A saved copy gave the last ${copied - 100} followers.`);
  });
});
