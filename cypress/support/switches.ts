import { shortestSolution } from '@/lib/switches/solver';
import { cell } from './page';

export const press = (cells) => cells.forEach((index) => cell(index).click());

const lightsOf = (cells) => [...cells].map((element) => Number(element.dataset.value));

export const expectRows = (rows) =>
  cy.get('[data-cell]').should((cells) => expect(lightsOf(cells).join('')).to.equal(rows.replaceAll('-', '')));

export const boardOnScreen = ({ rows = 5, columns = 5, wrap = false, states = 2 } = {}) =>
  cy.get('[data-cell]').then((cells) => ({ rows, columns, wrap, states, lights: lightsOf(cells) }));

export const solveOnScreen = (shape) => boardOnScreen(shape).then((board) => press(shortestSolution(board)));
