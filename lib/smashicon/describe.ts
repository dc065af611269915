import { formatCount, plural } from '@/lib/shared/words';
import { type Run, scoreOf } from './run';

/** What the player should know about where a course came from. */
export function describeSource({ source, account, total, fetched }: Run): string | undefined {
  if (source === 'practice') return 'Practice: these identicons come from random ids, not from GitHub.';
  if (fetched === 0) return `${account.login} has no followers, so the course is their own identicon.`;
  return source === 'copy' ? `This is an offline copy of ${plural(total, 'follower')}.` : undefined;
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

export function shareText(run: Run): string {
  const { source, account, passed, interval } = run;
  const course = source === 'practice' ? 'in practice' : `through ${plural(passed, 'follower')} of ${account.login}`;
  return `Smashicon: I scored ${describeScore(run)} ${course}, at ${formatCount(interval)} ms a step.`;
}
