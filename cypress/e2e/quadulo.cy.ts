import { rowOf } from '@/lib/quadulo/rules';
import { LONGER_GAME, QUERY, SHORT_GAME } from '../../tests/quadulo/known';
import { button, cell, expectReadout, expectState } from '../support/page';

const pick = (cells) => cells.forEach((index) => cell(index).click());
const expectBanner = (text) => cy.get('[data-banner]').should('have.text', text);
const dialogButton = (name) => cy.get('dialog[open]').contains('button', name);
const expectRows = (rows) =>
  cy.get('[data-cell]').should((cells) => {
    expect([...cells].map(({ dataset }) => dataset.value).join('')).to.equal(rows.replaceAll('-', ''));
  });

/** A 1 that is alone in its row and column ends the game at once. Of seven 1s in four rows, two share a row. */
function pickOneThatMakesATwo(ones) {
  const cells = [...ones].map(({ dataset }) => Number(dataset.cell));
  pick([cells.find((index, place) => rowOf(index) === rowOf(cells[place + 1]))]);
}

function open(query = QUERY) {
  cy.visit(`/quadulo/?${query}`);
  expectState('playing');
}

describe('Quadulo', () => {
  it('explains a first game for four picks, and no other', () => {
    open('');
    for (const idea of ['blue ring', 'row and column', 'Grey blocks', 'the limit']) {
      cy.get('[data-guide]').should('contain', idea);
      cy.get('[data-shown]').click();
    }
    expectReadout('cleared', 4);
    cy.get('[data-guide], [data-sum]').should('not.exist');
    cy.contains('With help').should('not.exist');
    open();
    cy.get('[data-guide]').should('not.exist');
  });

  it('plays past a level-up to game over, and keeps the high score', () => {
    open(`${QUERY}&beat=20`);
    expectBanner('Pick any 1 to begin');
    cy.contains('20 to beat');
    pick(LONGER_GAME.slice(0, 15));
    expectReadout('level', 1);
    expectBanner('Next pick a 4. The limit is 5');
    pick(LONGER_GAME.slice(15, 16));
    expectReadout('level', 2);
    expectReadout('limit', 6);
    expectReadout('required', 1);
    pick(LONGER_GAME.slice(16));
    expectState('over');
    expectReadout('cleared', 25);
    cy.get('dialog[open]').should('contain', 'That is your new best!').and('contain', 'You beat your friend’s 20!');
    dialogButton('View grid').click();
    expectRows('2531-1334-4363-1354');
    expectBanner('No 2 is left. Game over');
    pick([0]);
    expectBanner('Game over. Start a new game');

    button('Share').click();
    cy.get('textarea').invoke('val').should('contain', `/quadulo/?${QUERY}&beat=25`);
    cy.reload();
    expectState('over');
    dialogButton('New game').click();
    expectState('playing');
    expectReadout('cleared', 0);
    cy.contains('dt', 'Best').next().should('have.text', '25');
  });

  it('says why a click is refused, and charges nothing', () => {
    open();
    pick([0, 0]);
    expectBanner('Grey blocks cannot be picked');
    cell(0).should('have.attr', 'data-unavailable');
    pick([3]);
    expectBanner('Wrong number. Pick a 2');
    expectReadout('cleared', 1);
    expectRows('2221-1000-2011-2101');
  });

  it('deals a game on arrival, resumes it, and asks before giving it up', () => {
    open('');
    cy.location('search').should('match', /^\?board=([01]{4}-){3}[01]{4}$/);
    cy.get('[data-value=1]').should('have.length.within', 7, 14).then(pickOneThatMakesATwo);
    open('');
    button('Rules').click();
    cy.get('dialog [aria-label=Close]').click();
    button('New game').click();
    dialogButton('Cancel').click();
    expectReadout('cleared', 1);
    button('New game').click();
    dialogButton('New game').click();
    expectReadout('cleared', 0);
  });

  it('shows where the game was lost, and plays on from there with hints', () => {
    open();
    pick(SHORT_GAME);
    dialogButton('View grid').click();
    button('Review').click();
    cy.get('dialog[open]').should('contain', 'Move 12 was your last chance').and('contain', 'row 4, column 4');
    dialogButton('Play on from here').click();
    expectReadout('cleared', 11);
    for (let move = 0; move < 6; move++) {
      button('Hint').click();
      cy.get('[data-hint]').click();
    }
    cy.reload();
    expectReadout('cleared', 17);
    button('Undo').click();
    expectReadout('cleared', 16);
    button('Restart').click();
    dialogButton('Restart').click();
    expectReadout('cleared', 0);
    cy.contains('With help');
  });

  it('names what is wrong with a link, and keeps the game in progress', () => {
    open();
    pick([0]);
    for (const [query, cause] of [
      ['board=1110-0000-1011', 'it has 3 rows'],
      ['board=1110-0000-1011-1x01', 'row 4 holds “x”'],
      ['board=0000-0000-0000-0001', 'has 1 one'],
    ]) {
      cy.visit(`/quadulo/?${query}`);
      cy.get('main [role=alert]').should('contain', cause);
    }
    button('Resume').click();
    expectReadout('cleared', 1);
    cy.location('search').should('equal', `?${QUERY}`);
  });
});
