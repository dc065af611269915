// Draws the interactive Switches board for games, lessons and the editor. It uses no framework, so that the first-paint
// script can mount it before React has loaded, and React can then take over the same elements.
//
// The board keeps no game of its own. While a finger is down, it only shows what that press would do. When the finger
// lifts, it calls `onPress`, and its owner applies the press and passes the new board to `show`.
import { controlGrid } from '@/lib/platform/grid';
import { positionOf, splitByRow } from '@/lib/shared/grid';
import { joinWithCommas, type Message, msg } from '@/lib/shared/messages';
import type { Translator } from '@/lib/shared/translator';
import { shapeKeyOf } from '@/lib/switches/board-link';
import { describeCell, describeHolesBeside, describeShape, describeWires } from '@/lib/switches/describe';
import { type Board, type Shape, switchesOf } from '@/lib/switches/rules';
import {
  type Attributes,
  countOccurrences,
  lightAttributes,
  lightVariables,
  panelAttributes,
  partsOfLight,
  type Picture,
  sizeVariables,
} from './look';

export interface BoardData extends Picture {
  /**
   * Returns the cells whose lights a press would change, so that the board can change them as soon as a finger lands.
   * Without it, the board takes no presses.
   */
  affectedCells?: (shape: Shape, cell: number) => readonly number[];
  /** The cells that Marks shows as pressed, in their corners. A cell is listed once for each press. */
  pressed?: readonly number[];
  /** A cell that gets a pulsing dot after a few seconds, to show a beginner where to press. */
  nudge?: number;
  /**
   * `won` shows the victory colours, and `idle` disables the lights. `cutting` is the editor's Cut holes, which is the
   * only mode in which a hole can be pressed.
   */
  mode?: 'won' | 'idle' | 'cutting';
  onPress?: (cell: number) => void;
}

export interface BoardView {
  /** Redraws the board from new data. Another translator than the last redraws all its labels. */
  show: (data: BoardData, t?: Translator) => void;
  /** Removes the board's event listeners. Its elements stay in the page. */
  destroy: () => void;
}

interface Drawn {
  layoutKey: string;
  appearanceKey: string;
  board: Board;
  preview: readonly number[];
  t?: Translator;
}

/** Sets each attribute, or removes it if its value is undefined. One that is the same in `previous` is skipped. */
function setAttributes(element: Element, attributes: Attributes, previous?: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (previous && value === previous[name]) continue;
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
}

function createElement(tag: string, attributes: Attributes, ...children: Element[]): HTMLElement {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/** The words that a screen reader adds to a light's name for the hint, tick or dot that is drawn on it. */
function describeMark(styling: Attributes): Message | undefined {
  if (styling['data-hint']) return msg('hint', { context: 'mark on a light' });
  if (styling['data-ticked']) return msg('ticked off', { context: 'mark on a light' });
  const count = Number(styling['data-marked'] ?? 0);
  if (count === 0) return undefined;
  // Translators: Said of a light that has a dot on it, which shows how often to press it.
  return msg('{count, plural, =1 {marked} =2 {marked twice} other {marked # times}}', { count });
}

function describePressed(count: number): Message | undefined {
  if (count === 0) return undefined;
  // Translators: Said of a light that the player has pressed.
  return msg('{count, plural, =1 {pressed} =2 {pressed twice} other {pressed # times}}', { count });
}

function describeSurroundings(board: Board, cell: number): Message | undefined {
  const [wires, holes] = [describeWires(board, cell), describeHolesBeside(board, cell)];
  // Translators: Two remarks about a light, such as "Cannot be pressed" and "Hole above".
  return wires && holes ? msg('{wires}. {holes}', { wires, holes }) : (wires ?? holes);
}

const formatStyle = (variables: Attributes): string =>
  Object.entries(variables)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}: ${value}`))
    .join('; ');

/**
 * Draws a board inside `root`, which must have the class `board`, and starts listening for presses. Until it is given a
 * translator, its lights have no names for a screen reader.
 */
export function mountBoard(root: HTMLElement, initialData: BoardData, initialTranslator?: Translator): BoardView {
  let data = initialData;
  let t = initialTranslator;
  /** The cells that a finger or the mouse is holding down. Their presses are shown, but have not counted yet. */
  let heldCells: number[] = [];
  /** The cell that the mouse or the keyboard's focus is on. The lights that a press there would change are outlined. */
  let previewedCell: number | undefined;
  let lights: { element: HTMLElement; attributes?: Attributes }[] = [];
  /** What was last drawn. `draw` compares with it, so that a press updates only the lights that it changes. */
  let lastDrawn: Drawn | undefined;

  /** A hole takes no press and gets no button, except while the editor is cutting holes. */
  const isInertHole = (cell: number): boolean => data.mode !== 'cutting' && data.board.holes.includes(cell);

  /** Replaces all the board's elements. `drawLight` gives them their attributes afterwards. */
  function createElements(board: Board): void {
    const hadFocus = root.contains(document.activeElement);
    const tabStop = data.hintCell ?? switchesOf(board)[0];
    heldCells = [];
    previewedCell = undefined;
    const parts = (): HTMLElement[] => partsOfLight(board).map((name) => createElement('span', { class: name }));
    lights = board.lights.map((_, cell) => ({
      element: isInertHole(cell)
        ? createElement('div', { role: 'gridcell', class: 'light' })
        : createElement('button', { type: 'button', class: 'light', tabindex: cell === tabStop ? 0 : -1 }, ...parts()),
    }));
    const cells = lights.map(({ element }, cell) =>
      isInertHole(cell) ? element : createElement('div', { role: 'gridcell', class: 'contents' }, element),
    );
    root.replaceChildren(
      ...splitByRow(board, cells).map((row) => createElement('div', { role: 'row', class: 'contents' }, ...row)),
    );
    // The button that had the focus has just been removed, which would leave a keyboard player outside the board.
    if (hadFocus) lights[tabStop].element.focus();
  }

  function attributesOf(board: Board, cell: number, preview: readonly number[]): Attributes {
    const { mode, nudge } = data;
    const isHole = board.holes.includes(cell);
    const presses = countOccurrences(data.pressed, cell);
    const styling = lightAttributes({ ...data, board }, cell);
    const { row, column } = positionOf(board, cell);
    // The styles delay each light's victory animation by `--wave`, so that it spreads from the top left corner.
    const wave = mode === 'won' ? row + column : undefined;
    const style =
      formatStyle({ ...lightVariables(board, cell), '--wave': wave, '--pressed': presses || undefined }) || undefined;
    if (isInertHole(cell)) return { ...styling, style, 'aria-label': t?.(describeCell(board, cell)) };
    const description = describeSurroundings(board, cell);
    return {
      ...styling,
      'data-cell': isHole ? undefined : cell,
      'data-hole': isHole ? cell : undefined,
      'data-value': isHole ? undefined : board.lights[cell],
      'data-pressed': presses || undefined,
      'data-nudge': cell === nudge || undefined,
      'data-preview': preview.includes(cell) || undefined,
      'aria-label': t?.(joinWithCommas([describeCell(board, cell), describePressed(presses), describeMark(styling)])),
      'aria-description': description && t?.(description),
      'aria-disabled': mode === 'won' || undefined,
      disabled: mode === 'idle' || undefined,
      style,
    };
  }

  function drawLight(board: Board, cell: number, preview: readonly number[]): void {
    const attributes = attributesOf(board, cell, preview);
    setAttributes(lights[cell].element, attributes, lights[cell].attributes);
    lights[cell].attributes = attributes;
  }

  function draw(): void {
    const previous = lastDrawn;
    const { rows, columns, rowLengths, holes, states, wires } = data.board;
    const layoutKey = [rows, columns, rowLengths, holes.filter(isInertHole), partsOfLight(data.board)].join('/');
    if (layoutKey !== previous?.layoutKey) createElements(data.board);

    // Presses that are being held are applied to a copy of the lights, so a finger that slides off leaves no trace.
    const affectedBy = (cell: number): readonly number[] => data.affectedCells?.(data.board, cell) ?? [];
    const shownLights = [...data.board.lights];
    for (const cell of heldCells.flatMap(affectedBy)) shownLights[cell] = (shownLights[cell] + 1) % states;
    const board = { ...data.board, lights: shownLights };

    // A finger cannot hover, and wiring cannot be guessed. So on a wired board a held light is previewed too.
    const pointedAt = (wires && heldCells.at(-1)) ?? previewedCell;
    const wouldChange = pointedAt === undefined ? [] : affectedBy(pointedAt);
    // A press that changes only its own light, as when drawing in the editor, needs no preview.
    const preview = wouldChange.some((cell) => cell !== pointedAt) ? wouldChange : [];
    lastDrawn = { layoutKey, appearanceKey: appearanceKeyOf(data), board, preview, t };

    const hasSameAppearance = previous?.appearanceKey === lastDrawn.appearanceKey && previous.t === t;
    if (!hasSameAppearance) {
      // Translators: The name of the board for a screen reader. The shape is like "5×5 · 3 holes".
      const label = t?.('Lights, {shape}', { shape: describeShape(board) });
      setAttributes(root, {
        ...panelAttributes(data),
        role: 'grid',
        'aria-label': label,
        'data-won': data.mode === 'won' || undefined,
      });
      for (const [name, value] of Object.entries(sizeVariables(board))) root.style.setProperty(name, value);
    }
    shownLights.forEach((light, cell) => {
      const isUnchanged =
        hasSameAppearance &&
        light === previous.board.lights[cell] &&
        preview.includes(cell) === previous.preview.includes(cell);
      if (!isUnchanged) drawLight(board, cell, preview);
    });
  }

  draw();
  const destroy = controlGrid(root, {
    size: () => ({ ...data.board, holes: data.board.holes.filter(isInertHole) }),
    onPress(cell) {
      if (data.affectedCells) data.onPress?.(cell);
    },
    onHold(cells) {
      if (String(cells) === String(heldCells)) return;
      heldCells = cells;
      // When a finger lifts, this is called just before `onPress`. Drawing now would change the lights back, only for
      // the press to change them again. React passes the pressed board to `show` in a microtask that is queued after
      // this one, so the drawing waits for a second microtask.
      queueMicrotask(() => queueMicrotask(draw));
    },
    onPreview(cell) {
      if (cell === previewedCell) return;
      previewedCell = cell;
      draw();
    },
  });
  return {
    show(nextData, nextTranslator) {
      data = nextData;
      t = nextTranslator;
      draw();
    },
    destroy,
  };
}

/**
 * Sums up everything that is drawn apart from the lights' values and the preview. When this key changes, the panel and
 * every light are redrawn.
 */
function appearanceKeyOf({ board, mode, hintCell, outlined, dots, ticks, isProof, pressed, nudge }: BoardData): string {
  return [shapeKeyOf(board), mode, hintCell, outlined, dots, ticks, isProof, pressed, nudge].join('/');
}
