import type { LocalDate } from '@/lib/shared/dates';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { formatCount, plural } from '@/lib/shared/words';
import { type Drawing, type Goal, parseDrawingLink } from '@/lib/switches/drawing';
import { type BoardRules, boardWith, PRESS_SHAPES, rulesOf } from '@/lib/switches/rules';
import { readFlipId } from './flip';
import { findRows } from './run';
import { decideSigns, describeSigns, HOLE } from './signs';
import { lineAt, normalise } from './text';

/** Matches a link's query that has a `board`, `daily` or `level`, even if its `&` or `=` has been escaped. */
const LINK = /(?:^|[?\s])((?:[\w%.=;-]{1,200}&){0,9}(?:amp;)?(?:board|daily|level)(?:=|%3d)[^\s)\]]*)/gi;
/** Matches the start of a text such as `king-010-111-010`, which is the `board` of a link on its own. */
const NAMED_ROWS = new RegExp(`^\\s*(?=(${PRESS_SHAPES.join('|')})-\\S+\\s*$)`, 'i');

/** The rules and the goal that are chosen in the editor. */
export type EditorSettings = BoardRules & { goal: Goal };

export interface PastedBoard {
  drawing: Drawing;
  /** True for a link or a Flip game ID, which brings its own rules. Plain rows have none, so they keep the editor's. */
  hasRules?: boolean;
  /**
   * If the meaning of the signs had to be guessed, this tells the player which was taken for lit and which for dark.
   */
  guess?: string;
}

/**
 * Reads a pasted text as a link, a Flip game ID or rows of signs. If the meaning of the signs is a guess, `isSwapped`
 * exchanges lit and dark. The editor's goal is kept, unless the text is a link that names one.
 */
export function parsePaste(
  pasted: string,
  settings: EditorSettings,
  today: LocalDate,
  isSwapped = false,
): Parsed<PastedBoard> {
  // A Flip game ID for a 20×20 board is 40,000 characters long, so a text that seems to hold one gets a higher limit.
  const maxLength = /\d:[\da-f]{60}/i.test(pasted) ? 50_000 : 20_000;
  if (pasted.length > maxLength)
    return refuse(`That is ${plural(pasted.length, 'character')}. The most is ${formatCount(maxLength)}.`);
  const { goal, states } = settings;
  const text = normalise(pasted);
  const link = readLink(text.replace(NAMED_ROWS, '?board='), goal, today);
  if (link) return link.ok ? accept({ drawing: link.value, hasRules: true }) : link;
  const flip = readFlipId(text);
  if (flip) return flip.ok ? accept({ drawing: { board: flip.value, goal }, hasRules: true }) : flip;

  const rows = findRows(text, states);
  if (!rows.ok) return rows;
  const meaning = decideSigns(rows.value, states);
  if (!meaning.ok) return meaning;
  const { lights, isGuess } = meaning.value;
  if (isGuess && isSwapped) lights.forEach((light, sign) => lights.set(sign, states - 1 - light));
  const signs = rows.value.flatMap(({ cells }) => cells);
  const holes = signs.flatMap((sign, cell) => (sign === HOLE ? cell : []));
  const shape = { ...rulesOf(settings), rows: rows.value.length, columns: rows.value[0].cells.length, holes };
  const drawing = { board: boardWith(shape, (cell) => lights.get(signs[cell]) ?? 0), goal };
  return accept({ drawing, guess: isGuess ? describeSigns(lights, shape) : undefined });
}

function readLink(text: string, goal: Goal, today: LocalDate): Parsed<Drawing> | undefined {
  // Without a question mark, "board=" could be a program's variable, and "level=3" a title. So such a match counts as a
  // link only if it is the whole text and has no opening bracket.
  const links = [...text.matchAll(LINK)].filter(
    ([whole]) => whole.startsWith('?') || (whole.trim() === text.trim() && !/[[({]/.test(whole)),
  );
  if (links.length === 0) return undefined;
  const lineOf = (link: RegExpExecArray): number => lineAt(text, link.index + 1);
  const other = links.find((link) => link[1] !== links[0][1]);
  if (other) return refuse(`Line ${lineOf(other)} holds a second link. Paste one at a time.`);
  const drawing = parseDrawingLink(links[0][1], today, goal);
  return drawing?.ok === false ? refuse(`Line ${lineOf(links[0])}: ${drawing.error}`) : drawing;
}
