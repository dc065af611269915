import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { english } from '@/lib/shared/english';
import { openSave } from '@/lib/shared/save';
import { avatarAddress, parseName, profileAddress } from '@/lib/smashicon/account';
import { copyFormat, courseOfCopy } from '@/lib/smashicon/course';
import { formatLink, INTERVALS, parseLink, smashicon } from '@/lib/smashicon/definition';
import { describeFailure, parsePage, parseProfile } from '@/lib/smashicon/replies';
import { startRun } from '@/lib/smashicon/run';
import { answerAsGitHub, FAILURES } from '@/scripts/github-stand-in.js';
import released from '@/tests/fixtures/smashicon/released.json';
import { hostileText } from '@/tests/hostile-text';
import { courseOf, picture } from './support';

const answer = ({ status = 200, headers = {}, body = '' }) => ({
  status,
  headers: new Map(Object.entries(headers)),
  body,
  receivedAt: 1_000_000,
});

describe('names', () => {
  it.each([
    'octocat',
    ' @OctoCat ',
    'github.com/octocat',
    'https://www.github.com/octocat/',
    'https://github.com/octocat?tab=followers',
    '<https://github.com/octocat/some-repository>',
  ])('reads %s', (text) => expect(parseName(text).value).toBe('octocat'));

  it.each(['old-', '-old', 'two--dashes', 'managed_corp'])('allows %s', (name) => {
    expect(parseName(name).value).toBe(name);
  });

  it.each([
    ['', 'Type a GitHub name'],
    ['two words', '“two words” is not'],
    ['https://example.com/octocat', 'is not a GitHub name'],
    ['a/followers', 'is not a GitHub name'],
    ['a'.repeat(400), 'too long'],
  ])('refuses %s', (text, cause) => expect(english(parseName(text).error)).toContain(cause));

  it('gives only names that are safe in an address', () => {
    fc.assert(
      fc.property(hostileText(['@octocat', 'https://github.com/octocat?tab=stars']), (text) => {
        const name = parseName(text);
        if (name.ok) expect(new URL(`https://a.test/users/${name.value}`).pathname).toBe(`/users/${name.value}`);
        else expect(english(name.error)).toMatch(/GitHub name/);
      }),
    );
  });
});

describe('links', () => {
  it.each(INTERVALS)('round-trips at %i ms', (interval) => {
    expect(parseLink(formatLink({ user: 'octocat', interval })).value).toEqual({ user: 'octocat', interval });
  });

  it.each(['?USER=OctoCat&amp;interval=500).', '?interval=500ms&user=%40octocat&utm_source=x'])('mends %s', (link) => {
    expect(parseLink(link).value).toEqual({ user: 'octocat', interval: 500 });
  });

  it.each([
    ['?user=a&interval=250', 'in hundreds, not “250”'],
    ['?user=a&interval=1100', '100 to 1000'],
    ['?user=', 'cut short'],
    ['?user=a%20b', 'not a GitHub name'],
    ['?usr=a', 'probably say “user”'],
  ])('refuses %s', (link, cause) => expect(english(parseLink(link).error)).toContain(cause));

  it('gives a link that round-trips, or a refusal', () => {
    fc.assert(
      fc.property(hostileText(['?user=octocat&interval=300', '?interval=1000']), (text) => {
        const link = parseLink(text);
        if (link.ok) expect(parseLink(formatLink(link.value))).toEqual(link);
        else expect(english(link.error)).toMatch(/link/);
      }),
    );
  });
});

describe('GitHub’s replies', () => {
  const page = answerAsGitHub('https://api.github.com/users/fans-9/followers?per_page=2&page=2');
  const profile = answerAsGitHub('https://api.github.com/users/fans-9');

  it('finds the next page among the other links', () => {
    expect(parsePage(answer(page)).value.next).toBe('https://api.github.com/user/50000009/followers?per_page=2&page=3');
    expect(parsePage(answer({ ...page, headers: {} })).value.next).toBeUndefined();
    expect(parsePage(answer({ ...page, body: '[]' })).value.next).toBeUndefined();
  });

  it.each([
    [{ status: 404 }, { kind: 'missing-page' }],
    [FAILURES.unavailable, { kind: 'server', status: 503 }],
    [FAILURES.throttled, { kind: 'rate-limit', liftsAt: 1_060_000 }],
    [{ status: 502 }, { kind: 'server', status: 502 }],
    [
      { status: 403, headers: { 'x-ratelimit-remaining': '7' } },
      { kind: 'server', status: 403 },
    ],
    [{ status: 403, headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '5000' } }, { liftsAt: 5_000_000 }],
    [{ status: 429, headers: { 'retry-after': '60', 'x-ratelimit-reset': '5000' } }, { liftsAt: 1_060_000 }],
    [{ status: 429, headers: { 'retry-after': 'soon' } }, { liftsAt: 1_060_000 }],
    [{ body: '<html>' }, { kind: 'malformed' }],
    [{ body: '[{"login":"a","id":"1"}]' }, { kind: 'malformed' }],
    [{ body: `[${' '.repeat(3_000_000)}]` }, { kind: 'malformed' }],
  ])('names failure %#', (reply, failure) => expect(parsePage(answer(reply)).failure).toMatchObject(failure));

  it('blames the spelling only for a name, and says offline only when it is', () => {
    const [ofName, ofPage] = [parseProfile, parsePage].map((parse) => parse(answer(FAILURES.unknown)).failure);
    const said = [ofName, ofPage, { kind: 'offline' }, { kind: 'dropped' }].map((one) =>
      english(describeFailure(one, 'a')),
    );
    expect(said.map((text) => /spelling|offline/.exec(text)?.[0])).toEqual([
      'spelling',
      undefined,
      'offline',
      undefined,
    ]);
  });

  it('says when the rate limit lifts, in local time and never too early', () => {
    const liftsAt = new Date(2027, 0, 15, 14, 4, 1).getTime();
    expect(english(describeFailure({ kind: 'rate-limit', liftsAt }, 'a'))).toContain('lifts at 14:05');
  });

  it.each(['https://avatars.githubusercontent.com.example.test/u/1', 'javascript:void 0', null])(
    'counts the avatar %s as missing',
    (address) => {
      const { value } = parseProfile(answer({ body: JSON.stringify({ id: 1, login: 'a', avatar_url: address }) }));
      expect(avatarAddress(value.account)).toBeUndefined();
    },
  );

  it('makes a profile link from any login', () => {
    const { value } = parseProfile(answer({ body: '{"id":1,"login":"/a?\\ud800"}' }));
    expect(profileAddress(value.account)).toBe('https://github.com/%2Fa%3F%EF%BF%BD');
  });

  it('gives a playable page or calls it malformed', () => {
    fc.assert(
      fc.property(hostileText([page.body, profile.body]), hostileText([page.headers.link]), (body, link) => {
        const replies = [parsePage, parseProfile].map((parse) => parse(answer({ body, headers: { link } })));
        for (const reply of replies) if (!reply.ok) expect(reply.failure.kind).toBe('malformed');
        const followers = replies[0].value?.followers ?? [];
        expect(startRun(courseOf(followers), 300).ahead).toHaveLength(followers.length * 10 + 11);
      }),
    );
  });
});

describe('what has been released', () => {
  it.each(released.links)('opens $link', ({ link, opens }) => expect(parseLink(link).value).toEqual(opens));

  it('opens an offline copy, and lays the same road from its ids', () => {
    const { value } = openSave(copyFormat, '', released.copy.text);
    expect(startRun(courseOfCopy(value), 300).ahead.map(picture).join(' ')).toBe(released.copy.road);
  });

  it('reads a result, but not one that scored more than was possible', () => {
    expect(v.parse(smashicon.schema, released.result)).toEqual(released.result);
    expect(v.is(smashicon.schema, { ...released.result, score: 999 })).toBe(false);
  });

  it('plays a mangled copy or refuses it', () => {
    fc.assert(
      fc.property(hostileText([released.copy.text]), (text) => {
        const copy = openSave(copyFormat, '', text);
        if (copy.kind === 'valid') expect(startRun(courseOfCopy(copy.value), 300).ahead.at(-1).kind).toBe('finish');
        else if (copy.kind === 'newer') expect(JSON.parse(text).version).toBeGreaterThan(1);
        else
          expect([text === released.copy.text, english(copy.error)]).toEqual([
            false,
            expect.stringMatching(/^Its? .+\.$/),
          ]);
      }),
    );
  });
});
