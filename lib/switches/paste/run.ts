// Finds the one rectangular run of a few signs, and makes sure that nothing round it is more of the board.
import { chunk, range, sum } from '@/lib/shared/lists';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { plural } from '@/lib/shared/words';
import { isSquareBoardSize } from '@/lib/switches/board-link';
import { DRAWN_SIDES, sizeProblem } from '@/lib/switches/rules';
import { cuttingsOf, type Row, type Signs } from './rows';
import { byFrequency, describeStranger, looksLit, signsOf, USUAL } from './signs';
import { findPlaces, lineAt, withoutNumbering } from './text';

/** `outside` are the text's other rows, `fault` is one that spoils the run, and `score` counts the lights explained. */
type Run = { rows: Row[]; width: number; outside: Row[]; fault?: string; score: number };

const isFull = ({ rows, width }: Omit<Run, 'score'>): boolean => rows.length >= 3 && width >= 3;
const lightsIn = ({ cells }: Row): number => cells.filter(Boolean).length;
const hasWord = ({ strangers }: Row): boolean => strangers.some(({ cells }) => /\p{L}{3}/u.test(cells.join('')));

export function findRows(text: string, states: number): Parsed<Row[]> {
  const runs = cuttingsOf(withoutNumbering(text)).flatMap(({ all, signs, isInline }) => {
    const blocks: Row[][] = [[]];
    for (const row of all) {
      if (row.cells.length > 0) blocks.at(-1)?.push(row);
      else if (!row.isBorder) blocks.push([]);
    }
    const written = all.filter(({ isBorder }) => !isBorder);
    const largest = blocks.sort((a, b) => sum(b.map(lightsIn)) - sum(a.map(lightsIn))).slice(0, 3);
    const found = largest.flatMap((block) => runIn(block, written, signs, states) ?? []);
    return found.filter(({ rows, width }) => !isInline || (width > 1 && rows[0].line === rows[1]?.line));
  });
  const best = runs.sort((a, b) => b.score - a.score).at(0);
  const places = best && best.rows.length > 1 && best.width > 2 ? undefined : findPlaces(text);
  if (places) return refuse(`Line ${places} holds a list of places, not a board. Paste every light, row by row.`);
  if (!best) return refuse('No board was found, from line 1 on. Paste rows such as 10101, a link or a Flip game ID.');
  const size = sizeProblem({ rows: best.rows.length, columns: best.width }, DRAWN_SIDES);
  const problem = anotherBoard(best, runs) ?? best.fault ?? (size && `Line ${best.rows[0].line} starts ${size}.`);
  return problem ? refuse(problem) : accept(best.rows);
}

function runIn(block: Row[], written: Row[], signs: Signs, states: number): Run | undefined {
  const sure = block.filter(({ isBorder }) => !isBorder);
  const [length] = byFrequency((sure.length > 0 ? sure : block).flatMap(({ cells }) => cells.map(() => cells.length)));
  const fits = ({ cells }: Row): boolean => cells.length === length;
  // A line of dashes is a row only where dashes are lights.
  const used = signsOf(sure);
  const isDark = ({ cells }: Row): boolean =>
    cells.every((cell) => cell === cells[0]) && (used.length < 2 || ['', ...used].includes(cells[0]));
  const lines = block.filter((row) => !row.isBorder || (fits(row) && isDark(row)));
  // Beside bare rows, “Score: 100” may be a title: three signs come by chance, and a square needs no more rows.
  const bare = lines.filter((row) => !hasWord(row)).length;
  const worded = lines.filter((row) => hasWord(row) && !/[[({]/.test(row.gaps[0]) && bare >= 3);
  for (const row of worded) row.isInSentence ||= row.cells.length === 3 || bare === length;
  const isProse = lines[0]?.line === lines.at(-1)?.line || lines.every((row) => row.isInSentence || !fits(row));
  const belongs = (row: Row): boolean => fits(row) && (isProse || !row.isInSentence);
  const core = lines.slice(lines.findIndex(belongs), lines.findLastIndex(belongs) + 1);
  if (core.length === 0) return undefined;

  const above = written.filter(({ at }) => at < core[0].at);
  const below = written.filter(({ at }) => at > core[core.length - 1].at);
  // An empty row between a sheet's title and a square is a spacer, even where empty cells are dark.
  const isSheet = above.at(-1)?.words.length === length && above.at(-1)?.cells.includes('');
  if (isSheet && lightsIn(core[0]) === 0 && core.length === length + 1) core.shift();
  const sizes = /^\s*(\d+)(?:[\sx×,]+(\d+))?\s*$/.exec(above.at(-1)?.text ?? '')?.slice(1);
  const isSize = sizes?.every((size = '1') => [1, length, core.length].includes(Number(size)));
  const near = [...(isSize ? [] : above.slice(-1)), ...below.slice(0, 1)].filter((row) =>
    resemblesRow(row, length, signs),
  );
  const [misfit] = [...near, ...core.filter((row) => !fits(row))].sort((a, b) => a.at - b.at);
  const rows = misfit ? core : withoutFrame(folded(core), states);
  const run = { rows, width: rows[0].cells.length, outside: [...above, ...below] };

  // Any text has a small run, or a run of one sign, by chance. Those must stand alone, and be of usual signs.
  const [isThin, isMixed] = [rows.length === 1 || run.width === 1, signsOf(rows).length > 1];
  const isAlone = (isThin ? written : core).every((row) => !row.isInSentence && row.strangers.length === 0);
  const isUsual = signsOf(rows).every((sign) => USUAL.has(sign));
  if (!(isMixed && isFull(run)) && !(isAlone && (isThin ? isMixed && isUsual : isMixed || isUsual))) return undefined;
  // Of equal readings, one with its empty cells is better, and so is one that needed no folding.
  const lights = sum(core.filter(fits).map((row) => lightsIn(row) + row.cells.length / 1000));
  const score = lights * (isThin ? 0.1 : 1) * (misfit ? 0.99 : 1) - (core.length === 1 ? 1e-4 : 0);
  return { ...run, score, fault: misfit ? describeMisfit(misfit, length, signs) : ambiguityOf(rows, above.at(-1)) };
}

/** A mistyped first or last row must not pass for a title, or the board would lose a row in silence. */
function resemblesRow(row: Row, width: number, signs: Signs): boolean {
  const { words, strangers, isInSentence } = row;
  const isBare = lightsIn(row) > 0 && strangers.length === 0 && row.spare === 0;
  if (isBare || (isInSentence ? lightsIn(row) === width : lightsIn(row) >= Math.max(3, width - 1))) return true;
  const cells = words.flatMap((word) => word.cells);
  const isHalfLights = cells.filter((cell) => cell !== '' && signs.has(cell)).length * 2 >= width;
  const isTableRow = words.length === width && strangers.length * 2 < width;
  return isHalfLights && (isTableRow || (!hasWord(row) && Math.abs(cells.length - width) <= 1));
}

function describeMisfit({ line, cells, strangers, isInSentence }: Row, width: number, signs: Signs): string {
  const word = strangers[0]?.cells ?? [];
  const odd = word.filter((cell) => !signs.has(cell));
  if (isInSentence && cells.length === width) return `Line ${line} may be a title or a row. Remove it, or its words.`;
  if (odd.length > 0 && cells.length < width) return describeStranger(line, (odd.length > 1 ? word : odd).join(''));
  return `Line ${line} is ragged: a row there has ${plural(cells.length, 'light')}, but others have ${width}.`;
}

function ambiguityOf(rows: Row[], title: Row | undefined): string | undefined {
  const [{ line, text, cells }] = rows;
  if (/^ *-+ *$/.test(text) && title?.line === line - 1 && title.text.trim().length === cells.length)
    return `Line ${line} is ambiguous: its dashes may underline a title or be a row. Remove the title.`;
  const isSpaced = signsOf(rows).length === 1 && new Set(rows.map(({ gaps }) => gaps.slice(1).join())).size > 1;
  return isSpaced ? `Line ${line} starts a board with spaces for lights. Put a dot in each.` : undefined;
}

/** One evenly spaced run of a square number of lights is a square board. */
function folded(rows: Row[]): Row[] {
  const [{ cells, gaps }] = rows;
  const isEven = new Set(gaps.slice(1).map((gap) => gap && (gap.trim() || ' '))).size === 1;
  if (rows.length > 1 || !isEven || !isSquareBoardSize(cells.length)) return rows;
  return chunk(cells, Math.sqrt(cells.length)).map((row) => ({ ...rows[0], cells: row, gaps: [] }));
}

/** A further sign that only lines the edge is a wall, bullets, bold type or a spreadsheet's margin. */
function withoutFrame(rows: Row[], states: number): Row[] {
  for (const sign of signsOf(rows)) {
    const isUnusual = !USUAL.has(sign) && (states === 2 || sign.length > 2);
    const places = rows.flatMap(({ cells }, y) => cells.flatMap((cell, x) => (cell === sign ? [] : { x, y })));
    if (!(isUnusual || /^[*_#]?$/.test(sign)) || places.length === 0) continue;
    const [first, last] = [places[0], places[places.length - 1]];
    const cut = (cells: string[]): string[] => cells.slice(first.x, last.x + 1);
    const inner = rows
      .slice(first.y, last.y + 1)
      .map((row) => ({ ...row, cells: cut(row.cells), gaps: cut(row.gaps) }));
    const left = signsOf(inner);
    const isWhole = !left.includes(sign) && sum(inner.map(({ cells }) => cells.length)) === places.length;
    if (isWhole && (left.length > 1 || (!isUnusual && USUAL.has(left[0]) && looksLit(left[0]) === looksLit(sign))))
      return inner;
  }
  return rows;
}

function anotherBoard(best: Run, runs: Run[]): string | undefined {
  const { rows, width, outside, fault } = best;
  const endOf = (run: Run): number => Math.max(...run.rows.map(({ line, text }) => line + lineAt(text.trim()) - 1));
  const [top, bottom] = [rows[0].line, endOf(best)];
  const count = Number(outside.findLast(({ at }) => at < rows[0].at)?.text);
  const isCounted = count >= 2 && rows.length % count === 0 && rows.length / count >= 3;
  const boards = runs.filter((run) => isFull(run) && !run.fault && signsOf(run.rows).length > 1);
  // Where an empty row or column parts two tables, only the cutting that takes it for a gap shows that.
  const equals = boards.filter((run) => run.score > best.score - 1 && run.rows[1].line > top);
  const loose = outside.filter((row) => lightsIn(row) >= 3 && !row.isInSentence);
  const second =
    (isCounted ? rows[rows.length / count] : [best, ...equals].map(partedRow).find(Boolean)) ??
    boards.find((run) => run.rows[0].line > bottom || endOf(run) < top)?.rows[0] ??
    loose.find((row, at) => row.cells.length === loose[at + 2]?.cells.length && loose[at + 2].at === row.at + 2);
  if (second) return `Line ${second.line} starts another board. That makes two boards or more: paste one at a time.`;
  const stray = fault ? undefined : loose.find(({ cells }) => cells.length === width);
  return stray && `Line ${stray.line} holds a row apart from the others. Paste one board, with nothing among its rows.`;
}

/** The first row of a second board inside a run, below or beside the first. A square is one board, however spaced. */
function partedRow({ rows, width }: Run): Row | undefined {
  // Where a wider gap than the usual one parts three or more lights from three or more.
  const partingOf = (gaps: number[]): number | undefined => {
    const starts = range(gaps.length).filter((at) => at === 0 || gaps[at] > Math.min(...gaps.slice(1)));
    return starts.filter((start, at) => (starts[at + 1] ?? gaps.length) - start >= 3)[1];
  };
  if (rows.length > 1 && rows.every(({ spare }) => spare >= 3 && spare * 2 > width)) return rows[0];
  if (rows.length === width || rows.length * width > 2000) return undefined;
  const below = partingOf(
    rows.map((row, at) => (at > 0 ? row.line + row.at - rows[at - 1].line - rows[at - 1].at : 0)),
  );
  const beside = partingOf(range(width).map((at) => Math.min(...rows.map(({ gaps }) => gaps[at]?.length ?? 0))));
  return below ? rows[below] : beside ? rows[0] : undefined;
}
