import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { formatQuery, parseFlag, parseQuery, parseSeed } from '@/lib/shared/query';
import type { Puzzle } from './rules';

const NAMES = ['seed', 'repeats'] as const;

export const formatLink = ({ seed, repeats }: Puzzle): string => formatQuery({ seed, repeats });

/** Accepts a link that names no puzzle as undefined. */
export function parseLink(search: string): Parsed<Puzzle | undefined> {
  const query = parseQuery(search, NAMES);
  if (!query.ok) return query;
  if (Object.keys(query.value).length === 0) return accept(undefined);
  if (query.value.seed === undefined) return refuse('This link has no seed. It may have been cut short.');
  const seed = parseSeed(query.value.seed);
  if (!seed.ok) return seed;
  const repeats = parseFlag('repeats', query.value.repeats);
  return repeats.ok ? accept({ seed: seed.value, repeats: repeats.value }) : repeats;
}
