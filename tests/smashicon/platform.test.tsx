import { describe, expect, it, vi } from 'vitest';
import { addPageToCopy, forgetCopies, forgetCopy, readCopies, readCopy } from '@/app/smashicon/copies';
import { fetchPage, fetchProfile } from '@/app/smashicon/github';
import { everyFrame } from '@/app/smashicon/use-smashicon';
import { answerAsGitHub, FAILURES } from '@/scripts/github-stand-in.js';
import released from '@/tests/fixtures/smashicon/released.json';
import { accounts, fetchFrom } from './support';

const { signal } = new AbortController();

function stubGitHub(answer) {
  const fetch = vi.fn(fetchFrom(answer));
  vi.stubGlobal('fetch', fetch);
  return () => fetch.mock.calls.map(([address]) => address);
}

describe('the GitHub client', () => {
  it('starts an account with 100,000 followers on two requests', async () => {
    const asked = stubGitHub();
    const profile = await fetchProfile('fans-100000', signal);
    const { value } = await fetchPage('fans-100000', undefined, signal);
    expect([profile.value.followerCount, value.followers.length]).toEqual([100_000, 100]);
    expect(asked()).toEqual([
      'https://api.github.com/users/fans-100000',
      'https://api.github.com/users/fans-100000/followers?per_page=100',
    ]);
    expect((await fetchPage('fans-100000', value.next, signal)).value.followers[0].login).toBe('follower-101');
  });

  it.each(['https://api.github.com.example.test/a', 'https://api.github.com@example.test/', 'http://api.github.com/a'])(
    'does not follow %s',
    async (address) => {
      const asked = stubGitHub();
      expect((await fetchPage('fans-1', address, signal)).failure.kind).toBe('foreign-address');
      expect(asked()).toEqual([]);
    },
  );

  it('refuses a page that names itself as the next', async () => {
    stubGitHub((address) => ({ ...answerAsGitHub(address), headers: { link: `<${address}>; rel="next"` } }));
    expect((await fetchPage('fans-1', undefined, signal)).failure.kind).toBe('malformed');
  });

  it.each([
    [true, 'dropped'],
    [false, 'offline'],
  ])('with onLine %s, calls a failed request %s', async (onLine, kind) => {
    vi.spyOn(navigator, 'onLine', 'get').mockReturnValue(onLine);
    vi.stubGlobal('fetch', () => Promise.reject(new TypeError('Failed to fetch')));
    expect((await fetchProfile('fans-1', signal)).failure).toEqual({ kind });
  });

  it('does not ask again until a rate limit has lifted', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const asked = stubGitHub(() => FAILURES.throttled);
    const counts = [];
    for (const wait of [0, 59_999, 1]) {
      vi.advanceTimersByTime(wait);
      expect((await fetchProfile('fans-77', signal)).failure.kind).toBe('rate-limit');
      counts.push(asked().length);
    }
    expect(counts).toEqual([1, 1, 2]);
  });
});

describe('offline copies', () => {
  const [account] = accounts(1);
  const page = (number) => ({ followers: accounts(100, number * 100 + 1), next: 'more' });
  const names = () => readCopies().map((copy) => copy.account.login);

  it('keeps the first 300 followers, even after a shorter run', () => {
    for (const number of [0, 1, 2, 3, 0]) addPageToCopy(account, number * 100, page(number));
    expect(readCopy('USER-1').followers).toEqual(accounts(300));
  });

  it('drops followers who have left', () => {
    addPageToCopy(account, 0, page(0));
    addPageToCopy(account, 0, { followers: accounts(2) });
    expect(readCopy('user-1').followers).toEqual(accounts(2));
  });

  it('keeps the last five accounts as cache, until they are forgotten', () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    for (const id of [1, 2, 3, 4, 5, 1, 6]) {
      vi.advanceTimersByTime(1000);
      addPageToCopy(accounts(1, id)[0], 0, page(0));
    }
    expect(names()).toEqual(['user-6', 'user-1', 'user-5', 'user-4', 'user-3']);
    expect(Object.keys(localStorage).filter((key) => key.startsWith('switches:cache:'))).toHaveLength(5);
    forgetCopy('user-1');
    addPageToCopy(account, 100, page(1));
    expect(names()).toEqual(['user-6', 'user-5', 'user-4', 'user-3']);
    forgetCopies();
    expect(localStorage).toHaveLength(0);
  });

  it('finds a released copy under its key', () => {
    localStorage.setItem(released.copy.key, released.copy.text);
    expect(readCopy('fans-2').followers).toHaveLength(2);
  });
});

it('stops asking for frames, even when told to from inside one', () => {
  vi.useFakeTimers({ toFake: ['requestAnimationFrame', 'cancelAnimationFrame'] });
  let frames = 0;
  const stop = everyFrame(() => ++frames === 3 && stop());
  expect(frames).toBe(1);
  vi.advanceTimersByTime(1000);
  expect(frames).toBe(3);
});
