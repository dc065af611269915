import { type ReactElement, useId, useState } from 'react';
import { Alert } from '@/components/alert';
import { Button } from '@/components/button';
import { useTranslator } from '@/components/language';
import { today } from '@/lib/platform/attempts';
import { joinSentences, joinWithCommas, type Message, msg, verbatim } from '@/lib/shared/messages';
import type { Parsed } from '@/lib/shared/parsed';
import { formatBoardQuery } from '@/lib/switches/board-link';
import { describeShape } from '@/lib/switches/describe';
import type { Drawing } from '@/lib/switches/drawing';
import { parsePaste, type PastedBoard } from '@/lib/switches/paste/paste';
import { HOLE } from '@/lib/switches/paste/signs';
import { reshape } from '@/lib/switches/reshape';
import type { Board, Shape } from '@/lib/switches/rules';
import type { Editing } from './use-drawing';

interface Paste {
  text: string;
  isSwapped: boolean;
  /** Undefined while the box is blank. */
  reading?: Parsed<PastedBoard>;
  /** The board that the editor showed once the text had been read, whether it was accepted or refused. */
  boardAfter?: Board;
}

export interface Pasting extends Paste {
  read: (text: string, isSwapped: boolean) => void;
  /**
   * Reads the text again under other rules, and returns whether that made a board. It does nothing once the board has
   * been drawn on, because that would overwrite the player's work.
   */
  readAgainAs: (shape: Shape) => boolean;
}

export function usePaste({ drawing, from, pastedOver, ticks, draw }: Editing, onBoard: () => void): Pasting {
  const [paste, setPaste] = useState<Paste>({ text: '', isSwapped: false });
  // The rules and holes come from the drawing before the paste, so that a half-typed text leaves no trace.
  const base = pastedOver ?? drawing;

  function show(pasted: PastedBoard, over: Drawing, amends: boolean): void {
    onBoard();
    draw(() => ({ drawing: pasted.drawing, from: 'paste', pastedOver: over, isNew: from !== 'paste' }), amends);
  }

  return {
    ...paste,
    read(text, isSwapped) {
      // Only spaces and line breaks count as blank. Tabs alone can be a board, since they are a spreadsheet's cells.
      const reading = /[^ \n]/.test(text) ? parsePaste(text, base, today(), isSwapped) : undefined;
      setPaste({ text, isSwapped, reading, boardAfter: reading?.ok ? reading.value.drawing.board : drawing.board });
      // Every key that is typed draws a new board. These replace each other, so that one Undo takes them all back.
      const isTyping = Math.abs(text.length - paste.text.length) === 1;
      if (reading?.ok)
        show(reading.value, base, isTyping && from === 'paste' && pastedOver !== undefined && ticks.length === 0);
    },
    readAgainAs(shape) {
      if (paste.boardAfter !== drawing.board || !paste.reading) return false;
      const over = reshape([drawing], shape);
      const reading = parsePaste(paste.text, over, today(), paste.isSwapped);
      if (!reading.ok || reading.value.hasRules || reading.value.drawing.board.states !== shape.states) return false;
      setPaste({ ...paste, reading, boardAfter: reading.value.drawing.board });
      show(reading.value, over, false);
      return true;
    },
  };
}

const MOST_LINES_NAMED = 4;

function describeLinesLeftOut(lines: readonly number[] = []): Message | undefined {
  const count = lines.length;
  if (count === 0) return undefined;
  if (count > MOST_LINES_NAMED) {
    return msg('{count, plural, one {{count} other line was} other {{count} other lines were}} left out.', { count });
  }
  // Translators: {lines} is one to four line numbers of a pasted text, such as "1, 5".
  return msg('{count, plural, one {Line {lines} was} other {Lines {lines} were}} left out.', {
    count,
    lines: joinWithCommas(lines.map((line) => verbatim(String(line)))),
  });
}

function describeReading(board: Board, { linesLeftOut }: PastedBoard): Message {
  const lit = board.lights.filter((light) => light === board.states - 1).length;
  return joinSentences([
    // Translators: How a pasted text was understood. {shape} is a label such as "5×5 · 3 holes", and # lights are on.
    msg('Read as {shape}, with {lit, plural, one {# on} other {# on}}.', { shape: describeShape(board), lit }),
    describeLinesLeftOut(linesLeftOut),
  ]);
}

/** The box to paste a board into, and a note that says how its text was read. */
export function PasteBox({ pasting, board }: { pasting: Pasting; board: Board }): ReactElement {
  const t = useTranslator();
  const id = useId();
  const { text, isSwapped, reading, read } = pasting;
  const pasted = reading?.ok ? reading.value : undefined;
  const isOnBoard = pasted && formatBoardQuery(pasted.drawing.board) === formatBoardQuery(board);

  return (
    <div className="card flex flex-col gap-2 p-3 print:hidden">
      <label htmlFor={id} className="font-medium">
        {t('Paste a board')}
      </label>
      <textarea
        id={id}
        className="field font-mono"
        dir="ltr"
        rows={3}
        wrap="off"
        spellCheck={false}
        autoCapitalize="none"
        autoCorrect="off"
        placeholder={'x . x\n. x .\nx . x'}
        aria-invalid={reading?.ok === false}
        onChange={(event) => read(event.target.value, false)}
      />
      {reading?.ok === false && <Alert>{t(reading.error)}</Alert>}
      <p role="status" className="text-sm wrap-anywhere text-muted">
        {!pasted &&
          // Translators: Flip is the name of another puzzle game. {sign} is the letter to type.
          t(
            'Paste any two signs, digits, arrows, spreadsheet cells, a link or a Flip game ID. Write {sign} for a hole.',
            { sign: HOLE },
          )}
        {pasted && !isOnBoard && t('The board is no longer what is in this box.')}
        {isOnBoard && `${t(describeReading(board, pasted))} `}
        {isOnBoard && pasted.guess && <b className="font-semibold text-ink">{t(pasted.guess)}</b>}
      </p>
      {reading && (
        <Button
          data-action={isOnBoard ? 'swap' : 'read-again'}
          onClick={() => read(text, isOnBoard ? !isSwapped : isSwapped)}
        >
          {isOnBoard ? t('Swap lit and dark') : t('Read it again')}
        </Button>
      )}
    </div>
  );
}
