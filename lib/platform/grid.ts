import { ARROWS, type GridSize, moveInGrid } from '@/lib/shared/grid';
import { handleKey, type Keys } from './keys';
import { listenFirst, trackPointers } from './pointers';

export const GRID_KEYS = { Move: ARROWS, 'Ends of the row': ['home', 'end'], Press: [' ', 'enter'] };

interface Grid {
  size: () => GridSize;
  /** `Move` lists up, left, down and right, as many times over as it likes. */
  keys?: Keys<keyof typeof GRID_KEYS>;
  /** `heldFor` is how many milliseconds a finger was down. */
  onPress: (cell: number, heldFor: number) => void;
  /** Tells which cells are held down. */
  onHold: (cells: number[], pointerType: string) => void;
  /** Tells which cell the mouse or the keyboard is on, for a preview. */
  onPreview: (cell: number | undefined) => void;
}

/**
 * Works a board of `data-cell` buttons by finger, mouse and keyboard. One of them must start with a `tabindex` of 0,
 * which then follows the focus. Arrows, Space and Enter work before the board has it. Returns the way to stop.
 * Where a hole can be pressed, its button has `data-hole` instead.
 */
export function controlGrid(
  root: HTMLElement,
  { size, keys = GRID_KEYS, onPress, onHold, onPreview }: Grid,
): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const indexOf = ({ dataset }: HTMLElement): number => Number(dataset.cell ?? dataset.hole);
  const tabStop = (): HTMLElement | null => root.querySelector('[tabindex="0"]:enabled');

  function find(target: EventTarget | null): HTMLElement | null {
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
    // Home and End work only inside the board, since they also scroll a page.
    if (event.target === stop && [...keys.Press, ...keys['Ends of the row']].includes(name)) {
      event.preventDefault();
      if (keys.Press.includes(name)) press();
      else move(name);
    }
    handleKey(event, keys, { Move: (_, index) => move(ARROWS[index % ARROWS.length]), Press: press });
  }

  function onFocus({ target }: FocusEvent): void {
    const cell = find(target);
    if (!cell) return;
    tabStop()?.setAttribute('tabindex', '-1');
    cell.tabIndex = 0;
    // A tap also gives the focus, but must leave no preview behind.
    if (cell.matches(':focus-visible')) onPreview(indexOf(cell));
  }

  function onMouse({ type, pointerType, target }: PointerEvent): void {
    if (pointerType !== 'mouse') return;
    const cell = type === 'pointerover' ? find(target) : null;
    onPreview(cell ? indexOf(cell) : undefined);
  }

  trackPointers(
    {
      find,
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
