import type { LocalDate } from '@/lib/shared/dates';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { formatCount } from '@/lib/shared/words';
import { type Drawing, parseDrawingLink } from '@/lib/switches/drawing';
import { readArray } from './array';
import { readFlipId } from './flip';
import { readGrid } from './grid';
import { lineAt, normalise } from './lines';
import { type Rules, rowsToBoard } from './symbols';

const MAX_LENGTH = 20_000;
const LINK = /(?:^|[?\s])((?:[\w%.=;-]{1,200}&){0,9}(?:amp;)?(?:board|daily|level)(?:=|%3d)[^\s)\]]*)/gi;

/** A grid says nothing of the rules or the goal, so it keeps the editor's; a link or a Flip ID brings its own. */
export function parsePaste(pasted: string, current: Drawing, today: LocalDate): Parsed<Drawing> {
  if (pasted.length > MAX_LENGTH) {
    return refuse(
      `That is ${formatCount(pasted.length)} characters. The most that can be pasted is ${formatCount(MAX_LENGTH)}.`,
    );
  }
  const text = normalise(pasted);
  const link = readLink(text, today);
  if (link) return link;
  const flip = readFlipId(text);
  if (flip) return flip.ok ? accept({ board: flip.value, goal: 'on' }) : flip;

  const rows = readArray(text) ?? readGrid(text);
  if (!rows.ok) return rows;
  const rules: Rules = { wrap: current.board.wrap, states: current.board.states };
  const board = rowsToBoard(rows.value, rules);
  return board.ok ? accept({ ...current, board: board.value }) : board;
}

function readLink(text: string, today: LocalDate): Parsed<Drawing> | undefined {
  // Without a question mark, "board=" is as likely to be a program's variable, or "level=3" a title.
  const links = [...text.matchAll(LINK)].filter(
    ([whole]) => whole.startsWith('?') || (whole.trim() === text.trim() && !/[[({]/.test(whole)),
  );
  if (links.length === 0) return undefined;
  const lineOf = (link: RegExpExecArray): number => lineAt(text, link.index + 1);
  const other = links.find((link) => link[1] !== links[0][1]);
  if (other) return refuse(`Line ${lineOf(other)} holds a second link. Paste one at a time.`);
  const drawing = parseDrawingLink(links[0][1], today);
  return drawing?.ok === false ? refuse(`Line ${lineOf(links[0])}: ${drawing.error}`) : drawing;
}
