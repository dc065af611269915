import { parseLink } from '@/lib/switches/link';
import { boardWith, PLAIN, switchesOf } from '@/lib/switches/rules';
import { shortestSolution } from '@/lib/switches/solver';
import { button, cell } from './page';

export const press = (cells) => cells.forEach((index) => cell(index).click());

const lightsOf = (cells) => [...cells].map((element) => Number(element.dataset.value));

export const expectRows = (rows) =>
  cy.get('[data-cell]').should((cells) => expect(lightsOf(cells).join('')).to.equal(rows.replaceAll('-', '')));

/** Does as the lesson says, asking for a hint where it shows no dots. */
export function followLesson() {
  cy.get('main[data-state]').then((main) => {
    if (main.attr('data-state') === 'won') return;
    if (main.find('[data-marked]').length === 0) button('Hint').click();
    cy.get('[data-marked]').first().click();
    followLesson();
  });
}

export const boardOnScreen = (rules = {}) =>
  cy.get('[data-cell]').then((cells) => {
    const [shape, lights] = [{ ...PLAIN, ...rules }, lightsOf(cells)];
    return boardWith(shape, () => lights.shift());
  });

/** The board that a game of Switches started from, with its rules. */
export const startOnScreen = () =>
  cy
    .get('main[data-state=playing]')
    .invoke('attr', 'data-board')
    .then((query) => parseLink(`?${query}`).puzzle.start);

/** Wins a game of Switches at par, whatever its rules. */
export const solveGame = () => startOnScreen().then(solveOnScreen);

/** Holes carry no `data-cell`, so a light's place among them is not its cell. */
export const solveOnScreen = (rules) =>
  boardOnScreen(rules).then((board) => press(shortestSolution(board).map((at) => switchesOf(board).indexOf(at))));

/** A wide screen has the editor's rules open already. */
export const openEditorRules = () =>
  cy.get('details').then(([{ open }]) => {
    if (!open) cy.get('summary').click();
  });
