import { useMemo } from 'react';
import { readAllSaves } from '@/lib/platform/saves';
import { bestLevels, type Bests, resultOf, type SimonResult, simonSave } from '@/lib/simon/definition';
import type { Game } from '@/lib/simon/game';

/** Saves count as well as results, because a game can be left, or its page killed, before any result is written. */
export function useBests(results: readonly SimonResult[] | undefined, inPlay?: Game): Bests | undefined {
  return useMemo(() => {
    if (!results) return undefined;
    const games = readAllSaves(simonSave).concat(inPlay ?? []);
    return bestLevels([...results, ...games.map((game) => resultOf(game, 0))]);
  }, [results, inPlay]);
}
