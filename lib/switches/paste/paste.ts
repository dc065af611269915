import type { LocalDate } from '@/lib/shared/dates';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { formatCount, plural } from '@/lib/shared/words';
import { type Drawing, type Goal, parseDrawingLink } from '@/lib/switches/drawing';
import { type BoardRules, boardWith, PRESS_SHAPES, rulesOf } from '@/lib/switches/rules';
import { readFlipId } from './flip';
import { findRows } from './run';
import { decideSigns, describeSigns, HOLE } from './signs';
import { lineAt, normalise } from './text';

const LINK = /(?:^|[?\s])((?:[\w%.=;-]{1,200}&){0,9}(?:amp;)?(?:board|daily|level)(?:=|%3d)[^\s)\]]*)/gi;
const NAMED_ROWS = new RegExp(`^\\s*(?=(${PRESS_SHAPES.join('|')})-\\S+\\s*$)`, 'i');

/** What the editor is set to. */
export type Setting = BoardRules & { goal: Goal };

export interface Reading {
  drawing: Drawing;
  /** A link or a Flip game ID brings its own rules. Rows say nothing of them, and keep the editor's. */
  hasRules?: boolean;
  /** Which sign was taken for what, where that is a guess. */
  guess?: string;
}

/** `isSwapped` turns a guess the other way round. Only a link that names a goal changes it. */
export function parsePaste(pasted: string, setting: Setting, today: LocalDate, isSwapped = false): Parsed<Reading> {
  // A Flip game ID of 20×20 needs 40,000.
  const most = /\d:[\da-f]{60}/i.test(pasted) ? 50_000 : 20_000;
  if (pasted.length > most)
    return refuse(`That is ${plural(pasted.length, 'character')}. The most is ${formatCount(most)}.`);
  const { goal, states } = setting;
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
  const shape = { ...rulesOf(setting), rows: rows.value.length, columns: rows.value[0].cells.length, holes };
  const drawing = { board: boardWith(shape, (cell) => lights.get(signs[cell]) ?? 0), goal };
  return accept({ drawing, guess: isGuess ? describeSigns(lights, shape) : undefined });
}

function readLink(text: string, goal: Goal, today: LocalDate): Parsed<Drawing> | undefined {
  // Without a question mark, "board=" is as likely to be a program's variable, or "level=3" a title.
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
