import type { Attempt } from '@/lib/shared/save';
import { formatCount, plural } from '@/lib/shared/words';
import type { Account } from './account';
import { type Course, LANES, type Row, rowsOf, rowsOfPage } from './course';
import type { Link, RunScore } from './definition';
import type { Page } from './replies';

export const STAR_POINTS = 5;
export const ROWS_IN_SIGHT = 10;

/** Even at the top speed these take longer than a request may, so the road does not run out. */
const ROWS_IN_RESERVE = 150;

/** It holds only the road near the player. */
export interface Run extends Omit<Course, 'followers'> {
  interval: number;
  /** From 0 on the left. */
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
  borrowed: number;
}

export type Steering = 'left' | 'right' | number;

export function startRun({ followers, ...course }: Course, interval: number): Run {
  const score = { blocks: 0, stars: 0, possible: 0, fetched: 0, passed: 0, smashed: [], borrowed: 0 };
  const road = { lane: Math.floor(LANES / 2), steps: 0, ahead: rowsOf(course.account), behind: [] };
  return addPage({ ...course, ...score, ...road, interval }, { followers, next: course.next });
}

export function addPage(run: Run, page: Page): Run {
  const fetched = run.fetched + page.followers.length;
  // People follow and unfollow during a run, so the profile's count is only a forecast.
  const total = Math.max(run.total, fetched);
  return { ...run, ahead: [...run.ahead, ...rowsOfPage(page)], next: page.next, fetched, total };
}

/** After a page has failed for good: the road goes on through whoever else a saved copy has, and ends. */
export function endRoad(run: Run, copied: readonly Account[]): Run {
  const met = new Set([...run.smashed, ...run.ahead.flatMap(({ follower }) => follower ?? [])].map(({ id }) => id));
  const followers = copied.filter(({ id }) => !met.has(id));
  return { ...addPage(run, { followers }), borrowed: followers.length };
}

export function steer(run: Run, to: Steering): Run {
  const lane = to === 'left' ? run.lane - 1 : to === 'right' ? run.lane + 1 : to;
  return Number.isInteger(lane) && lane >= 0 && lane < LANES ? { ...run, lane } : run;
}

/** A row is hit once, on entry, and any lane can be reached before that: so a row with anything in it is worth one. */
export function step(run: Run): Run {
  const [row, ...ahead] = run.ahead;
  const hits = Number(row.lanes.includes(run.lane));
  const isGap = row.kind === 'gap';
  return {
    ...run,
    steps: run.steps + 1,
    ahead,
    behind: [{ ...row, lanes: row.lanes.filter((lane) => lane !== run.lane) }, ...run.behind.slice(0, 1)],
    blocks: run.blocks + (isGap ? 0 : hits),
    stars: run.stars + (isGap ? hits : 0),
    possible: run.possible + (row.lanes.length === 0 ? 0 : isGap ? STAR_POINTS : 1),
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

/** A longer gap between frames is a freeze, which must not carry the player over road that was never shown. */
const LONGEST_FRAME = 250;

/** In whole milliseconds, so that no rounding can make one frame rate differ from another. */
export interface Clock {
  /** The latest time seen. Absent until the first frame after a start or a pause. */
  now?: number;
  sinceStep: number;
}

/** Moves the clock on to a time, and tells how many fixed steps fell due on the way. */
export function tick({ now, sinceStep }: Clock, at: number, interval: number): { clock: Clock; due: number } {
  // A frame's time stamp can be earlier than that of a key handled just before it.
  const latest = Math.max(Math.round(at), now ?? 0);
  const waited = sinceStep + Math.min(latest - (now ?? latest), LONGEST_FRAME);
  return { clock: { now: latest, sinceStep: waited % interval }, due: Math.floor(waited / interval) };
}

/** What the player should know about where a course came from. */
export function describeSource({ source, account, total, fetched, borrowed, because }: Run): string | undefined {
  if (source === 'practice') return 'Practice: made-up runners with random ids.';
  if (fetched === 0) return `${account.login} has no followers, so the course is their own identicon.`;
  if (borrowed > 0) return `A saved copy gave the last ${plural(borrowed, 'follower')}.`;
  if (source !== 'copy') return undefined;
  return `This is ${because === 'offline' ? 'an offline' : 'a saved'} copy of ${plural(total, 'follower')}.`;
}

/** Short enough to be spoken within a slow step. */
export function describeRoad({ lane, ahead }: Run): string {
  const target = ahead.find(({ lanes }) => lanes.length > 0);
  if (!target) return `Lane ${lane + 1}.`;
  const lanes = target.lanes.map((index) => index + 1).join(' ');
  return `${target.kind === 'gap' ? 'Star' : 'Blocks'} ${lanes}. Lane ${lane + 1}.`;
}

export function describeScore(run: Run): string {
  return `${formatCount(scoreOf(run))} of a possible ${formatCount(run.possible)}`;
}

/** A run gets the first verdict whose share of the possible score it has made. */
const RATINGS = [
  { leastPercent: 100, verdict: 'Perfect!' },
  { leastPercent: 85, verdict: 'Smashing!' },
  { leastPercent: 65, verdict: 'Great run!' },
  { leastPercent: 40, verdict: 'Good run!' },
];

/** Against the most that the road travelled could have scored. One lucky star is not yet a perfect run. */
export function ratingOf(run: Run): { percent: number; verdict: string } {
  const percent = run.possible > 0 ? Math.floor((100 * scoreOf(run)) / run.possible) : 0;
  const verdict = RATINGS.find(({ leastPercent }) => percent >= leastPercent)?.verdict ?? 'Warming up';
  return { percent, verdict: run.passed > 0 || isOver(run) ? verdict : 'Stopped early' };
}

export function shareText(run: Run): string {
  const { source, account, passed, interval } = run;
  const course = source === 'practice' ? 'in practice' : `through ${plural(passed, 'follower')} of ${account.login}`;
  return `Smashicon: I scored ${describeScore(run)} ${course}, at ${formatCount(interval)} ms a step.`;
}

export function runScoreOf(run: Run, attempt: Attempt, ended: boolean): RunScore {
  const { blocks, stars, possible, source, passed } = run;
  const tally = { blocks, stars, score: scoreOf(run), possible, followers: source === 'practice' ? 0 : passed };
  return { puzzle: linkOf(run), attempt, tally, ended };
}
