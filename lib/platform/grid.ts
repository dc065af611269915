import { ARROWS, type GridSize, moveInGrid } from '@/lib/shared/grid';
import { msg } from '@/lib/shared/messages';
import { handleKey, type KeyBindings } from './keys';
import { listenFirst, trackPointers } from './pointers';

export const GRID_KEYS = {
  // Translators: What the arrow keys do: they move the focus from one cell of a board to another.
  move: { label: msg('Move', { context: 'key action' }), keys: ARROWS, repeats: true },
  // Translators: Where the Home and End keys move the focus to, on a board.
  jumpToRowEnd: { label: msg('Ends of the row'), keys: ['home', 'end'] },
  press: { label: msg('Press', { context: 'key action' }), keys: [' ', 'enter'] },
} satisfies KeyBindings;

interface GridOptions {
  size: () => GridSize;
  /** The keys of `move` come in groups of four, each in the order up, left, down, right. */
  bindings?: KeyBindings<keyof typeof GRID_KEYS>;
  /** `heldFor` is how many milliseconds a finger was down. */
  onPress: (cell: number, heldFor: number) => void;
  /** Called with the cells that are held down, whenever those may have changed. */
  onHold: (cells: number[], pointerType: string) => void;
  /** Called with the cell that the mouse or the keyboard's focus is on, so that the board can preview a press there. */
  onPreview: (cell: number | undefined) => void;
}

/**
 * Makes a board of buttons work by finger, mouse and keyboard, and returns a function that removes the listeners.
 *
 * Give `root` the role `grid`, so that the shell's handling of taps leaves its buttons to this function.
 *
 * Each button gives its index in `data-cell`, or in `data-hole` if it is a hole that can be pressed. One of them must
 * start with a `tabindex` of 0, which then moves with the focus. The arrows, Space and Enter act on that button even
 * before the board has the focus, so that a player can start without pressing Tab.
 */
export function controlGrid(root: HTMLElement, options: GridOptions): () => void {
  const { size, bindings = GRID_KEYS, onPress, onHold, onPreview } = options;
  const listening = new AbortController();
  const { signal } = listening;
  const indexOf = ({ dataset }: HTMLElement): number => Number(dataset.cell ?? dataset.hole);
  const tabStop = (): HTMLElement | null => root.querySelector('[tabindex="0"]:enabled');

  function findButton(target: EventTarget | null): HTMLElement | null {
    return target instanceof Element && root.contains(target)
      ? target.closest('[data-cell]:enabled, [data-hole]:enabled')
      : null;
  }

  function onKey(event: KeyboardEvent): void {
    const stop = tabStop();
    if (!stop) return;
    const name = event.key?.toLowerCase();
    const move = (key: string): void => {
      const cell = moveInGrid(size(), indexOf(stop), key);
      root.querySelector<HTMLElement>(`[data-cell="${cell}"], [data-hole="${cell}"]`)?.focus();
    };
    const press = (): void => {
      stop.focus();
      if (!event.repeat) onPress(indexOf(stop), 0);
    };
    // `handleKey` leaves Space and Enter to a focused button, so on the board's own button they are handled here.
    // Home and End are handled only here, because outside the board they should scroll the page.
    if (event.target === stop && bindings.press.keys.includes(name)) {
      event.preventDefault();
      press();
    } else if (event.target === stop && bindings.jumpToRowEnd.keys.includes(name)) {
      event.preventDefault();
      move(name);
    }
    handleKey(event, bindings, { move: (_, index) => move(ARROWS[index % ARROWS.length]), press });
  }

  function onFocus({ target }: FocusEvent): void {
    const cell = findButton(target);
    if (!cell) return;
    tabStop()?.setAttribute('tabindex', '-1');
    cell.tabIndex = 0;
    // A tap also moves the focus. Only the keyboard's focus shows a preview, or one would stay after every tap.
    if (cell.matches(':focus-visible')) onPreview(indexOf(cell));
  }

  function onMouse({ type, pointerType, target }: PointerEvent): void {
    if (pointerType !== 'mouse') return;
    const cell = type === 'pointerover' ? findButton(target) : null;
    onPreview(cell ? indexOf(cell) : undefined);
  }

  trackPointers(
    {
      findButton,
      onPress: (cell, heldFor) => onPress(indexOf(cell), heldFor),
      onHold: (cells, pointerType) => onHold(cells.map(indexOf), pointerType),
    },
    signal,
  );
  listenFirst('keydown', onKey, signal);
  listenFirst('focusin', onFocus, signal);
  root.addEventListener('focusout', () => onPreview(undefined), { signal });
  root.addEventListener('pointerover', onMouse, { signal });
  root.addEventListener('pointerleave', onMouse, { signal });
  return () => listening.abort();
}
