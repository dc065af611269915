// Answers for GitHub's API and its avatars, in the shapes that its documentation gives, so that tests and the benchmark
// never contact it. The account `fans-N` has N followers, each name in `FAILURES` fails in that way, and every other
// name is unknown. `withTroubles` makes one page fail for a while.

/** @typedef {{ status: number, headers: Record<string, string>, body: string }} Answer */

/** Every address that the stand-in must answer for. */
export const GITHUB_ADDRESSES = /^https:\/\/(api\.github\.com|avatars\.githubusercontent\.com)\//;

/** When the limit of the account `limited` lifts, in seconds since 1970. */
export const LIMIT_LIFTS_AT = 1_800_000_000;

const API = 'https://api.github.com';
const FIRST_ACCOUNT_ID = 50_000_000;
const FIRST_FOLLOWER_ID = 1000;
const HEADERS = {
  'content-type': 'application/json; charset=utf-8',
  'access-control-allow-origin': '*',
  'access-control-expose-headers': 'Link, Retry-After, X-RateLimit-Limit, X-RateLimit-Remaining, X-RateLimit-Reset',
  'x-ratelimit-limit': '60',
  'x-ratelimit-remaining': '59',
  'x-ratelimit-reset': String(LIMIT_LIFTS_AT),
};

/** @type {(status: number, data: unknown, headers?: Record<string, string>) => Answer} */
const json = (status, data, headers) => ({ status, headers: { ...HEADERS, ...headers }, body: JSON.stringify(data) });

/** @type {Record<'unknown' | 'limited' | 'throttled' | 'broken' | 'unavailable' | 'garbled', Answer>} */
export const FAILURES = {
  unknown: json(404, { message: 'Not Found', status: '404' }),
  limited: json(403, { message: 'API rate limit exceeded' }, { 'x-ratelimit-remaining': '0' }),
  // With requests to spare, and no `retry-after`.
  throttled: json(403, { message: 'You have exceeded a secondary rate limit. Please wait a few minutes.' }),
  unavailable: { status: 503, headers: { ...HEADERS, 'content-type': 'text/html' }, body: '<h1>Unavailable</h1>' },
  broken: json(500, { message: 'Server Error' }),
  garbled: { status: 200, headers: HEADERS, body: '[{"login":' },
};

/**
 * @param {string} address
 * @param {number} [largestPage] GitHub's is 100. A smaller one brings a short run to its second page.
 * @returns {Answer}
 */
export function answerAsGitHub(address, largestPage = 100) {
  const { host, pathname, searchParams } = new URL(address);
  if (host === 'avatars.githubusercontent.com') return avatar(Number(pathname.split('/')[2]));
  const [, name = '', id, list] = /^\/(?:users\/([^/]+)|user\/(\d+))(\/followers)?$/.exec(pathname) ?? [];
  if (Object.hasOwn(FAILURES, name)) return FAILURES[/** @type {keyof typeof FAILURES} */ (name)];
  const count = id ? Number(id) - FIRST_ACCOUNT_ID : Number(/^fans-(\d+)$/i.exec(name)?.[1]);
  if (!(count >= 0)) return FAILURES.unknown;
  if (!list) return json(200, { ...user(`fans-${count}`, FIRST_ACCOUNT_ID + count), name: null, followers: count });
  const size = Math.min(Number(searchParams.get('per_page') ?? 30), largestPage);
  return followers(count, size, Number(searchParams.get('page') ?? 1));
}

/** In place of an answer: the connection is dropped, or it stays open and nothing comes. */
export const DROPPED = 'dropped';
export const SILENT = 'silent';

/**
 * Meets each request for one page of followers with the next of the troubles, and answers as usual once they are spent.
 * @param {number} page
 * @param {(Answer | typeof DROPPED | typeof SILENT)[]} troubles
 * @param {number} [largestPage]
 * @returns {(address: string) => Answer | typeof DROPPED | typeof SILENT}
 */
export function withTroubles(page, troubles, largestPage) {
  const left = [...troubles];
  return (address) => {
    const { pathname, searchParams } = new URL(address);
    const isThatPage = pathname.endsWith('/followers') && Number(searchParams.get('page') ?? 1) === page;
    return (isThatPage && left.shift()) || answerAsGitHub(address, largestPage);
  };
}

/** @type {(count: number, size: number, page: number) => Answer} */
function followers(count, size, page) {
  const before = (page - 1) * size;
  const users = Array.from({ length: Math.min(size, count - before) }, (_, index) =>
    user(`follower-${before + index + 1}`, FIRST_FOLLOWER_ID + before + index),
  );
  const last = Math.ceil(count / size);
  const relations = { ...(page > 1 && { prev: page - 1, first: 1 }), ...(page < last && { next: page + 1, last }) };
  const link = Object.entries(relations)
    .map(([rel, to]) => `<${API}/user/${FIRST_ACCOUNT_ID + count}/followers?per_page=${size}&page=${to}>; rel="${rel}"`)
    .join(', ');
  return json(200, users, link ? { link } : {});
}

/** @type {(login: string, id: number) => object} */
function user(login, id) {
  const url = `${API}/users/${login}`;
  return {
    login,
    id,
    avatar_url: `https://avatars.githubusercontent.com/u/${id}?v=4`,
    gravatar_id: '',
    url,
    html_url: `https://github.com/${login}`,
    followers_url: `${url}/followers`,
    type: 'User',
    site_admin: false,
  };
}

/** @type {(id: number) => Answer} */
function avatar(id) {
  const body =
    `<svg xmlns="http://www.w3.org/2000/svg" width="96" height="96" viewBox="0 0 8 8" fill="#fff">` +
    `<path d="M0 0h8v8H0z" fill="hsl(${(id * 47) % 360} 55% 45%)"/>` +
    `<circle cx="4" cy="3" r="1.4"/><circle cx="4" cy="8" r="3"/></svg>`;
  return { status: 200, headers: { 'content-type': 'image/svg+xml' }, body };
}
