import { useHydrated, useStore } from '@/components/hooks';
import { unfinishedGames } from '@/lib/platform/game-store';
import { storageRevision } from '@/lib/platform/local';
import { switches, type SwitchesResult } from '@/lib/switches/definition';
import { nextLevel } from '@/lib/switches/statistics';

/** Returns the levels that are in progress, with the most recently played first, and the level to play next. */
export function useNextLevel(results: readonly SwitchesResult[]): { begun: number[]; level?: number } {
  useStore(storageRevision);
  const saves = useHydrated() ? unfinishedGames(switches, 'level=') : [];
  const begun = saves.flatMap(({ game }) => game.puzzle.level ?? []);
  const lastWinAt = results.findLast(({ level }) => level)?.finishedAt ?? 0;
  // An unfinished level comes next only if it was played after the last win. Otherwise the player has skipped it and
  // moved on, so the next level that has not been won is offered first.
  if (saves[0]?.changedAt > lastWinAt) return { begun, level: begun[0] };
  return { begun, level: nextLevel(results) ?? begun[0] };
}
