import { isLocalDate, type LocalDate } from '@/lib/shared/dates';
import type { Link } from '@/lib/shared/definition';
import { joinSentences, msg } from '@/lib/shared/messages';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { parseQuery, parseWhole } from '@/lib/shared/query';
import { quote } from '@/lib/shared/words';
import { agreesWithRules, LINK_NAMES, type LinkQuery, parseBeat, parseBoardQuery } from './board-link';
import { LEVELS } from './levels';
import { whyUnplayable } from './playable';
import { dailyPuzzle, formatPuzzleQuery, levelPuzzle, type Puzzle } from './puzzle';
import { type Board, isLit } from './rules';
import { isSolvable, requirePar } from './solver';

/**
 * A link whose board is impossible or unplayable is refused, but has `forEditor`, so that the page can offer to open
 * that board in the editor.
 */
export type SwitchesLink = Link<Puzzle> & { forEditor?: { board: Board; isSolvable: boolean } };

export function formatLink(puzzle: Puzzle, beat?: number): string {
  return formatPuzzleQuery(puzzle) + (beat === undefined ? '' : `&beat=${beat}`);
}

/** Nobody can have won in fewer presses than par, so a score to beat that is lower is ignored. */
export const achievableBeat = (beat: number | undefined, par: number): number | undefined =>
  beat !== undefined && beat >= par ? beat : undefined;

export function parseLink(search: string, today: LocalDate): SwitchesLink {
  const query = parseQuery(search, LINK_NAMES);
  if (!query.ok) return { kind: 'refused', error: query.error };
  if (Object.keys(query.value).length === 0) return { kind: 'none' };
  const parsed = parsePuzzle(query.value, today);
  if (!parsed.ok) return { kind: 'refused', error: parsed.error };

  const puzzle = parsed.value;
  if (isLit(puzzle.start)) {
    return { kind: 'refused', error: msg('The board in this link is already finished: every light is on.') };
  }
  const forEditor = { board: puzzle.start, isSolvable: isSolvable(puzzle.start) };
  const problem = whyUnplayable(puzzle.start);
  if (!forEditor.isSolvable) {
    const error = msg('The board in this link is unsolvable: no presses can turn all of its lights on.');
    // Translators: The problem is a label, such as "10 rows of 10, but a game has 3 to 9…". Put it after a colon.
    const also = problem && msg('A board like it also has {problem}.', { problem });
    return { kind: 'refused', error: joinSentences([error, also]), forEditor };
  }
  if (problem) {
    // Translators: The problem is a label, such as "10 rows of 10, but a game has 3 to 9…". Put it after a colon.
    return { kind: 'refused', error: msg('The board in this link has {problem}.', { problem }), forEditor };
  }
  if (query.value.beat === undefined) return { kind: 'puzzle', puzzle };
  const beat = parseBeat(query.value.beat);
  if (beat.ok) return { kind: 'puzzle', puzzle, beat: achievableBeat(beat.value, requirePar(puzzle.start)) };
  // Translators: The word in quotation marks is part of the link itself, and stays in English.
  const remark = msg('The link’s “beat”, {text}, is no count of presses.', { text: quote(query.value.beat) });
  return { kind: 'puzzle', puzzle, remark };
}

/** Checks only how the puzzle is written. Its board may still be finished, impossible or unplayable. */
export function parsePuzzle(query: LinkQuery, today: LocalDate): Parsed<Puzzle> {
  const named = (['board', 'daily', 'level'] as const).filter((name) => name in query);
  if (named.length === 0) return refuse('This link has no board, daily or level. It may have been cut short.');
  const [first, second, third] = named.map(quote);
  if (third)
    return refuse('This link names more than one puzzle: {first} and {second} and {third}.', { first, second, third });
  if (second) return refuse('This link names more than one puzzle: {first} and {second}.', { first, second });
  if (query.board !== undefined) {
    const board = parseBoardQuery(query);
    return board.ok ? accept({ start: board.value }) : board;
  }

  const puzzle = query.daily === undefined ? parseLevel(query.level ?? '') : parseDaily(query.daily, today);
  if (!puzzle.ok) return puzzle;
  if (agreesWithRules(query, puzzle.value.start)) return puzzle;
  if (query.daily === undefined) {
    // Translators: The words in quotation marks are parts of the link itself, and stay in English.
    return refuse('A level has its own rules, which this link’s “wrap”, “states” or “wires” contradicts.');
  }
  // Translators: The words in quotation marks are parts of the link itself, and stay in English.
  return refuse('A daily has its own rules, which this link’s “wrap”, “states” or “wires” contradicts.');
}

function parseLevel(text: string): Parsed<Puzzle> {
  const level = parseWhole('level', text, 1, LEVELS.length);
  return level.ok ? accept(levelPuzzle(level.value)) : level;
}

function parseDaily(text: string, today: LocalDate): Parsed<Puzzle> {
  const kind = text.startsWith('twist') ? 'twist' : 'classic';
  const day = text.replace(/^twist[-/._ ]?/, '');
  if (day === 'today' || text === 'twist') return accept(dailyPuzzle(kind, today));
  const parts = /^(\d{4})[-/. ](\d\d?)[-/. ](\d\d?)$/.exec(day) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(day);
  const date = parts
    ?.slice(1)
    .map((part) => part.padStart(2, '0'))
    .join('-');
  if (date && isLocalDate(date)) return accept(dailyPuzzle(kind, date));
  return refuse('The daily in this link, {text}, is not a real date written as year-month-day.', { text: quote(text) });
}
