import { type Message, msg } from '@/lib/shared/messages';
import type { Attempt } from '@/lib/shared/save';
import type { Account } from './account';
import { type Course, LANES, type Row, rowsOf, rowsOfPage } from './course';
import { describeSpeed, type Link, type RunScore } from './definition';
import type { Page } from './replies';

export const STAR_POINTS = 5;
export const ROWS_IN_SIGHT = 10;

/**
 * The next page is fetched when this many rows are left. Even at the top speed they last longer than a request's
 * time-out, so the road does not run out while one request is waiting.
 */
const ROWS_IN_RESERVE = 150;

/**
 * The state of a run. Rows are added a page at a time and discarded once passed, so it need not hold the whole road.
 */
export interface Run extends Omit<Course, 'followers'> {
  interval: number;
  /** The player's lane, counted from 0 on the left. */
  lane: number;
  steps: number;
  ahead: Row[];
  /** The row that the player is on and the one before it, without what was hit. */
  behind: Row[];
  blocks: number;
  stars: number;
  /** The most that the rows so far could have scored. */
  possible: number;
  /** How many followers have been fetched, and how many of those passed. */
  fetched: number;
  passed: number;
  /** The followers passed, the latest first. */
  smashed: Account[];
  /** How many followers a saved copy gave, after a page had failed. */
  followersFromCopy: number;
}

export type Steering = 'left' | 'right' | number;

export function startRun({ followers, ...course }: Course, interval: number): Run {
  const score = { blocks: 0, stars: 0, possible: 0, fetched: 0, passed: 0, smashed: [], followersFromCopy: 0 };
  const road = { lane: Math.floor(LANES / 2), steps: 0, ahead: rowsOf(course.account), behind: [] };
  return addPage({ ...course, ...score, ...road, interval }, { followers, next: course.next });
}

export function addPage(run: Run, page: Page): Run {
  const fetched = run.fetched + page.followers.length;
  // People follow and unfollow during a run, so the profile's count is only a forecast.
  const total = Math.max(run.total, fetched);
  return { ...run, ahead: [...run.ahead, ...rowsOfPage(page)], next: page.next, fetched, total };
}

/**
 * Called when a page has failed and will not be tried again. It adds the followers from a saved copy that the run does
 * not have yet, and then the finish line.
 */
export function endRoad(run: Run, copied: readonly Account[]): Run {
  const followersAhead = run.ahead.flatMap(({ follower }) => follower ?? []);
  const knownIds = new Set([...run.smashed, ...followersAhead].map(({ id }) => id));
  const followers = copied.filter(({ id }) => !knownIds.has(id));
  return { ...addPage(run, { followers }), followersFromCopy: followers.length };
}

function targetLane(lane: number, to: Steering): number {
  if (to === 'left') return lane - 1;
  if (to === 'right') return lane + 1;
  return to;
}

export function steer(run: Run, to: Steering): Run {
  const lane = targetLane(run.lane, to);
  return Number.isInteger(lane) && lane >= 0 && lane < LANES ? { ...run, lane } : run;
}

/**
 * Moves the player into the next row. A row is hit only once, on entry, and the player can move to any lane before
 * that. So a row with anything in it adds one block or one star to the possible score.
 */
export function step(run: Run): Run {
  const [row, ...ahead] = run.ahead;
  const hits = Number(row.lanes.includes(run.lane));
  const isGap = row.kind === 'gap';
  const pointsForHit = isGap ? STAR_POINTS : 1;
  return {
    ...run,
    steps: run.steps + 1,
    ahead,
    behind: [{ ...row, lanes: row.lanes.filter((lane) => lane !== run.lane) }, ...run.behind.slice(0, 1)],
    blocks: run.blocks + (isGap ? 0 : hits),
    stars: run.stars + (isGap ? hits : 0),
    possible: run.possible + (row.lanes.length === 0 ? 0 : pointsForHit),
    passed: run.passed + (row.follower ? 1 : 0),
    smashed: row.follower ? [row.follower, ...run.smashed] : run.smashed,
  };
}

export const scoreOf = ({ blocks, stars }: Pick<Run, 'blocks' | 'stars'>): number => blocks + stars * STAR_POINTS;

export const isOver = ({ behind }: Run): boolean => behind[0]?.kind === 'finish';

export const needsPage = ({ next, ahead }: Run): boolean => next !== undefined && ahead.length <= ROWS_IN_RESERVE;

export function linkOf({ source, account, interval }: Pick<Run, 'source' | 'account' | 'interval'>): Link {
  return { user: source === 'practice' ? undefined : account.login.toLowerCase(), interval };
}

/**
 * A longer gap between two frames means that the page froze. The clock then moves on by only this many milliseconds, so
 * that the player is not carried over road that was never shown.
 */
const LONGEST_FRAME_MS = 250;

/** Times are whole milliseconds, so that rounding errors cannot make a run differ from one frame rate to another. */
export interface Clock {
  /** The latest time seen. Absent until the first frame after a start or a pause. */
  now?: number;
  sinceStep: number;
}

/** Moves the clock on to a time, and tells how many fixed steps fell due on the way. */
export function tick({ now, sinceStep }: Clock, at: number, interval: number): { clock: Clock; due: number } {
  // A frame's time stamp can be earlier than that of a key handled just before it.
  const latest = Math.max(Math.round(at), now ?? 0);
  const elapsed = now === undefined ? 0 : latest - now;
  const waited = sinceStep + Math.min(elapsed, LONGEST_FRAME_MS);
  return { clock: { now: latest, sinceStep: waited % interval }, due: Math.floor(waited / interval) };
}

/** What the player should know about where a course came from. */
export function describeSource({
  source,
  account,
  total,
  fetched,
  followersFromCopy,
  fallbackReason,
}: Run): Message | undefined {
  if (source === 'practice') return msg('These followers are made up.');
  if (fetched === 0) {
    return msg('{name} has no followers, so the road has only their own pattern.', { name: account.login });
  }
  if (followersFromCopy > 0) {
    return msg('A saved copy gave the last {count, plural, one {# follower} other {# followers}}.', {
      count: followersFromCopy,
    });
  }
  if (source !== 'copy') return undefined;
  return fallbackReason === 'offline'
    ? msg('This is an offline copy of {count, plural, one {# follower} other {# followers}}.', { count: total })
    : msg('This is a saved copy of {count, plural, one {# follower} other {# followers}}.', { count: total });
}

/** Describes the next target and the player's lane. It is kept short, so that it can be spoken within a slow step. */
export function describeRoad(run: Run): Message {
  const lane = run.lane + 1;
  const target = run.ahead.find(({ lanes }) => lanes.length > 0);
  if (!target) return msg('Lane {lane}.', { lane });
  const lanes = target.lanes.map((index) => index + 1).join(' ');
  // Translators: Spoken in a hurry: the number of the next star's lane, then that of the player's.
  if (target.kind === 'gap') return msg('Star {lanes}. Lane {lane}.', { lanes, lane });
  // Translators: Spoken in a hurry: the lanes of the next blocks, such as "1 3 5", then the player's lane.
  return msg('Blocks {lanes}. Lane {lane}.', { lanes, lane });
}

export function describeScore(run: Run): Message {
  return msg('{score, number} out of {possible, number}', { score: scoreOf(run), possible: run.possible });
}

/** A run gets the first verdict whose share of the possible score it has made. */
const RATINGS = [
  { leastPercent: 100, verdict: msg('Perfect!') },
  // Translators: Praise between "Great run!" and "Perfect!". In English it is also a pun on smashing blocks.
  { leastPercent: 85, verdict: msg('Smashing!') },
  { leastPercent: 65, verdict: msg('Great run!') },
  { leastPercent: 40, verdict: msg('Good run!') },
];

/**
 * Rates the score against the most that the rows travelled could have given. A run that was stopped before its first
 * follower is not rated, because a single lucky star would make it perfect.
 */
export function ratingOf(run: Run): { percent: number; verdict: Message } {
  const percent = run.possible > 0 ? Math.floor((100 * scoreOf(run)) / run.possible) : 0;
  const verdict = RATINGS.find(({ leastPercent }) => percent >= leastPercent)?.verdict ?? msg('Keep trying!');
  return { percent, verdict: run.passed > 0 || isOver(run) ? verdict : msg('You stopped.') };
}

export function shareText(run: Run): Message {
  const values = { score: scoreOf(run), possible: run.possible, speed: describeSpeed(run.interval) };
  if (run.source === 'practice') {
    return msg(
      'Smashicon: I scored {score, number} out of {possible, number} in practice, at the speed “{speed}”.',
      values,
    );
  }
  return msg(
    'Smashicon: I scored {score, number} out of {possible, number} through {count, plural, one {# follower} other {# followers}} of {name}, at the speed “{speed}”.',
    { ...values, count: run.passed, name: run.account.login },
  );
}

export function runScoreOf(run: Run, attempt: Attempt, ended: boolean): RunScore {
  const { blocks, stars, possible, source, passed } = run;
  const tally = { blocks, stars, score: scoreOf(run), possible, followers: source === 'practice' ? 0 : passed };
  return { puzzle: linkOf(run), attempt, tally, ended };
}
