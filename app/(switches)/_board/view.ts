// The one Switches board. It uses no framework, so that the first-paint script can mount it and React adopt it.
import { controlGrid } from '@/lib/platform/grid';
import { chunk } from '@/lib/shared/lists';
import { shapeKeyOf } from '@/lib/switches/board-link';
import { describeCell, describeHolesBeside, describeShape } from '@/lib/switches/describe';
import { type Board, type Shape, switchesOf } from '@/lib/switches/rules';
import { type Attributes, lightAttributes, panelAttributes, type Picture, sizeVariables, timesIn } from './look';

export interface BoardData extends Picture {
  /** The lights that a press would step, which change as a finger lands. Without it, the board takes no presses. */
  affectedCells?: (shape: Shape, cell: number) => readonly number[];
  /** The net presses, for Marks. One listed twice gets two dots. */
  pressed?: readonly number[];
  /** A cell that beckons after a pause. */
  nudge?: number;
  /** Holes take presses only while `cutting`. */
  mode?: 'won' | 'idle' | 'cutting';
  onPress?: (cell: number) => void;
}

export interface BoardView {
  show: (data: BoardData) => void;
  destroy: () => void;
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
  let lights: { element: HTMLElement; attributes?: Attributes }[] = [];
  /** What was last drawn. A press changes a few lights, and only those are looked at again. */
  let drawn: { layout: string; setting: string; board: Board; preview: readonly number[] } | undefined;

  const isGap = (cell: number): boolean => data.mode !== 'cutting' && data.board.holes.includes(cell);

  function build(board: Board): void {
    const hadFocus = root.contains(document.activeElement);
    const stop = data.hintCell ?? switchesOf(board)[0];
    held = [];
    aim = undefined;
    lights = board.lights.map((_, cell) => ({
      element: isGap(cell)
        ? create('div', { role: 'gridcell', class: 'light' })
        : create('button', { type: 'button', class: 'light', tabindex: cell === stop ? 0 : -1 }),
    }));
    const cells = lights.map(({ element }, cell) =>
      isGap(cell) ? element : create('div', { role: 'gridcell', class: 'contents' }, element),
    );
    root.replaceChildren(
      ...chunk(cells, board.columns).map((row) => create('div', { role: 'row', class: 'contents' }, ...row)),
    );
    if (hadFocus) lights[stop].element.focus();
  }

  function attributesOf(board: Board, cell: number, preview: readonly number[]): Attributes {
    const { mode, hintCell, nudge } = data;
    const isHole = board.holes.includes(cell);
    const presses = timesIn(data.pressed, cell);
    const look = lightAttributes({ ...data, board }, cell);
    if (isGap(cell)) return { ...look, 'aria-label': describeCell(board, cell) };
    const marked = ['', ', marked', ', marked twice'][Number(look['data-marked'] ?? 0)];
    const note = cell === hintCell ? ', hint' : look['data-ticked'] ? ', ticked off' : marked;
    return {
      ...look,
      'data-cell': isHole ? undefined : cell,
      'data-hole': isHole ? cell : undefined,
      'data-value': isHole ? undefined : board.lights[cell],
      'data-pressed': presses || undefined,
      'data-nudge': cell === nudge || undefined,
      'data-preview': preview.includes(cell) || undefined,
      'aria-label': describeCell(board, cell) + ['', ', pressed', ', pressed twice'][presses] + note,
      'aria-description': describeHolesBeside(board, cell),
      'aria-disabled': mode === 'won' || undefined,
      disabled: mode === 'idle' || undefined,
      style: mode === 'won' ? `--wave: ${Math.floor(cell / board.columns) + (cell % board.columns)}` : undefined,
    };
  }

  function drawLight(board: Board, cell: number, preview: readonly number[]): void {
    const attributes = attributesOf(board, cell, preview);
    setAttributes(lights[cell].element, attributes, lights[cell].attributes);
    lights[cell].attributes = attributes;
  }

  function draw(): void {
    const before = drawn;
    const { rows, columns, holes, states } = data.board;
    const layout = [rows, columns, holes.filter(isGap)].join('/');
    if (layout !== before?.layout) build(data.board);

    const reach = (cell: number): readonly number[] => data.affectedCells?.(data.board, cell) ?? [];
    const stepped = [...data.board.lights];
    for (const cell of held.flatMap(reach)) stepped[cell] = (stepped[cell] + 1) % states;
    const board = { ...data.board, lights: stepped };
    const aimed = aim === undefined ? [] : reach(aim);
    // A press that changes one light needs no preview.
    const preview = aimed.length > 1 ? aimed : [];
    drawn = { layout, setting: settingOf(data), board, preview };

    const isAlike = before?.setting === drawn.setting;
    if (!isAlike) {
      const label = `Lights, ${describeShape(board)}`;
      setAttributes(root, {
        ...panelAttributes(data),
        role: 'grid',
        'aria-label': label,
        'data-won': data.mode === 'won' || undefined,
      });
      for (const [name, value] of Object.entries(sizeVariables(board))) root.style.setProperty(name, value);
    }
    stepped.forEach((light, cell) => {
      const isSame =
        isAlike && light === before.board.lights[cell] && preview.includes(cell) === before.preview.includes(cell);
      if (!isSame) drawLight(board, cell, preview);
    });
  }

  draw();
  const destroy = controlGrid(root, {
    size: () => ({ ...data.board, holes: data.board.holes.filter(isGap) }),
    onPress: (cell) => data.affectedCells && data.onPress?.(cell),
    onHold(cells) {
      if (String(cells) === String(held)) return;
      held = cells;
      // By then a lifted finger's press has come back as data, and its lights need not change again.
      queueMicrotask(() => queueMicrotask(draw));
    },
    onPreview(cell) {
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
function settingOf({ board, mode, hintCell, outlined, marks, ticks, isProof, pressed, nudge }: BoardData): string {
  return [shapeKeyOf(board), mode, hintCell, outlined, marks, ticks, isProof, pressed, nudge].join('/');
}
