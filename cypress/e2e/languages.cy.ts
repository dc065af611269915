import { dailyBoard } from '@/lib/switches/puzzle';
import { button, expectReadout, expectState } from '../support/page';
import { expectRows, solveOnScreen } from '../support/switches';

const LANGUAGES = {
  de: {
    direction: 'ltr',
    goal: 'Schalte alle Lichter an.',
    next: 'Weiter',
    menu: 'Menü',
    daily: 'Täglich',
    share: 'Teilen',
    date: '11. Jan',
  },
  ar: {
    direction: 'rtl',
    goal: 'أضئ كل المصابيح.',
    next: 'المستوى التالي',
    menu: 'القائمة',
    daily: 'اليومي',
    share: 'مشاركة',
    date: '11 يناير',
  },
};

describe('other languages', () => {
  for (const [language, words] of Object.entries(LANGUAGES)) {
    it(`plays a first win and a daily in ${language}`, () => {
      cy.clock(new Date(2027, 0, 11, 12), ['Date']);
      cy.visit(`/?lang=${language}`);
      expectState('idle');
      cy.contains(words.goal);
      cy.get('html').should('have.attr', 'lang', language).and('have.attr', 'dir', words.direction);
      cy.get('[data-hint]').click();
      expectState('won');
      button(words.next).click();
      expectReadout('par', 2);

      button(words.menu).click();
      button(words.daily).click();
      cy.location('search').should('equal', '?daily=2027-01-11');
      cy.contains(words.date);
      expectRows(dailyBoard('2027-01-11').lights.join(''));
      cy.get('[data-cell]').should(([first, second]) => {
        expect(first.getBoundingClientRect().left).to.be.below(second.getBoundingClientRect().left);
      });
      solveOnScreen();
      expectReadout('streak', 1);
      button(words.share).click();
      cy.get('textarea')
        .invoke('val')
        .should('contain', words.date)
        .and('match', /\/\?daily=2027-01-11&beat=\d+$/);
    });
  }
});
