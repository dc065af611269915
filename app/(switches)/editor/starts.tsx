import { type ReactElement, type ReactNode, useId } from 'react';
import { Thumbnail } from '@/app/(switches)/_board/pictures';
import { useStore } from '@/components/hooks';
import { Sentence, useTranslator } from '@/components/language';
import { today } from '@/lib/platform/attempts';
import { describeShape } from '@/lib/switches/describe';
import { type Drawing, formatDrawingLink, parseDrawingLink } from '@/lib/switches/drawing';
import type { Board } from '@/lib/switches/rules';
import { type Start, STARTS } from '@/lib/switches/starts';
import { storedDrawings } from './stored-drawings';

type TileProps = { picture: Board; name: ReactNode; note: string; onClick: () => void };

/** The note is outside the button, so that the button's name is only the puzzle's. The button still covers it. */
function Tile({ picture, name, note, onClick }: TileProps): ReactElement {
  const id = useId();
  return (
    <li className="editor-start">
      <button type="button" aria-describedby={id} onClick={onClick}>
        <Thumbnail board={picture} className="size-11 shrink-0 roomy:size-14" />
        {name}
      </button>
      <p id={id}>{note}</p>
    </li>
  );
}

/** `isFirst` says that these come straight under a blank board, and so must say what to do with that. */
export function Starts({ isFirst, onStart }: { isFirst: boolean; onStart: (start: Start) => void }): ReactElement {
  const t = useTranslator();
  return (
    // Translators: Names the list of well-known puzzles that a drawing can start from.
    <section aria-label={t('Start from')} className="print:hidden">
      <h2 className="editor-heading">
        {isFirst ? t('Press lights to copy your puzzle, or pick it.') : t('Start another puzzle')}
      </h2>
      <ul className="editor-starts">
        {STARTS.map((start, index) => (
          <Tile
            key={index}
            picture={start.picture}
            name={t(start.name)}
            // Translators: Says where a puzzle is known from, in the place of one game's name.
            note={start.knownFrom ?? t('Many games')}
            onClick={() => onStart(start)}
          />
        ))}
      </ul>
    </section>
  );
}

type EarlierProps = { present: Drawing; onOpen: (drawing: Drawing) => void };

/** The stored drawings, apart from the present one. */
export function EarlierDrawings({ present, onOpen }: EarlierProps): ReactElement | undefined {
  const t = useTranslator();
  const presentLink = formatDrawingLink(present);
  const tiles = useStore(storedDrawings).flatMap(({ link, ticks }) => {
    const drawing = link === presentLink ? undefined : parseDrawingLink(link, today());
    if (!drawing?.ok) return [];
    const { board } = drawing.value;
    const name = (
      <span>
        {/* Translators: Only a screen reader says the hidden part. {shape} is a label such as "5×5 · 3 holes". */}
        <Sentence
          text="<hidden>Your drawing, </hidden>{shape}"
          values={{ shape: describeShape(board), hidden: (part) => <span className="sr-only">{part}</span> }}
        />
      </span>
    );
    const count = ticks.length;
    // Translators: How many presses of a solution the player has marked as done.
    const note = count > 0 ? t('{count, plural, one {{count} ticked off} other {{count} ticked off}}', { count }) : '';
    return <Tile key={link} picture={board} name={name} note={note} onClick={() => onOpen(drawing.value)} />;
  });
  if (tiles.length === 0) return undefined;
  return (
    <section className="print:hidden">
      <h2 className="editor-heading">{t('Your other drawings')}</h2>
      <ul className="editor-starts">{tiles}</ul>
    </section>
  );
}
