import fc from 'fast-check';

/** The samples as they are, with a stretch of each replaced or repeated far too often, and plain noise. */
export function hostileText(samples) {
  const sample = fc.constantFrom(...samples);
  const junk = fc.oneof(
    fc.string({ maxLength: 3 }),
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.constantFrom('-1', '1e99', 'null', '%', '\n', '__proto__'),
  );
  const mutated = fc.tuple(sample, fc.nat(), fc.nat(4), junk).map(([text, place, length, insert]) => {
    const at = place % (text.length + 1);
    return text.slice(0, at) + insert + text.slice(at + length);
  });
  const oversized = fc.tuple(sample, fc.nat(), fc.constantFrom(900, 15_000, 200_000)).map(([text, place, times]) => {
    const at = place % text.length;
    return text.slice(0, at) + text[at].repeat(times) + text.slice(at);
  });
  return fc.oneof(sample, { arbitrary: mutated, weight: 8 }, oversized, fc.string({ unit: 'binary' }));
}
