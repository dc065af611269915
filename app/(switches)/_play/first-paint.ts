// Inlined in `/` by scripts/site/front-page.js, so that a game takes presses before the framework has loaded.
import { type BoardData, mountBoard } from '@/app/(switches)/_board/view';
import { showGameInAddressBar } from '@/lib/platform/address';
import { hasSaves } from '@/lib/platform/game-store';
import { unsavedWrites } from '@/lib/platform/local';
import { marksOn } from '@/lib/platform/preferences';
import { SaveHandle } from '@/lib/platform/save-handle';
import { notices } from '@/lib/platform/store';
import { switches } from '@/lib/switches/definition';
import { type Game, isWon, press } from '@/lib/switches/game';
import { parOf } from '@/lib/switches/solver';
import { boardInPlay, FIRST_LEVEL, type FirstPaint, gameToResume, welcomeBoard } from './hand-over';

const seat = new SaveHandle(switches);
const early: FirstPaint = {
  seat,
  arrived: seat.openAddress(location.search, { gameToResume: gameToResume }),
  unsavedWrites,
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
  const before = seat.sync()?.game ?? shown;
  const pressed = isWon(before) ? before : { ...before, ...press(before, [cell]) };
  const game = seat.save(pressed)?.game ?? pressed;
  // A reload should find this game, even if the press has won it.
  showGameInAddressBar(switches, game);
  early.arrived = { link: { kind: 'none' }, opened: { game, fromSave: false } };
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
    const begin = (cell: number): void => play(writePar(seat.switchTo(FIRST_LEVEL).game), cell);
    if (isNew) early.view = mountBoard(root, welcomeBoard(begin));
  }
}

window.firstPaint = early;
