import { createContext } from 'react';
import type { Listing } from '@/lib/shared/definition';

export type Listings = readonly (Listing & { picture: string })[];

export const GameListings = createContext<Listings>([]);
