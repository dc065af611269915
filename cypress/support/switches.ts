import { boardWith, PLAIN, switchesOf } from '@/lib/switches/rules';
import { shortestSolution } from '@/lib/switches/solver';
import { cell } from './page';

export const press = (cells) => cells.forEach((index) => cell(index).click());

const lightsOf = (cells) => [...cells].map((element) => Number(element.dataset.value));

export const expectRows = (rows) =>
  cy.get('[data-cell]').should((cells) => expect(lightsOf(cells).join('')).to.equal(rows.replaceAll('-', '')));

export const boardOnScreen = (rules = {}) =>
  cy.get('[data-cell]').then((cells) => {
    const [shape, lights] = [{ ...PLAIN, ...rules }, lightsOf(cells)];
    return boardWith(shape, () => lights.shift());
  });

/** Holes carry no `data-cell`, so a light's place among them is not its cell. */
export const solveOnScreen = (rules) =>
  boardOnScreen(rules).then((board) => press(shortestSolution(board).map((at) => switchesOf(board).indexOf(at))));
