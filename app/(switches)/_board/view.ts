// The one Switches board. It uses no framework, so that the first-paint script can mount it and React adopt it.
import { controlGrid } from '@/lib/platform/grid';
import { chunk } from '@/lib/shared/lists';
import { describeCell, describeLight, describeShape } from '@/lib/switches/describe';
import type { Board, Shape } from '@/lib/switches/rules';

export interface Picture {
  board: Board;
  hintCell?: number;
  /** Cells to draw a dashed line round. */
  outlined?: readonly number[];
  /** Cells to put a dot on. One listed twice gets a 2. */
  marks?: readonly number[];
}

export interface BoardData extends Picture {
  /** The lights that a press would step, which change as a finger lands. Without it, the board takes no presses. */
  reach?: (shape: Shape, cell: number) => readonly number[];
  /** The net presses, for Marks. One listed twice gets two dots. */
  pressed?: readonly number[];
  /** A cell that beckons after a pause. */
  nudge?: number;
  mode?: 'won' | 'idle';
  onPress?: (cell: number) => void;
}

export interface BoardView {
  show: (data: BoardData) => void;
  destroy: () => void;
}

type Attributes = Record<string, string | number | true | undefined>;

export const sizeVariables = ({ rows, columns }: Shape): Record<string, string> => ({
  '--rows': String(rows),
  '--columns': String(columns),
});

const timesIn = (cells: readonly number[] | undefined, cell: number): number =>
  cells?.filter((other) => other === cell).length ?? 0;

/** What the style sheet draws a light by, on a board or in a picture of one. */
export function lookOf({ board, hintCell, outlined, marks }: Picture, cell: number): Attributes {
  return {
    'data-light': describeLight(board, board.lights[cell]),
    'data-hint': cell === hintCell || undefined,
    'data-outlined': outlined?.includes(cell) || undefined,
    'data-marked': timesIn(marks, cell) || undefined,
  };
}

function setAttributes(element: Element, attributes: Attributes, before?: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (before && value === before[name]) continue;
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
}

function create(tag: string, attributes: Attributes, ...children: Element[]): HTMLElement {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/** Fills `root`, which must have the class `board`. */
export function mountBoard(root: HTMLElement, first: BoardData): BoardView {
  let data = first;
  let held: number[] = [];
  let aim: number | undefined;
  let lights: { button: HTMLElement; attributes?: Attributes }[] = [];
  /** What was last drawn. A press changes a few lights, and only those are looked at again. */
  let drawn: { data: BoardData; board: Board; preview: readonly number[] } | undefined;

  function build(shape: Board): void {
    const hadFocus = root.contains(document.activeElement);
    held = [];
    aim = undefined;
    lights = shape.lights.map((_, cell) => ({
      button: create('button', {
        type: 'button',
        class: 'light',
        'data-cell': cell,
        tabindex: cell === (data.hintCell ?? 0) ? 0 : -1,
      }),
    }));
    const cells = lights.map(({ button }) => create('div', { role: 'gridcell', class: 'contents' }, button));
    root.replaceChildren(
      ...chunk(cells, shape.columns).map((row) => create('div', { role: 'row', class: 'contents' }, ...row)),
    );
    for (const [name, value] of Object.entries(sizeVariables(shape))) root.style.setProperty(name, value);
    if (hadFocus) lights[0].button.focus();
  }

  function drawLight(board: Board, cell: number, preview: readonly number[]): void {
    const { mode, hintCell, nudge } = data;
    const presses = timesIn(data.pressed, cell);
    const look = lookOf({ ...data, board }, cell);
    const note = cell === hintCell ? ', hint' : ['', ', marked', ', marked twice'][Number(look['data-marked'] ?? 0)];
    const attributes: Attributes = {
      ...look,
      'data-value': board.lights[cell],
      'data-pressed': presses || undefined,
      'data-nudge': cell === nudge || undefined,
      'data-preview': preview.includes(cell) || undefined,
      'aria-label': describeCell(board, cell) + ['', ', pressed', ', pressed twice'][presses] + note,
      'aria-disabled': mode === 'won' || undefined,
      disabled: mode === 'idle' || undefined,
      style: mode === 'won' ? `--wave: ${Math.floor(cell / board.columns) + (cell % board.columns)}` : undefined,
    };
    setAttributes(lights[cell].button, attributes, lights[cell].attributes);
    lights[cell].attributes = attributes;
  }

  function draw(): void {
    const before = drawn;
    const { rows, columns, states, wrap } = data.board;
    if (rows !== before?.board.rows || columns !== before.board.columns) build(data.board);

    const reach = (cell: number): readonly number[] => data.reach?.(data.board, cell) ?? [];
    const stepped = [...data.board.lights];
    for (const cell of held.flatMap(reach)) stepped[cell] = (stepped[cell] + 1) % states;
    const board = { ...data.board, lights: stepped };
    const aimed = aim === undefined ? [] : reach(aim);
    // A press that changes one light needs no preview.
    const preview = aimed.length > 1 ? aimed : [];
    drawn = { data, board, preview };

    const isAlike = before && settingOf(before.data) === settingOf(data);
    if (!isAlike) {
      const label = `Lights, ${describeShape(board)}`;
      const won = data.mode === 'won' || undefined;
      setAttributes(root, { role: 'grid', 'aria-label': label, 'data-wrap': wrap || undefined, 'data-won': won });
    }
    stepped.forEach((light, cell) => {
      const isSame =
        isAlike && light === before.board.lights[cell] && preview.includes(cell) === before.preview.includes(cell);
      if (!isSame) drawLight(board, cell, preview);
    });
  }

  draw();
  const destroy = controlGrid(root, {
    size: () => data.board,
    onPress: (cell) => data.reach && data.onPress?.(cell),
    onHold(cells) {
      if (String(cells) === String(held)) return;
      held = cells;
      // By then a lifted finger's press has come back as data, and its lights need not change again.
      queueMicrotask(() => queueMicrotask(draw));
    },
    onAim(cell) {
      if (cell === aim) return;
      aim = cell;
      draw();
    },
  });
  return {
    show(next) {
      data = next;
      draw();
    },
    destroy,
  };
}

/** Everything that is drawn, but for the lights themselves. */
function settingOf({ board, mode, hintCell, outlined, marks, pressed, nudge }: BoardData): string {
  return [describeShape(board), mode, hintCell, outlined, marks, pressed, nudge].join('/');
}
