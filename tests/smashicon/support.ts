import { answerAsGitHub } from '@/scripts/github-stand-in.js';

export const ATTEMPT = { id: 'attempt', startedOn: '2027-01-15', helped: false };

export const accounts = (count, first = 1) =>
  Array.from({ length: count }, (_, index) => ({ id: first + index, login: `user-${first + index}` }));

export const courseOf = (followers, next = undefined) => ({
  source: 'github',
  account: { id: 38655905, login: 'Player' },
  total: followers.length,
  followers,
  next,
});

/** A row as five characters: `#` for a block and `*` for a star. */
export const picture = ({ kind, lanes }) =>
  [0, 1, 2, 3, 4].map((lane) => (lanes.includes(lane) ? (kind === 'gap' ? '*' : '#') : '.')).join('');

/** A `fetch` that answers from the stand-in. */
export const fetchFrom =
  (answer = answerAsGitHub) =>
  async (address) => {
    const { body, ...rest } = answer(address);
    return new Response(body, rest);
  };
