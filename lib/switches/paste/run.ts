// Finds the board in a pasted text. Nothing says how the board is written, so the reader tries many ways of reading the
// text and keeps the one that explains the most lights. Take this text as an example:
//
//     Level two
//     1. x.x
//     2. ..x
//     3. xx.
//
// A *cell* is the text of one light, and a *sign* is a value that cells can have: here “x” and “.”. A *row* is a line,
// or the part of a line between two separators, with the cells that were found in it. A *block* is a group of rows with
// cells that no other text interrupts. A *run* is the part of a block that could be a board: here the last three lines.
//
// The stages are these, in order:
//
// 1. The text is split into rows and cells, once for each choice of separators and signs (rows.ts).
// 2. In each split, the largest blocks are trimmed to runs, which drops titles, borders and frames (this file). Rows
//    that fit the editor's honeycomb or holes are a run too (drawn-shape.ts). A row that spoils a run, such as one
//    that is a light short, is noted as that run's problem (bad-rows.ts).
// 3. Each run is scored, and the best is chosen (this file). It is chosen even if it has a problem, so that a mistyped
//    board is refused and is not read as a smaller one.
// 4. The text is refused if it holds a second board (second-board.ts), or if the best run has a problem or is too
//    large. Otherwise the rows of that run are returned.
//
// Beforehand, readings.ts normalises the text and removes numbering and remarks, so that “1. x.x” becomes “x.x”.
// Afterwards, signs.ts decides which sign is lit.
import { chunk, sum } from '@/lib/shared/lists';
import { type Message, msg } from '@/lib/shared/messages';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { isSquareBoardSize } from '@/lib/switches/board-link';
import { type Board, DRAWN_SIDES, sizeProblem } from '@/lib/switches/rules';
import { describeAmbiguity, describeBadRow, findBadRow } from './bad-rows';
import { findRowsThatFit } from './drawn-shape';
import { countFilledCells, hasText, type Row, type Run, type Signs, type Split, splitInEveryWay } from './rows';
import { describeSecondBoard } from './second-board';
import { byFrequency, isKnownSign, looksLit, signsOf } from './signs';

/** A long text has many blocks and is split in many ways, so only this many of the largest are tried, to save time. */
const MAX_BLOCKS_TRIED = 3;
/** Ordinary text holds smaller runs by chance, so a run with a side shorter than this must pass stricter checks. */
const MIN_FULL_SIDE = 3;
/** Once this many rows have no text beside them, they can be a board alone, so a row with text may be their title. */
const MIN_ROWS_WITHOUT_TEXT = 3;
/** A title can hold this many signs by chance, as “Score: 100” does. */
const SIGNS_IN_A_TITLE = 3;

/**
 * This many cells, empty or not, add one point to a score. The bonus is small so that it only breaks ties: of two runs
 * with the same lights, the one that keeps a table's empty cells wins.
 */
const CELLS_PER_BONUS_POINT = 1000;
/** Almost any signs can be read as a single row or column, so such a run keeps only this share of its score. */
const SINGLE_ROW_OR_COLUMN_FACTOR = 0.1;
/** A run with a bad row loses a little, so that a clean run of the same lights wins but a much smaller one does not. */
const BAD_ROW_FACTOR = 0.99;
/**
 * A single row can be reshaped into a square, but that is a guess. This penalty breaks the tie in favour of a run whose
 * rows were marked in the text, and is less than the bonus for one cell so that it decides nothing else.
 */
const SINGLE_ROW_PENALTY = 1e-4;
/** A run that fits the drawn board wins a tie, but loses to one that has a light more. */
const DRAWN_SHAPE_BONUS = 0.5;

/** These signs can be lights, but are also used for bullets, bold type, walls and a spreadsheet's empty margin. */
const FRAME_SIGNS = ['*', '_', '#', ''];
/** One character, such as an emoji, can have a string length of two, so only a longer sign is certainly a word. */
const MAX_CHARACTER_LENGTH = 2;

const NO_BOARD = msg('No board was found, from line 1 on. Paste rows such as {example}, a link or a Flip game ID.', {
  example: '10101',
});

/** `best` holds the rows of the best run even if they are refused, and is empty if there is no run. */
export type Found = Parsed<Row[]> & { best: Row[] };

/** `drawn` is the board in the editor. */
export function findRows(text: string, drawn: Board): Found {
  const runs = splitInEveryWay(text).flatMap((split) => findRuns(split, drawn));
  const best = runs.sort((a, b) => b.score - a.score).at(0);
  if (!best) return { ...refuse(NO_BOARD), best: [] };

  const problem = describeSecondBoard(best, runs) ?? best.problem ?? describeWrongSize(best);
  return { ...(problem ? refuse(problem) : accept(best.rows)), best: best.rows };
}

function describeWrongSize({ rows, width }: Run): Message | undefined {
  const problem = sizeProblem({ rows: rows.length, columns: width }, DRAWN_SIDES);
  // Translators: {problem} is a label such as "21 rows of 3, but a board has…". Put it after a colon.
  return problem && msg('Line {line} starts {problem}.', { line: rows[0].line, problem });
}

function findRuns(split: Split, drawn: Board): Run[] {
  const { rows, signs, isInline } = split;
  const contentRows = rows.filter(({ isBorder }) => !isBorder);
  const runs = [
    ...largestBlocks(rows).flatMap((block) => findRunInBlock(block, contentRows, signs, drawn.states) ?? []),
    ...findRowsThatFit(split, drawn)
      .slice(0, MAX_BLOCKS_TRIED)
      .map((fitted) => runOfDrawnShape(fitted, contentRows, signs)),
  ];
  if (!isInline) return runs;
  // A separator such as a comma may stand between cells and not between rows. So it is believed to end rows only if it
  // puts the first two on one line, and leaves more than one cell in a row.
  return runs.filter((run) => run.width > 1 && run.rows[0].line === run.rows[1]?.line);
}

/** A blank line or a border does not end a block, because many boards have one between every two rows. */
function largestBlocks(rows: Row[]): Row[][] {
  const blocks: Row[][] = [[]];
  for (const row of rows) {
    if (row.cells.length > 0) blocks.at(-1)?.push(row);
    else if (!row.isBorder) blocks.push([]);
  }
  const sizeOf = (block: Row[]): number => sum(block.map(countFilledCells));
  return blocks.sort((a, b) => sizeOf(b) - sizeOf(a)).slice(0, MAX_BLOCKS_TRIED);
}

/** `contentRows` are all the rows of the text, apart from blank lines and borders. */
function findRunInBlock(block: Row[], contentRows: Row[], signs: Signs, states: number): Run | undefined {
  const rowLength = commonestRowLength(block);
  const blockRows = withoutBorders(block, rowLength);
  markPossibleTitles(blockRows, rowLength);
  const trimmed = trimToBoard(blockRows, rowLength);
  if (trimmed.length === 0) return undefined;

  const { above, below } = rowsAround(trimmed, contentRows);
  const [rowAbove, rowBelow] = [above.at(-1), below.at(0)];
  const writtenRows = withoutSpacerRow(trimmed, rowAbove, rowLength);
  const badRow = findBadRow({ rows: writtenRows, rowAbove, rowBelow }, rowLength, signs);

  const rows = badRow ? writtenRows : withoutFrame(reshapeToSquare(writtenRows), states);
  if (isLikelyCoincidence(rows, writtenRows, contentRows)) return undefined;
  return {
    rows,
    width: rows[0].cells.length,
    isFullSize: isFullSize(rows),
    otherRows: [...above, ...below],
    problem: badRow ? describeBadRow(badRow, rowLength, signs) : describeAmbiguity(rows, rowAbove),
    score: scoreRun(rows, writtenRows, rowLength, badRow !== undefined),
  };
}

function runOfDrawnShape(rows: Row[], contentRows: Row[], signs: Signs): Run {
  const { above, below } = rowsAround(rows, contentRows);
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const badRow = findBadRow({ rows: [], rowAbove: above.at(-1), rowBelow: below.at(0) }, width, signs);
  return {
    rows,
    width,
    isFullSize: isFullSize(rows),
    otherRows: [...above, ...below],
    problem: badRow && msg('Line {line} looks like one row more than the drawn board has.', { line: badRow.line }),
    score: sum(rows.map(pointsFor)) + DRAWN_SHAPE_BONUS,
  };
}

function rowsAround(rows: Row[], contentRows: Row[]): { above: Row[]; below: Row[] } {
  return {
    above: contentRows.filter(({ index }) => index < rows[0].index),
    below: contentRows.filter(({ index }) => index > rows[rows.length - 1].index),
  };
}

/** Each cell has one vote, so that a few short titles cannot outvote the longer rows of a board. */
function commonestRowLength(block: Row[]): number {
  const contentRows = block.filter(({ isBorder }) => !isBorder);
  const rows = contentRows.length > 0 ? contentRows : block;
  const votes = rows.flatMap(({ cells }) => cells.map(() => cells.length));
  return byFrequency(votes)[0];
}

/**
 * A line such as “---” or “,,” looks like a border, but may be a row of dark lights. So it is kept if it has the right
 * length, and repeats one sign that is empty, is used by the other rows, or could be the second sign that they lack.
 */
function withoutBorders(block: Row[], rowLength: number): Row[] {
  const usedSigns = signsOf(block.filter(({ isBorder }) => !isBorder));
  const canBeLight = (sign: string): boolean => sign === '' || usedSigns.includes(sign) || usedSigns.length < 2;
  const isDarkRow = ({ cells }: Row): boolean =>
    cells.length === rowLength && cells.every((cell) => cell === cells[0]) && canBeLight(cells[0]);
  return block.filter((row) => !row.isBorder || isDarkRow(row));
}

/**
 * A line such as “Score: 100” may be a title, or a row with a label. It is marked as a sentence if its signs are few
 * enough to be there by chance, or if the rows without text already make a square. The rows are changed in place,
 * because the checks for bad rows and for a second board read the mark too.
 */
function markPossibleTitles(rows: Row[], rowLength: number): void {
  const countWithoutText = rows.filter((row) => !hasText(row)).length;
  if (countWithoutText < MIN_ROWS_WITHOUT_TEXT) return;
  for (const row of rows) {
    // Cells that follow an opening bracket, as in “start = [1 0 1”, are code, so they are not part of a title.
    const followsBracket = /[[({]/.test(row.gaps[0]);
    if (!hasText(row) || followsBracket) continue;
    if (row.cells.length === SIGNS_IN_A_TITLE || countWithoutText === rowLength) row.isInSentence = true;
  }
}

/** Keeps everything from the first row of the board to the last, so that a bad row between them can be reported. */
function trimToBoard(rows: Row[], rowLength: number): Row[] {
  const hasRightLength = ({ cells }: Row): boolean => cells.length === rowLength;
  // Signs in a sentence are usually a title. But the whole board may be in one, as in “my board is 101 001 110”, so
  // they count if all the rows share a line, or if there are no others.
  const isOnOneLine = rows[0]?.line === rows.at(-1)?.line;
  const allowsSentences = isOnOneLine || rows.filter(hasRightLength).every((row) => row.isInSentence);
  const isBoardRow = (row: Row): boolean => hasRightLength(row) && (allowsSentences || !row.isInSentence);
  return rows.slice(rows.findIndex(isBoardRow), rows.findLastIndex(isBoardRow) + 1);
}

/**
 * An empty row of a spreadsheet is normally a row of dark lights. But under a title such as “Boards,,”, it is more
 * likely to be spacing if the board is square without it, so it is dropped.
 */
function withoutSpacerRow(rows: Row[], rowAbove: Row | undefined, rowLength: number): Row[] {
  const isUnderSpreadsheetTitle = rowAbove?.words.length === rowLength && rowAbove.cells.includes('');
  const startsEmpty = countFilledCells(rows[0]) === 0;
  const isRestSquare = rows.length === rowLength + 1;
  return isUnderSpreadsheetTitle && startsEmpty && isRestSquare ? rows.slice(1) : rows;
}

/** Turns one evenly spaced row of a square number of lights, such as “101010101”, into a square board. */
function reshapeToSquare(rows: Row[]): Row[] {
  if (rows.length > 1) return rows;
  const [row] = rows;
  // A long list may be padded or wrapped anywhere, so the amount of white space in a gap is ignored.
  const separators = row.gaps.slice(1).map((gap) => gap && (gap.trim() || ' '));
  const isEvenlySpaced = new Set(separators).size === 1;
  if (!isEvenlySpaced || !isSquareBoardSize(row.cells.length)) return rows;
  return chunk(row.cells, Math.sqrt(row.cells.length)).map((cells) => ({ ...row, cells, gaps: [] }));
}

/** Removes a sign that only lines the edges, such as a wall of “#”, bullets, bold type or a spreadsheet's margin. */
function withoutFrame(rows: Row[], states: number): Row[] {
  for (const sign of signsOf(rows)) {
    // With more than two states, any single character could be the third sign, so only a word is unlikely to be a light.
    const isUnlikelyLight = !isKnownSign(sign) && (states === 2 || sign.length > MAX_CHARACTER_LENGTH);
    if (!isUnlikelyLight && !FRAME_SIGNS.includes(sign)) continue;
    const inside = rowsInsideFrame(rows, sign);
    if (!inside) continue;

    const insideSigns = signsOf(inside);
    if (insideSigns.length > 1) return inside;
    // With only one sign inside, the edge may be the board's other sign, as when “#” surrounds “.”. So it is taken for
    // a frame only if both signs would mean the same, as when “#” surrounds “x”.
    const [insideSign] = insideSigns;
    const meansTheSame = isKnownSign(insideSign) && looksLit(insideSign) === looksLit(sign);
    if (!isUnlikelyLight && meansTheSame) return inside;
  }
  return rows;
}

/** The rectangle that the other signs fill. Undefined if `frameSign` is among them, or if they make no rectangle. */
function rowsInsideFrame(rows: Row[], frameSign: string): Row[] | undefined {
  const positions = rows.flatMap(({ cells }, y) => cells.flatMap((cell, x) => (cell === frameSign ? [] : { x, y })));
  if (positions.length === 0) return undefined;
  const [first, last] = [positions[0], positions[positions.length - 1]];
  const crop = (items: string[]): string[] => items.slice(first.x, last.x + 1);
  const inside = rows
    .slice(first.y, last.y + 1)
    .map((row) => ({ ...row, cells: crop(row.cells), gaps: crop(row.gaps) }));
  const insideCells = inside.flatMap(({ cells }) => cells);
  return insideCells.length === positions.length && !insideCells.includes(frameSign) ? inside : undefined;
}

const isFullSize = (rows: Row[]): boolean => rows.length >= MIN_FULL_SIDE && rows[0].cells.length >= MIN_FULL_SIDE;

const isSingleRowOrColumn = (rows: Row[]): boolean => rows.length === 1 || rows[0].cells.length === 1;

/**
 * Almost any text holds a small run, or a run of one sign, by chance. So such a run counts only if no other words stand
 * beside it and its signs look like a board's. `writtenRows` are the run's rows before reshaping or removing a frame.
 */
function isLikelyCoincidence(rows: Row[], writtenRows: Row[], contentRows: Row[]): boolean {
  const signs = signsOf(rows);
  const hasSeveralSigns = signs.length > 1;
  if (hasSeveralSigns && isFullSize(rows)) return false;

  const areSignsStandard = signs.every(isKnownSign);
  const hasOnlySigns = (row: Row): boolean => !row.isInSentence && row.otherWords.length === 0;
  const isConvincing = isSingleRowOrColumn(rows)
    ? contentRows.every(hasOnlySigns) && hasSeveralSigns && areSignsStandard
    : writtenRows.every(hasOnlySigns) && (hasSeveralSigns || areSignsStandard);
  return !isConvincing;
}

const pointsFor = (row: Row): number => countFilledCells(row) + row.cells.length / CELLS_PER_BONUS_POINT;

/** The points come from the rows as written, so that a run is not marked down for having had its frame removed. */
function scoreRun(rows: Row[], writtenRows: Row[], rowLength: number, hasBadRow: boolean): number {
  let score = sum(writtenRows.filter(({ cells }) => cells.length === rowLength).map(pointsFor));
  if (isSingleRowOrColumn(rows)) score *= SINGLE_ROW_OR_COLUMN_FACTOR;
  if (hasBadRow) score *= BAD_ROW_FACTOR;
  if (writtenRows.length === 1) score -= SINGLE_ROW_PENALTY;
  return score;
}
