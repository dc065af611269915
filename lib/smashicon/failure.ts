import { quote } from '@/lib/shared/words';

export type Failure =
  | { kind: 'unknown-name' | 'time-out' | 'malformed' | 'foreign-address' | 'no-network' }
  | { kind: 'server'; status: number }
  /** `liftsAt` is in milliseconds since 1970, where GitHub gave a time. */
  | { kind: 'rate-limit'; liftsAt?: number };

/** The outcome of asking GitHub. */
export type Reply<T> = { ok: true; value: T } | { ok: false; failure: Failure };

export const fail = (failure: Failure): Reply<never> => ({ ok: false, failure });

const MINUTE = 60_000;

export function describeFailure(failure: Failure, name: string): string {
  switch (failure.kind) {
    case 'unknown-name':
      return `GitHub has no account named ${quote(name)}. Check the spelling.`;
    case 'rate-limit':
      return `GitHub’s rate limit for your network has been reached. ${describeLifting(failure.liftsAt)}`;
    case 'time-out':
      return 'GitHub took too long to answer, so the request timed out. Try again.';
    case 'server':
      return `GitHub’s server answered with error ${failure.status}. Try again later.`;
    case 'malformed':
      return 'GitHub’s reply was malformed and could not be read. Try again later.';
    case 'foreign-address':
      return 'The next page of followers is not at GitHub’s own address, so it was not fetched.';
    case 'no-network':
      return 'GitHub cannot be reached: you seem to be offline. Practice needs no network.';
  }
}

function describeLifting(liftsAt: number | undefined): string {
  if (liftsAt === undefined) return 'Try again in a few minutes.';
  // Rounded up, so that a try at the time shown is never too early.
  const moment = new Date(Math.ceil(liftsAt / MINUTE) * MINUTE);
  return `It lifts at ${moment.toLocaleTimeString('en-GB', { timeStyle: 'short' })}.`;
}
