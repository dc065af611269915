import { range } from '@/lib/shared/lists';
import { solveByChasing } from '@/lib/switches/chase';
import { rightPresses } from '@/lib/switches/ladder/game';
import { parOf } from '@/lib/switches/solver';
import { button, expectReadout, expectState } from '../support/page';
import { boardOnScreen, press, solveOnScreen } from '../support/switches';

describe('the first minute, and coming back', () => {
  it('gives a newcomer three wins by the dots alone', () => {
    cy.visit('/');
    expectState('idle');
    cy.get('[data-hint]').click();
    for (const name of ['Hourglass', 'Two corners']) {
      expectState('won');
      button('Next level').click();
      cy.contains('h1', name);
      for (const presses of [1, 2]) {
        cy.get('[data-nudge]').click();
        expectReadout('presses', presses);
      }
    }
    cy.get('[aria-label="3 of 3 stars"]');
    cy.get('[aria-label="Switches, home"]').click();
    cy.contains('a', 'Next: Spot the shape');
    cy.get('[data-readout=streak]').should('not.exist');
  });

  it('plays a fortnight of dailies, with one made up', () => {
    const winDaily = (date) => {
      expectState('playing');
      cy.contains(`${date} Jan`);
      solveOnScreen();
      expectState('won');
    };
    for (const date of range(14).map((index) => index + 4)) {
      if (date === 7) continue;
      cy.clock().invoke('restore');
      cy.clock(new Date(2027, 0, date, 18, 48), ['Date']);
      cy.visit(date === 8 ? '/' : '/?daily=today');
      if (date === 8) {
        cy.contains('to save your 3-day streak');
        button('Make up yesterday').click();
        winDaily(7);
        button('Today’s puzzle is waiting').click();
      }
      winDaily(date);
      expectReadout('streak', date - 3);
      for (const text of ['7 days in a row', 'make a backup'])
        cy.contains(text).should(date === 10 ? 'exist' : 'not.exist');
    }
    button('Share').click();
    cy.get('textarea')
      .invoke('val')
      .should('match', /\n(🟪){14,15}\n🔥 14-day streak\n.*daily=2027-01-17&beat=1[45]$/u);
    cy.visit('/');
    expectReadout('streak', 14);
    cy.contains('Done');
    cy.contains('Next puzzles in 5 h 12 min');
    button('Calendar').click();
    cy.get('ol [data-day=won]').should('have.length', 13);
    cy.get('a[href$="daily=2027-01-07"]').should('contain', 'made up');
  });

  it('goes for par after a chase, through a reload, without help', () => {
    cy.visit('/?daily=2027-01-26');
    expectState('playing');
    boardOnScreen().then((board) => press(solveByChasing(board)));
    cy.get('[aria-label="1 of 3 stars"]');
    button('Go for par').click();
    expectReadout('presses', 0);
    cy.get('[data-cell][data-marked]').should('have.length.above', 6);
    cy.get('[name=pattern]').each((pattern) => {
      cy.get('[data-cell][data-marked]').then(({ length }) => length > 6 && cy.wrap(pattern).check());
    });
    cy.reload();
    cy.contains('That is par!');
    for (const left of [6, 5, 4, 3, 2, 1])
      cy.get('[data-cell][data-marked]').should('have.length', left).first().click();
    cy.get('[aria-label="3 of 3 stars"]');
    cy.contains('You made par!');
    button('Go for par').should('not.exist');
  });

  it('climbs a ladder to its end, and keeps no best from a second try', () => {
    const climbTo = (cleared) => {
      for (const board of range(cleared)) {
        expectReadout('cleared', board);
        expectReadout('par', 1 + Math.floor((board + 1) / 2));
        solveOnScreen();
      }
      expectReadout('cleared', cleared);
    };
    const miss = (lives) => {
      boardOnScreen().then((board) => {
        const right = rightPresses({ board, left: parOf(board) });
        // Each miss is on another light, because a second tap on the same one costs nothing.
        press([range(25).filter((cell) => !right.includes(cell))[lives]]);
        expectReadout('lives', lives);
        boardOnScreen().should('deep.equal', board);
      });
    };
    cy.visit('/ladder/?seed=rungs&beat=3');
    climbTo(4);
    miss(2);
    cy.visit('/?home');
    cy.contains('a[data-unfinished]', '4 cleared, 2 lives').click();
    expectState('playing');
    [1, 0].forEach(miss);
    expectState('over');
    cy.contains('You beat your friend’s 3!');
    cy.get('[data-cell][data-marked]').should('have.length', 3);
    button('Share').click();
    cy.get('textarea')
      .invoke('val')
      .should('match', /\/ladder\/\?seed=rungs&beat=4$/);
    cy.get('[aria-label=Close]').click();

    button('Try again').click();
    cy.contains('It gives no best score');
    climbTo(5);
    [2, 1, 0].forEach(miss);
    cy.visit('/?home');
    cy.contains('Your best is 4 boards.');
  });

  it('moves progress by text', () => {
    cy.visit('/?level=2');
    expectState('playing');
    solveOnScreen();
    button('Next level').click();
    press([0]);
    button('Menu').click();
    button('Move progress').click();
    // Cypress's click does not wait for a fieldset to be enabled.
    button('Copy').should('be.enabled').click();
    cy.get('dialog textarea').then(([{ value }]) => {
      cy.visit('/stats/');
      button('Erase').click();
      button('Erase everything').click();
      expectReadout('games', 0);

      cy.visit('/move/');
      button('Paste').should('be.enabled').click();
      cy.get('dialog textarea').invoke('val', value.slice(0, -20));
      button('Bring it in').click();
      cy.get('dialog [role=alert]').should('contain', 'cut short');
      cy.get('dialog textarea').invoke('val', `My game:\n${value}`);
      button('Bring it in').click();
    });
    cy.contains('Imported 1 new result and 2 saved games.');
    cy.visit('/levels/');
    cy.contains('3 of 420 stars');
    cy.contains('h2', 'First light').click();
    cy.contains('a[data-level=3]', 'In progress').click();
    expectReadout('presses', 1);
  });
});
