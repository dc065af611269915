import { useMemo } from 'react';
import { useResults } from '@/components/hooks';
import { formatBoardQuery } from '@/lib/switches/board-link';
import { switches, type SwitchesResult } from '@/lib/switches/definition';
import type { Board } from '@/lib/switches/rules';

/** Every win of one board, whether it was played as a level, as a daily or from a link. Undefined until it is read. */
export function useBoardResults(start: Board): SwitchesResult[] | undefined {
  const puzzle = useMemo(() => formatBoardQuery(start), [start]);
  return useResults(switches, { puzzle });
}
