import { useMemo } from 'react';
import { useResults } from '@/components/hooks';
import { formatBoardQuery } from '@/lib/switches/board-link';
import { switches, type SwitchesResult } from '@/lib/switches/definition';
import { chapterOf } from '@/lib/switches/path';
import { levelPuzzle, type Puzzle } from '@/lib/switches/puzzle';
import type { Board } from '@/lib/switches/rules';

/** Every win of one board, whether it was played as a level, as a daily or from a link. Undefined until it is read. */
export function useBoardResults(start: Board): SwitchesResult[] | undefined {
  const puzzle = useMemo(() => formatBoardQuery(start), [start]);
  return useResults(switches, { puzzles: puzzle });
}

/**
 * The wins that can make this one a milestone: for a level, those of its chapter. A daily's streak needs every daily,
 * and results are filed by board and not by date, so for a daily this reads them all. Undefined until it is read.
 */
export function useMilestoneResults({ daily, level }: Puzzle): SwitchesResult[] | undefined {
  const chapterBoards = useMemo(
    () => (level ? chapterOf(level).levels : []).map((other) => formatBoardQuery(levelPuzzle(other).start)),
    [level],
  );
  return useResults(switches, { puzzles: daily ? undefined : chapterBoards });
}
