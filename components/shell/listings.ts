import { createContext } from 'react';
import type { Listing } from '@/lib/shared/definition';

export type Listings = readonly (Listing & { picture: string })[];

/** The list of games, for the menu. Shared components may not import the catalogue, so the root layout provides it. */
export const GameListings = createContext<Listings>([]);
