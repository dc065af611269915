// Inlined in `/` by scripts/site/front-page.js, so that a game takes presses before the framework has loaded.
import { type BoardData, mountBoard } from '@/app/(switches)/_board/view';
import { showGame } from '@/lib/platform/address';
import { unsaved } from '@/lib/platform/local';
import { Seat } from '@/lib/platform/seat';
import { notices } from '@/lib/platform/store';
import { switches } from '@/lib/switches/definition';
import { boardOf, type Game, isWon, press } from '@/lib/switches/game';
import { reachOf } from '@/lib/switches/rules';
import { parOf } from '@/lib/switches/solver';
import { type FirstPaint, lastGame } from './hand-over';

const seat = new Seat(switches);
const early: FirstPaint = {
  seat,
  arrived: seat.arrive(location.search, { resume: lastGame }),
  unsaved,
  notices: notices.get,
  draw,
};

function write(slot: string, figure: number | undefined): void {
  document.querySelector(`[data-slot=${slot}]`)?.replaceChildren(String(figure));
}

/** Fills in the prerendered screen, and gives what the board should show. */
function present(game: Game): BoardData {
  // A lit board waits for the machine, which alone declares a win.
  const isLit = isWon(game);
  document.querySelector('main')?.setAttribute('data-drawn', isLit ? 'lit' : '');
  write('presses', game.moves.length);
  return { board: boardOf(game), reach: isLit ? undefined : reachOf, onPress: (cell) => play(game, cell) };
}

function play(shown: Game, cell: number): void {
  const before = seat.catchUp()?.game ?? shown;
  const pressed = isWon(before) ? before : { ...before, ...press(before, [cell]) };
  const game = seat.keep(pressed)?.game ?? pressed;
  // A reload should find this game, even if the press has won it.
  showGame(switches, game);
  early.arrived = { link: { kind: 'none' }, opened: { game, saved: false } };
  early.view?.show(present(game));
}

function draw(): void {
  const root = document.querySelector<HTMLElement>('div.board');
  const game = early.arrived.opened?.game;
  if (!root || !game) return;
  write('par', parOf(game.puzzle.start));
  early.view = mountBoard(root, present(game));
}

window.firstPaint = early;
