import type { CatalogueEntry } from '@/components/entry';
import { switchesEntry } from './(switches)/entry';
import { ladderEntry } from './(switches)/ladder/entry';
import { lightMUpEntry, matchEntry } from './light-m-up/entry';
import { quaduloEntry } from './quadulo/entry';
import { simonEntry, turnsEntry } from './simon/entry';
import { smashiconEntry } from './smashicon/entry';

/** Every game. The menu, the manifest, home, Statistics, Import and the contract tests all follow this list. */
export const CATALOGUE: readonly CatalogueEntry[] = [
  switchesEntry,
  ladderEntry,
  lightMUpEntry,
  matchEntry,
  quaduloEntry,
  simonEntry,
  turnsEntry,
  smashiconEntry,
];

export const DEFINITIONS = CATALOGUE.map(({ definition }) => definition);

/**
 * The name, path and picture of each game that has a picture. This is plain data, so the layout can pass it to every
 * page without making that page download the games' code.
 */
export const LISTINGS = CATALOGUE.flatMap(({ definition: { game, name, path, summary, accent }, picture }) =>
  picture ? [{ game, name, path, summary, accent, picture: picture.src }] : [],
);
