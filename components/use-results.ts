import { useEffect, useState } from 'react';
import { readResults, resultsRevision } from '@/lib/platform/results';
import type { Result, ResultFormat } from '@/lib/shared/schemas';
import { useStore } from './hooks';

/** A game's results, or one puzzle's, oldest first and kept up to date. Undefined until they have been read. */
export function useResults<T extends Result>(format: ResultFormat<T>, puzzle?: string): T[] | undefined {
  const revision = useStore(resultsRevision);
  const [read, setRead] = useState<{ puzzle?: string; results: T[] }>();
  useEffect(() => {
    let wanted = true;
    void readResults(format, puzzle).then((results) => wanted && setRead({ puzzle, results }));
    return () => {
      wanted = false;
    };
  }, [format, puzzle, revision]);
  return read?.puzzle === puzzle ? read?.results : undefined;
}
