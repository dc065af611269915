/** Returns the next whole number from 0 up to, but not including, `limit`. */
export type Random = (limit: number) => number;

/**
 * A counter, started from the seed's FNV-1a hash and scrambled by MurmurHash3's finaliser.
 * Released links depend on every number that this draws, so it must never change.
 */
export function createRandom(seed: string): Random {
  let counter = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(seed)) counter = Math.imul(counter ^ byte, 0x01000193);
  return (limit) => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * limit);
  };
}

/** Draws `count` of the items, none twice, in random order. */
export function sample<T>(random: Random, items: readonly T[], count: number): T[] {
  const rest = [...items];
  return Array.from({ length: count }, () => rest.splice(random(rest.length), 1)[0]);
}
