// Checks that a pasted text holds only one board. Otherwise two boards could be read as a single large one, or one of
// them could be dropped without a warning. A run is a group of rows that could be a board, as run.ts explains.
import { range } from '@/lib/shared/lists';
import { type Message, msg } from '@/lib/shared/messages';
import { countFilledCells, type Row, type Run } from './rows';
import { isKnownSign, signsOf } from './signs';
import { lineAt } from './text';

/** Shorter sequences of signs occur by chance, so only this many lights, or this many rows, suggest another board. */
const MIN_SIDE = 3;
/** A run scores about a point for each light, so one that is within this of the best has found as many lights. */
const SCORE_TOLERANCE = 1;
/** A run with more cells than this is too large to be accepted anyway, so no time is spent on measuring its gaps. */
const MAX_CELLS_TO_MEASURE = 2000;

/** A board has two or three signs, or more if each has a known meaning. */
const couldBeLights = (signs: string[]): boolean => signs.length > 1 && (signs.length <= 3 || signs.every(isKnownSign));

/** The message for a second board, or for a row that lies apart from the best run. `runs` are sorted, best first. */
export function describeSecondBoard(best: Run, runs: Run[]): Message | undefined {
  const boards = runs.filter((run) => run.isFullSize && !run.problem && couldBeLights(signsOf(run.rows)));
  const unusedRows = best.otherRows.filter((row) => countFilledCells(row) >= MIN_SIDE && !row.isInSentence);

  const start =
    findByBoardCount(best) ??
    findByGap(best, boards) ??
    findAboveOrBelow(best, boards) ??
    findAmongUnusedRows(unusedRows);
  if (start)
    return msg('Line {line} starts another board. That makes two boards or more: paste one at a time.', {
      line: start.line,
    });

  // The run's own problem, such as a mistyped row, may be the reason that a row was left out, so it is reported first.
  if (best.problem) return undefined;
  const row = unusedRows.find(({ cells }) => cells.length === best.width);
  return (
    row &&
    msg('Line {line} holds a row apart from the others. Paste one board, with nothing among its rows.', {
      line: row.line,
    })
  );
}

/** Input for a program often gives the number of boards, and then all their rows with no gap between the boards. */
function findByBoardCount({ rows, otherRows }: Run): Row | undefined {
  const rowAbove = otherRows.findLast(({ index }) => index < rows[0].index);
  const boardCount = Number(rowAbove?.text);
  const height = rows.length / boardCount;
  return boardCount >= 2 && rows.length % boardCount === 0 && height >= MIN_SIDE ? rows[height] : undefined;
}

/**
 * The best run may have read an empty row or column between two tables as dark lights, which hides the gap. So the gap
 * is also looked for in the other runs that found as many lights.
 */
function findByGap(best: Run, boards: Run[]): Row | undefined {
  const firstLine = best.rows[0].line;
  const equallyGood = boards.filter((run) => run.score > best.score - SCORE_TOLERANCE && run.rows[1].line > firstLine);
  return [best, ...equallyGood].map(findInsideRun).find(Boolean);
}

/** The first row of a second board inside a run, either below or beside the first board. */
function findInsideRun({ rows, width }: Run): Row | undefined {
  // A row keeps only its longest sequence of signs, so a board beside this one shows as a second sequence in every row.
  const hasSecondSequence = ({ secondLongestLength }: Row): boolean =>
    secondLongestLength >= MIN_SIDE && secondLongestLength > width / 2;
  if (rows.length > 1 && rows.every(hasSecondSequence)) return rows[0];

  // Most boards are square, so a square is taken for one board however it is spaced.
  if (rows.length === width || rows.length * width > MAX_CELLS_TO_MEASURE) return undefined;

  const secondBoardRow = startOfSecondGroup(gapsBeforeRows(rows));
  if (secondBoardRow !== undefined) return rows[secondBoardRow];
  const secondBoardColumn = startOfSecondGroup(gapsBeforeColumns(rows, width));
  return secondBoardColumn === undefined ? undefined : rows[0];
}

/** Boards may be set apart by line breaks or by further separators on one line, so a gap counts both. */
function gapsBeforeRows(rows: Row[]): number[] {
  const positions = rows.map(({ line, index }) => line + index);
  return positions.map((position, y) => (y === 0 ? 0 : position - positions[y - 1]));
}

/** A gap between two boards runs through every row, so each column is given the narrowest gap that any row has. */
function gapsBeforeColumns(rows: Row[], width: number): number[] {
  return range(width).map((x) => Math.min(...rows.map(({ gaps }) => gaps[x]?.length ?? 0)));
}

/**
 * Groups rows or columns, starting a new group at each gap that is wider than the narrowest. Returns the index at which
 * the second group that is large enough for a board starts. For gaps of 0, 1, 1, 2, 1, 1, that is 3.
 */
function startOfSecondGroup(gaps: number[]): number | undefined {
  const narrowest = Math.min(...gaps.slice(1));
  const starts = range(gaps.length).filter((index) => index === 0 || gaps[index] > narrowest);
  const startsOfLargeGroups = starts.filter((start, group) => {
    const end = starts[group + 1] ?? gaps.length;
    return end - start >= MIN_SIDE;
  });
  return startsOfLargeGroups.at(1);
}

function findAboveOrBelow(best: Run, boards: Run[]): Row | undefined {
  const [firstLine, lastLine] = [best.rows[0].line, lastLineOf(best)];
  return boards.find((run) => run.rows[0].line > lastLine || lastLineOf(run) < firstLine)?.rows[0];
}

/** A row in brackets can span several lines, so the line breaks inside each row are counted too. */
function lastLineOf({ rows }: Run): number {
  return Math.max(...rows.map(({ line, text }) => line + lineAt(text.trim()) - 1));
}

/** Enough consecutive rows, of which the first and last are equally long, are a board even if no run found them. */
function findAmongUnusedRows(unusedRows: Row[]): Row | undefined {
  const offset = MIN_SIDE - 1;
  return unusedRows.find((first, position) => {
    const last = unusedRows.at(position + offset);
    return last?.index === first.index + offset && last.cells.length === first.cells.length;
  });
}
