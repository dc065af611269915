// Inlined in `/` by scripts/site/front-page.js, so that a linked board takes presses before the framework has loaded.
import { lightAttributes, sizeVariables } from '@/app/(switches)/_board/attributes';
import { newAttempt } from '@/lib/platform/attempts';
import { hasUnsavedChanges, readLocal } from '@/lib/platform/local';
import { saveKey, writeSave } from '@/lib/platform/saves';
import { moveInGrid } from '@/lib/shared/grid';
import { chunk } from '@/lib/shared/lists';
import { parseQuery } from '@/lib/shared/query';
import { formatBoardQuery, LINK_NAMES, parseBeat, parseBoardQuery } from '@/lib/switches/board-link';
import { describeShape } from '@/lib/switches/describe';
import { SAVE_HEADER } from '@/lib/switches/game';
import { type Board, isLit, pressAll } from '@/lib/switches/rules';
import { parOf } from '@/lib/switches/solver';
import type { FirstPaint } from './use-switches';

const savedText = (name: string): string | undefined => readLocal(saveKey('switches', name));

function element(tag: string, attributes: Record<string, string>, children: HTMLElement[] = []): HTMLElement {
  const created = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) created.setAttribute(name, value);
  created.append(...children);
  return created;
}

function draw(screen: HTMLElement, start: Board, par: number, beat?: number): FirstPaint {
  const key = formatBoardQuery(start);
  const moves: number[] = [];
  const progress = { attempt: newAttempt('switches', key), moves, undone: [], beat };
  let seen: string | undefined;
  const write = (slot: string, text: number): void =>
    screen.querySelector(`[data-slot=${slot}]`)?.replaceChildren(`${text}`);

  const cells = start.lights.map((_, cell) => {
    const button = element('button', {
      class: 'light',
      'data-cell': '',
      tabindex: cell ? '-1' : '0',
      ...lightAttributes(start, cell),
    });
    button.onfocus = () => cells.forEach((other) => (other.tabIndex = other === button ? 0 : -1));
    return button;
  });

  function press(cell: number): void {
    // A lit board waits for the machine, which alone declares a win.
    if (isLit(pressAll(start, moves))) return;
    moves.push(cell);
    // If another tab has played this board meanwhile, the machine will follow it.
    if (savedText(key) === seen) seen = writeSave(SAVE_HEADER, key, progress);
    drawn.unsaved = hasUnsavedChanges() ? progress : undefined;
    const board = pressAll(start, moves);
    cells.forEach((button, index) => {
      for (const [name, value] of Object.entries(lightAttributes(board, index))) button.setAttribute(name, value);
    });
    write('presses', moves.length);
  }

  const wrap = (role: string, children: HTMLElement[]): HTMLElement =>
    element('div', { role, class: 'contents' }, children);
  const rows = chunk(cells, start.columns).map((row) =>
    wrap(
      'row',
      row.map((cell) => wrap('gridcell', [cell])),
    ),
  );
  const grid = element('div', { role: 'grid', class: 'board', 'aria-label': `Lights, ${describeShape(start)}` }, rows);
  for (const [name, value] of Object.entries(sizeVariables(start))) grid.style.setProperty(name, value);
  grid.toggleAttribute('data-wrap', start.wrap);
  screen.querySelector('[data-slot=board]')?.append(grid);
  write('par', par);
  screen.dataset.drawn = '';

  const drawn: FirstPaint = { name: key, cells };
  let releasing: ReturnType<typeof setTimeout>;
  const hold = (held: boolean): void => {
    clearTimeout(releasing);
    drawn.held = held;
  };
  // On the window, because React stops events at the document while it hydrates.
  function listen<Type extends keyof WindowEventMap>(
    type: Type,
    handle: (cell: number, event: WindowEventMap[Type]) => void,
  ): void {
    window.addEventListener(
      type,
      (event) => grid.isConnected && handle(cells.indexOf(event.target as HTMLElement), event),
      true,
    );
  }
  listen('click', (cell) => {
    if (cell >= 0) press(cell);
    hold(false);
  });
  listen('pointerdown', (cell) => hold(cell >= 0));
  listen('keydown', (cell, { key: name, altKey }) => {
    hold(name === ' ' && cell >= 0);
    if (name.startsWith('Arrow') && !altKey) cells[moveInGrid(start, Math.max(cell, 0), name.toLowerCase())].focus();
  });
  for (const release of ['pointerup', 'pointercancel', 'keyup'] as const) {
    // The click, if there is one, comes a little after the finger lifts.
    listen(release, () => (releasing = setTimeout(() => hold(false), 400)));
  }
  return drawn;
}

const query = parseQuery(location.search, LINK_NAMES);
const board = query.ok && !('daily' in query.value || 'level' in query.value) && parseBoardQuery(query.value);
if (board && board.ok && savedText(formatBoardQuery(board.value)) === undefined) {
  const par = parOf(board.value);
  const beat = parseBeat(query.value.beat ?? '');
  const screen = document.getElementById('first-paint');
  if (par && screen) window.firstPaint = draw(screen, board.value, par, beat.ok ? beat.value : undefined);
}
