import { onDemand } from '@/components/on-demand';

/** Fetched as soon as a game is open, so that a tab can play on once an update has removed its build's files. */
export const extrasCode = onDemand(
  () => import('./extras'),
  'Your presses are safe, but part of the game could not load. Reload to get it.',
);

/** Home lists unfinished games, and so needs the rules of all of them. */
export const homeCode = onDemand(
  () => import('@/app/(switches)/_home/home'),
  'Your unfinished games are safe, but their list could not load. Reload to see it.',
);
