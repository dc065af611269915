import { button, expectReadout, expectState } from '../support/page';

const pad = (number) => cy.get(`[data-pad="${number}"]`);
const otherThan = (number) => (number % 4) + 1;

/** The pads that Simon has lit since its turn began. */
let shown;

/** Watches the pads as a player does, so that no test needs to know the sequence. */
function visit(query = '') {
  cy.visit(`/simon/${query}`);
  cy.get('main[data-state]').then(([main]) => {
    let before = {};
    new MutationObserver(() => {
      const now = { state: main.dataset.state, lit: main.querySelector('[data-lit]')?.dataset.pad };
      if (now.state === 'showing' && before.state !== 'showing') shown = [];
      if (now.state === 'showing' && now.lit && !before.lit) shown.push(Number(now.lit));
      before = now;
    }).observe(main, { subtree: true, attributeFilter: ['data-state', 'data-lit'] });
  });
}

function watch(length) {
  cy.get('main').should(([main]) => expect([main.dataset.state, shown.length]).to.eql(['listening', length]));
  return cy.then(() => [...shown]);
}

const answer = (length) => watch(length).each((number) => pad(number).click());

beforeEach(() => {
  shown = [];
  // Simon plays six times as fast. The unit tests hold it to its real pace.
  cy.on('window:before:load', (win) => {
    const later = win.setTimeout.bind(win);
    win.setTimeout = (task, delay = 0, ...rest) => later(task, delay / 6, ...rest);
  });
});

describe('Simon', () => {
  it('plays from Power to a win, through a mistake', () => {
    visit();
    expectState('off');
    button('Power').click();
    expectState('idle');
    button('Settings').click();
    cy.get('dialog input[type=number]').type('{selectall}5');
    cy.get('dialog [aria-label=Close]').click();
    button('Start').click();
    answer(1);
    watch(2).then((steps) => {
      pad(otherThan(steps[0])).click();
      expectReadout('mistakes', 1);
      watch(2).should('eql', steps);
    });
    for (const length of [2, 3, 4, 5]) answer(length);
    expectState('won');
    cy.contains('You win!');
    expectReadout('best', 5);
    cy.reload();
    expectState('won');
  });

  it('ends a strict game at the first mistake, and keeps its best', () => {
    visit('?seed=abc&levels=20&strict=1');
    expectState('idle');
    button('Start').click();
    answer(1);
    watch(2).then(([first]) => pad(otherThan(first)).click());
    expectState('lost');
    cy.contains('Game over');
    cy.reload();
    expectState('lost');
    expectReadout('best', 1);
    button('Share').click();
    cy.get('dialog textarea').invoke('val').should('contain', '/simon/?seed=abc&levels=20&strict=1');
  });

  it('wins through both cheats, and sets no best', () => {
    visit('?seed=abc&levels=5');
    button('Start').click();
    watch(1);
    cy.get('body').trigger('keydown', { key: 'Control', ctrlKey: true });
    button('Hint');
    cy.get('body').trigger('keyup', { key: 'Control' });
    cy.then(() => (shown = []));
    button('Hint').click();
    watch(1);
    cy.contains('With help');
    for (let skips = 0; skips < 5; skips++) button('Skip level').click();
    expectReadout('level', 5);
    expectState('listening');
    button('Hint').click();
    answer(5);
    expectState('won');
    expectReadout('best', 0);
  });

  it('waits for Continue after a reload, and survives bad links', () => {
    visit('?seed=abc&levels=5');
    button('Start').click();
    answer(1);
    expectReadout('level', 2);
    cy.reload();
    expectState('paused');
    for (const [query, cause] of [
      ['?seed=abc&levels=4', '5 or more'],
      ['?seed=abc&strict=maybe', 'must be 1 or 0'],
      ['?seed=', 'empty'],
    ]) {
      visit(query);
      cy.contains('main [role=alert]', cause);
      cy.location('search').should('equal', query);
    }
    button('Play without the link').click();
    button('Continue').click();
    answer(2);
    expectReadout('level', 3);
    button('Reset').click();
    expectState('idle');
    expectReadout('best', 2);
  });

  it('plays Take turns to a winner', () => {
    const expectTurn = (player) => cy.get('.simon-message').should('have.text', `Player ${player}`);
    visit();
    button('Take turns').click();
    cy.get('[aria-label="3 players"]').check();
    cy.location('search').should('contain', 'turns-3').then(visit);
    button('Play').click();
    watch(1).then(([first]) => {
      for (const [player, presses] of [
        [1, [first, 4]],
        [2, [first, 3]],
        [3, [first, 4, 2]],
        [1, [otherThan(first)]],
      ]) {
        expectTurn(player);
        presses.forEach((number) => pad(number).click());
      }
    });
    expectState('won');
    expectTurn('3 wins');
    expectReadout('steps', 3);
    button('One player').click();
    expectReadout('best', 0);
  });
});
