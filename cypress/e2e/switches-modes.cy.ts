import { button, cell, expectReadout, expectState, field } from '../support/page';
import { expectRows, followLesson, openEditorRules, press, solveOnScreen } from '../support/switches';

describe('the ways to play Switches', () => {
  it('plays the daily, which starts a streak and marks the calendar', () => {
    cy.clock(new Date(2027, 0, 11, 12), ['Date']);
    cy.visit('/');
    button('Menu').click();
    button('Daily').click();
    cy.location('search').should('equal', '?daily=2027-01-11');
    expectState('playing');
    solveOnScreen();
    button('Calendar').click();
    cy.get('[aria-current=date] [aria-label="3 of 3 stars"]');
    cy.get('[aria-label="Previous month"]').click();
    cy.get('a[href$="daily=2026-12-31"]').click();
    expectState('playing');
    cy.visit('/stats/');
    expectReadout('streak', 1);
  });

  it('plays the four lessons that lead to par', () => {
    cy.visit('/learn/');
    for (const title of ['Order and pairs', 'Chase the lights', 'The bottom row']) {
      cy.contains('h1', title);
      followLesson();
      button('Next lesson').click();
    }
    press([2, 5]);
    field(/^B$/).check();
    cy.contains('7 dots to go');
    cy.get('[data-marked]').should('have.length', 7);
    button('Restart').click();
    cy.contains('that is par');
    followLesson();
    cy.get('[aria-label$=", done"]').should('have.length', 4);
  });

  for (const [option, rules] of [
    ['Wrapped edges', { wrap: true }],
    ['Three states', { states: 3 }],
  ]) {
    it(`deals and plays a free board: ${option}`, () => {
      cy.visit('/free/');
      button('Play').should('be.enabled');
      field('Rows').select('4');
      field('Columns').select('6');
      field(option).check();
      button('Play').click();
      expectState('playing');
      solveOnScreen({ rows: 4, columns: 6, ...rules });
      cy.get('[aria-label="3 of 3 stars"]');
      button('Next board').click();
      expectState('playing');
      cy.get('[data-cell]').should('have.length', 24);
    });
  }

  for (const press of ['diagonal', 'king', 'knight']) {
    it(`deals and wins a board whose press shape is ${press}`, () => {
      cy.visit('/free/');
      button('Play').should('be.enabled');
      field('Press shape').select(press);
      button('Play').click();
      expectState('playing');
      cy.location('search').should('contain', `board=${press}-`);
      solveOnScreen({ press });
      cy.get('[aria-label="3 of 3 stars"]');
    });
  }

  it('wins a board with holes', () => {
    cy.visit('/?board=h000h-00000-00h00-00000-h000h');
    expectState('playing');
    cy.get('[data-cell]').should('have.length', 20);
    solveOnScreen({ holes: [0, 4, 12, 20, 24] });
    cy.get('[aria-label="3 of 3 stars"]');
  });

  it('reviews a win press by press', () => {
    cy.visit('/?board=cross');
    expectState('playing');
    press([0, 2, 0, 10, 14, 22]);
    button('Review').click();
    cy.contains('p', 'Press 1 of 6').should('contain', 'cancels out with press 3');
    button('Next').click();
    cy.contains('p', 'Press 2 of 6').should('contain', 'useful');
    cy.contains('Shortest way: 5');
  });

  it('draws, repairs, shares and wins', () => {
    cy.visit('/editor/');
    expectReadout('par', 15);
    cell(0).click();
    cy.contains('Keep drawing');
    cy.get('[data-marked]').should('not.exist');
    button('Show why').click();
    cy.contains('Impossible');
    cy.get('[data-marked]').should('have.length', 12);
    button('Undo').click();
    press([1, 12]);
    cy.contains('button', 'Repair: change 1').click();
    button('Share').click();
    cy.get('dialog textarea').then(([{ value }]) => cy.visit(value.split('\n').at(-1)));
    expectState('playing');
    solveOnScreen();
    expectState('won');
  });

  it('leads from an unsolvable link to its proof', () => {
    cy.visit('/?board=01111-11111-11111-11111-11111');
    button('See why in the editor').click();
    cy.contains('Impossible');
    expectRows('01111-11111-11111-11111-11111');
  });

  it('reads a pasted board, keeps it through a bad paste, and solves it for all off', () => {
    cy.visit('/editor/');
    expectState('editing');
    field('Paste a board').type('x x .\nx . .\n. . .');
    expectRows('110-100-000');
    field('Paste a board').type('\nx .');
    cy.get('main [role=alert]').should('contain', 'Line 4');
    expectRows('110-100-000');
    openEditorRules();
    field('Goal is all off').check();
    expectReadout('par', 1);
    button('Show solution').click();
    cell(0).should('have.attr', 'data-marked');
    button('Play').click();
    expectState('playing');
    press([0]);
    cy.contains('You won with help');
  });

  it('ticks off a pasted 10×10 to all off', () => {
    cy.visit('/editor/');
    expectState('editing');
    openEditorRules();
    field('Goal is all off').check();
    field('Paste a board').type('##########\n'.repeat(10), { delay: 0 });
    expectReadout('par', 44);
    button('Show solution').click();
    cy.contains('That turns every light off');
    for (let left = 44; left > 0; left--) cy.get('[data-marked]').should('have.length', left).first().click();
    cy.contains('You did it! Every light is off.');
    expectRows('0'.repeat(100));
    cy.location('search').should('equal', `?board=${Array(10).fill('1111111111').join('-')}&goal=off`);
  });
});
