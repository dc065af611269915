import { accept, type Parsed } from '@/lib/shared/parsed';
import { formatQuery, parseFlag, parseQuery, parseSeed, parseWhole } from '@/lib/shared/query';
import { DEFAULT_LEVELS, FEWEST_LEVELS, type Puzzle } from './game';

/** Without a seed, a link sets the rules and leaves the sequence to chance. */
export type Link = Omit<Puzzle, 'seed'> & { seed?: string };

export function formatLink({ seed, levels, strict }: Puzzle): string {
  return formatQuery({ seed, levels, strict });
}

/** Gives undefined for a query that says nothing about Simon. */
export function parseLink(search: string): Parsed<Link | undefined> {
  const query = parseQuery(search, ['seed', 'levels', 'strict']);
  if (!query.ok) return query;
  if (Object.keys(query.value).length === 0) return accept(undefined);

  const seed = query.value.seed === undefined ? accept(undefined) : parseSeed(query.value.seed);
  if (!seed.ok) return seed;
  const levels = parseWhole('levels', query.value.levels ?? String(DEFAULT_LEVELS), FEWEST_LEVELS);
  if (!levels.ok) return levels;
  const strict = parseFlag('strict', query.value.strict);
  if (!strict.ok) return strict;
  return accept({ seed: seed.value, levels: levels.value, strict: strict.value });
}
