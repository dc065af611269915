import { button, cell, expectReadout, expectState } from '../support/page';
import { expectRows, press, solveOnScreen } from '../support/switches';

const RING = '00000-01110-01010-01110-00000';

describe('Switches', () => {
  for (const [name, par] of [
    ['ring', 9],
    ['cross', 4],
    ['diamond', 10],
  ]) {
    it(`plays ${name} to victory at par`, () => {
      cy.visit(`/?board=${name}`);
      expectState('playing');
      cy.contains('h1', name, { matchCase: false });
      expectReadout('par', par);
      cell(0).should(([light]) => {
        const { width, height } = getComputedStyle(light, '::before');
        for (const side of [width, height]) expect(parseFloat(side) / light.offsetWidth).to.be.within(0.8, 0.9);
      });
      solveOnScreen();
      expectState('won');
      cy.contains('h1', 'Victory');
      expectReadout('presses', par);
      cy.get('[aria-label="3 of 3 stars"]');
      cell(0).click();
      expectRows('1'.repeat(25));
    });
  }

  it('deals a classic pattern, and Abort leads back to idle for good', () => {
    cy.visit('/');
    expectState('idle');
    button('New game').click();
    expectState('playing');
    cy.location('search').should('match', /^\?board=(ring|cross|diamond)$/);
    press([0]);
    button('Abort').click();
    expectState('idle');
    cy.reload();
    expectState('idle');
  });

  it('opens a deep link, and shares the start with the count to beat', () => {
    cy.visit('/?board=001-011-111&beat=3');
    expectState('playing');
    expectReadout('beat', 3);
    press([0]);
    cy.contains('You beat your friend’s 3!');
    button('Share').click();
    cy.get('textarea')
      .invoke('val')
      .should('match', /\/\?board=001-011-111&beat=1$/);
  });

  it('wins by hints after a mistake, and sets no record even after Restart', () => {
    cy.visit('/?board=cross');
    expectState('playing');
    press([0]);
    for (const left of [5, 4, 3, 2, 1]) {
      button('Hint').click();
      cy.contains(new RegExp(`${left} press(es)? left. Try row`));
      cy.get('[data-hint]').should('not.exist');
      button('Hint').click();
      cy.get('[data-hint]').click();
    }
    expectState('won');
    button('Restart').click();
    solveOnScreen();
    cy.contains('You won with help');
  });

  it('plays out the solution', () => {
    cy.visit('/?board=cross');
    expectState('playing');
    button('Menu').click();
    button('Show solution').click();
    expectState('won');
    expectReadout('presses', 4);
    cy.contains('You won with help');
  });

  it('brings back the board, the count and the undo history after a reload', () => {
    cy.visit('/?board=ring');
    expectState('playing');
    press([11, 0]);
    expectRows('11000-10110-10110-00110-00000');
    button('Undo').click();
    cy.visit('/');
    expectRows('00000-00110-10110-00110-00000');
    button('Redo').click();
    cy.reload();
    expectReadout('presses', 2);
    button('Undo').click();
    button('Undo').click();
    expectRows(RING);
    expectReadout('presses', 0);
  });

  it('names what is wrong with a link, and keeps the game in progress', () => {
    cy.visit('/?board=ring');
    expectState('playing');
    press([11]);
    for (const [board, cause] of [
      ['01111-11111-11111-11111-11111', 'unsolvable'],
      ['111-111-111', 'already finished'],
      ['101-10-111', 'malformed'],
    ]) {
      cy.visit(`/?board=${board}`);
      cy.get('main [role=alert]').should('contain', cause);
      button('New game').should('be.enabled');
    }
    cy.visit('/');
    expectReadout('presses', 1);
  });
});
