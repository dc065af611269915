// Finds rows that fit the board that is drawn in the editor. A rectangle of signs would miss them if that board is a
// honeycomb, or has holes, which people write as any sign or leave blank.
import { rowLengthsOf, splitByRow } from '@/lib/shared/grid';
import { type Board, cellStateOf } from '@/lib/switches/rules';
import type { Row, Signs, Split } from './rows';
import { HOLE } from './signs';

export const hasSizeOf = (drawn: Board, rows: Row[]): boolean =>
  rows.map(({ cells }) => cells.length).join() === rowLengthsOf(drawn).join();

/** Returns every group of consecutive rows that fits the board. Each has `HOLE` for the cells that are holes. */
export function findRowsThatFit({ rows, signs }: Split, drawn: Board): Row[][] {
  if (drawn.holes.length === 0 && !drawn.rowLengths) return [];
  const isHole = drawn.lights.map((_, cell) => cellStateOf(drawn, cell) === 'hole');
  const holesByRow = splitByRow(drawn, isHole);
  return rows.flatMap((_, start) => {
    const fitted: Row[] = [];
    for (let index = start; index < rows.length && fitted.length < holesByRow.length; index++) {
      const cells = fitRow(rows[index], holesByRow[fitted.length], signs);
      if (cells) fitted.push({ ...rows[index], cells, gaps: [], otherWords: [], secondLongestLength: 0 });
      else if (fitted.length === 0 || !rows[index].isBorder) break;
    }
    return fitted.length === holesByRow.length && fitted.some(({ isBorder }) => !isBorder) ? [fitted] : [];
  });
}

function fitRow({ words, text }: Row, holes: readonly boolean[], signs: Signs): string[] | undefined {
  const lightCount = holes.filter((isHole) => !isHole).length;
  // The characters are tried too, because a hole's sign may make a row look like something else, as “1.0” does.
  for (const written of [words.flatMap(({ cells }) => cells), [...text.replace(/\s/g, '')]]) {
    const lights = written.length === holes.length ? written.filter((_, column) => !holes[column]) : written;
    if (lights.length !== lightCount || !lights.every((light) => signs.has(light))) continue;
    return holes.map((isHole) => (isHole ? HOLE : (lights.shift() ?? '')));
  }
  return undefined;
}
