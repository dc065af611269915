// This script lets a game of Switches take presses before React and the machine have loaded, which takes a slow phone
// several seconds. `scripts/site/front-page.js` bundles it into the head of the front page. It opens the game, draws
// the board and saves each press. When the page's own code starts, `use-switches.ts` takes the game and the board over.
import type { CompiledMessage } from 'icu-minify/format';
import { type BoardData, mountBoard } from '@/app/(switches)/_board/view';
import { showGameInAddressBar } from '@/lib/platform/address';
import { hasSaves } from '@/lib/platform/game-store';
import { chooseLanguage, loadCatalogue } from '@/lib/platform/language-choice';
import { unsavedWrites } from '@/lib/platform/local';
import { marksOn } from '@/lib/platform/preferences';
import { SaveHandle } from '@/lib/platform/save-handle';
import { notices } from '@/lib/platform/store';
import { type Catalogue, createTranslator, type Translator } from '@/lib/shared/translator';
import { formatBoardQuery } from '@/lib/switches/board-link';
import { switches } from '@/lib/switches/definition';
import { nameOf } from '@/lib/switches/describe';
import { type Game, isWon, press } from '@/lib/switches/game';
import { requirePar } from '@/lib/switches/solver';
import { boardInPlay, FIRST_LEVEL, type FirstPaint, gameToResume, newcomerBoard } from './hand-over';

/** The build compiles this script's English messages, so that the first frame need not wait for a compiler. */
declare const COMPILED_ENGLISH: Catalogue;
const inEnglish = (source: string): CompiledMessage => COMPILED_ENGLISH[source] ?? source;
const english = createTranslator('en', {}, inEnglish);

/**
 * The lights get their names for a screen reader just after the first frame. That frame must wait neither for a
 * catalogue nor for `Intl`, whose first use stalls a slow phone.
 */
let boardTranslator: Translator | undefined;
let redraw: (() => void) | undefined;

const handle = new SaveHandle(switches);
const firstPaint: FirstPaint = {
  handle,
  address: handle.openAddress(location.search, { gameToResume }),
  unsavedWrites,
  notices: notices.get,
  draw,
};

/** The prerendered page has an empty `data-slot` element for each name or figure that this script shows. */
function fillSlot(slot: 'name' | 'presses' | 'par', value: string | number): void {
  document.querySelector(`[data-slot=${slot}]`)?.replaceChildren(String(value));
}

/** Shows a game on the prerendered screen. */
function showGame(game: Game): void {
  // `data-drawn` makes the styles show the game's screen in place of the idle one. Only the machine can show a victory,
  // so for a board that is already lit they show "One moment…" until it has loaded.
  const main = document.querySelector('main');
  main?.setAttribute('data-drawn', isWon(game) ? 'lit' : '');
  main?.setAttribute('data-board', formatBoardQuery(game.puzzle.start));
  // For a player of another language this is invisible, like the rest of the prerendered English.
  fillSlot('name', english(nameOf(game.puzzle)));
  fillSlot('presses', game.moves.length);
  showBoard({ ...boardInPlay(game, marksOn.get()), onPress: (cell) => onPress(game, cell) });
}

function showBoard(data: BoardData): void {
  redraw = () => showBoard(data);
  if (firstPaint.view) return firstPaint.view.show(data, boardTranslator);
  const root = document.querySelector<HTMLElement>('div.board');
  if (root) firstPaint.view = mountBoard(root, data, boardTranslator);
}

/** The same three steps as a press takes once the page has loaded: check the other tabs, apply the press, and save. */
function onPress(shown: Game, cell: number): void {
  const current = handle.checkBeforeMove()?.game ?? shown;
  const pressed = press(current, cell);
  const conflict = handle.save(pressed);
  const game = conflict?.game ?? pressed;

  // A bare `/` does not reopen a finished game. With the game's link in the address bar, a reload still shows a win.
  showGameInAddressBar(switches, game);
  // The player has made a move, so the page should not greet them with "Resumed" or with a remark about the link.
  firstPaint.address = { link: { kind: 'none' }, opened: { game, isReopened: false } };
  showGame(game);
}

/** A newcomer's home shows the first level, which becomes a game only when they press a light. */
function startFirstLevel(cell: number): void {
  const { game } = handle.switchTo(FIRST_LEVEL);
  fillSlot('par', requirePar(game.puzzle.start));
  onPress(game, cell);
}

function draw(): void {
  requestAnimationFrame(() => setTimeout(nameLights));
  const { link, opened } = firstPaint.address;
  if (opened) {
    fillSlot('par', requirePar(opened.game.puzzle.start));
    showGame(opened.game);
  } else if (link.kind === 'none') {
    // `data-home` makes the styles show either the newcomer's board or the placeholder for a returning player's home.
    const isNewcomer = !hasSaves();
    document.querySelector('main')?.setAttribute('data-home', isNewcomer ? 'new' : 'returning');
    if (isNewcomer) showBoard(newcomerBoard(startFirstLevel));
  }
}

async function nameLights(): Promise<void> {
  const language = chooseLanguage();
  // The page's own code asks for the catalogue again, and reports a failure.
  const catalogue = await loadCatalogue(language).catch(() => undefined);
  boardTranslator = catalogue ? createTranslator(language, catalogue, inEnglish) : english;
  // The page removes `firstPaint` when it takes the board over.
  if (window.firstPaint) redraw?.();
}

window.firstPaint = firstPaint;
