import { english } from '@/lib/shared/english';
import { chase } from '@/lib/switches/chase';
import { CHAPTERS, LESSON_BEFORE, PATH } from '@/lib/switches/path';
import { button, expectReadout, expectState } from '../support/page';
import { boardOnScreen, followLesson, press, solveGame, startOnScreen } from '../support/switches';

const FIRST_TRY_MARK = '[aria-label="par on the first try"]';

describe('the path and the Twist', () => {
  it('plays the first two chapters, with the lessons among them', () => {
    cy.visit('/levels/');
    cy.get('a[data-level]').should((links) => expect([...links].map((link) => +link.dataset.level)).to.eql(PATH));
    button('Continue').click();
    for (const { name, levels } of CHAPTERS.slice(0, 2)) {
      levels.forEach((level, index) => {
        if (LESSON_BEFORE.has(level)) {
          button('Next lesson').click();
          cy.location('pathname').should('equal', '/learn/');
          followLesson();
        }
        if (level > 1) button('Next level').click();
        cy.location('search').should('equal', `?level=${level}`);
        cy.contains('p', english(name))
          .find('[role=img]')
          .should('have.attr', 'aria-label', `${index + 1} of ${levels.length}`);
        solveGame();
        cy.get('[aria-label="3 of 3 stars"]');
      });
      cy.contains(`You won all of “${english(name)}”!`);
    }

    cy.visit('/?level=88&beat=9');
    solveGame();
    cy.visit('/levels/');
    cy.contains('51 of 420 stars');
    cy.get(`a[data-level] ${FIRST_TRY_MARK}`).should('have.length', 17);
    button('Continue').click();
    cy.location('search').should('equal', '?level=71');
    cy.contains('Here is a new rule!');
  });

  it('plays a week of Twists, with one Classic among them', () => {
    const week = ['Cut-out', 'Criss-cross', 'Wraparound', 'Classic', 'Knight', 'Half light', 'Double trouble'];
    week.forEach((name, index) => {
      cy.clock().invoke('restore');
      cy.clock(new Date(2027, 0, 11 + index, 12), ['Date']);
      cy.visit(index === 0 ? '/?daily=twist' : '/');
      if (index > 0) button(name === 'Classic' ? 'Play today’s' : 'Play the Twist').click();
      cy.contains('h1', name);
      cy.contains(`${name === 'Classic' ? '' : 'Twist, '}${11 + index} Jan`);
      solveGame();
      expectReadout('streak', index + 1);
    });
    button('Share').click();
    cy.get('textarea')
      .invoke('val')
      .should('match', /^Switches · Twist · Double trouble .*🔥 7-day streak\n.*daily=twist-2027-01-17&beat=\d+$/su);
    cy.visit('/daily/');
    cy.get(`ol a[href*="daily=twist-"] ${FIRST_TRY_MARK}`).should('have.length', 6);
    cy.get(`ol a[href$="daily=2027-01-14"] ${FIRST_TRY_MARK}`);
    cy.visit('/stats/');
    cy.contains('Par on the first try: 7');
  });

  it('wins by a chase with the table, which is not help', () => {
    cy.visit('/?level=12');
    button('Show the table').should('not.exist');
    startOnScreen().then((board) => press(chase(board)));
    button('Show the table').click();
    button('Try it in a lesson').click();
    cy.contains('h1', 'The bottom row');
    button('Back to game').click();
    button('Show the table').click();
    cy.get('dialog [aria-current=true]').then((marked) => {
      button('Back to game').click();
      press(
        marked
          .text()
          .split(' and ')
          .map((number) => number - 1),
      );
    });
    cy.contains('chase the dark lights down again');
    boardOnScreen().then((board) => press(chase(board)));
    expectState('won');
    cy.get('[aria-label="1 of 3 stars"]');
  });
});
