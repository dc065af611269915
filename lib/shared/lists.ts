export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export function sum(numbers: Iterable<number>): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

/** Undefined for an empty list. `Math.min(...numbers)` is not used, because a long list overflows the stack. */
export function lowest(numbers: readonly number[]): number | undefined {
  return numbers.length > 0 ? numbers.reduce((a, b) => Math.min(a, b)) : undefined;
}

export function highest(numbers: readonly number[]): number | undefined {
  return numbers.length > 0 ? numbers.reduce((a, b) => Math.max(a, b)) : undefined;
}

export function chunk<T>(items: readonly T[], size: number): T[][] {
  return range(Math.ceil(items.length / size)).map((index) => items.slice(index * size, (index + 1) * size));
}

/** Returns the items, and then the same items again, `times` times in all. */
export const repeat = <T>(items: readonly T[], times: number): T[] => range(times).flatMap(() => items);
