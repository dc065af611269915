// Inlined in `/` by scripts/site/front-page.js, so that a game takes presses before the framework has loaded.
import { type BoardData, mountBoard } from '@/app/(switches)/_board/view';
import { showGame } from '@/lib/platform/address';
import { hasSaves } from '@/lib/platform/game-store';
import { unsaved } from '@/lib/platform/local';
import { marksOn } from '@/lib/platform/preferences';
import { Seat } from '@/lib/platform/seat';
import { notices } from '@/lib/platform/store';
import { switches } from '@/lib/switches/definition';
import { type Game, isWon, press } from '@/lib/switches/game';
import { parOf } from '@/lib/switches/solver';
import { boardInPlay, FIRST_LEVEL, type FirstPaint, lastGame, welcomeBoard } from './hand-over';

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
  document.querySelector('main')?.setAttribute('data-drawn', isWon(game) ? 'lit' : '');
  write('presses', game.moves.length);
  return { ...boardInPlay(game, marksOn.get()), onPress: (cell) => play(game, cell) };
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

function writePar(game: Game): Game {
  write('par', parOf(game.puzzle.start));
  return game;
}

function draw(): void {
  const root = document.querySelector<HTMLElement>('div.board');
  const { link, opened } = early.arrived;
  if (!root) return;
  if (opened) {
    early.view = mountBoard(root, present(writePar(opened.game)));
  } else if (link.kind === 'none') {
    const isNew = !hasSaves();
    document.querySelector('main')?.setAttribute('data-home', isNew ? 'new' : 'back');
    const begin = (cell: number): void => play(writePar(seat.play(FIRST_LEVEL).game), cell);
    if (isNew) early.view = mountBoard(root, welcomeBoard(begin));
  }
}

window.firstPaint = early;
