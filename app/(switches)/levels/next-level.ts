import { useHydrated, useStore } from '@/components/hooks';
import { unfinishedGames } from '@/lib/platform/game-store';
import { storageRevision } from '@/lib/platform/local';
import { switches, type SwitchesResult } from '@/lib/switches/definition';
import { nextLevel } from '@/lib/switches/statistics';

/** The levels that are in progress, the latest first, and the one to go on with. */
export function useNextLevel(results: readonly SwitchesResult[]): { begun: number[]; level?: number } {
  useStore(storageRevision);
  const saves = useHydrated() ? unfinishedGames(switches, 'level=') : [];
  const begun = saves.flatMap(({ game }) => game.puzzle.level ?? []);
  const lastWin = results.findLast(({ level }) => level)?.finishedAt ?? 0;
  // A level that was left before the last win has been passed over.
  return { begun, level: saves[0]?.changedAt > lastWin ? begun[0] : (nextLevel(results) ?? begun[0]) };
}
