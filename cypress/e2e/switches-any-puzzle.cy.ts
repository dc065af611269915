import { button, expectReadout, expectState, field } from '../support/page';
import { expectRows, openEditorRules, press, solveGame } from '../support/switches';

function tickOff(count) {
  button('Show solution').click();
  for (let left = count; left > 0; left--) {
    cy.contains('[data-verdict]', new RegExp(`need\\s${left}\\smore`));
    cy.get('[data-marked]').first().click();
  }
}

describe('any switch puzzle', () => {
  it('wires and solves five cubes from scratch', () => {
    cy.visit('/editor/');
    expectState('editing');
    button('Turning cubes').click();
    field('Wires').check();
    press([0]);
    for (const [cube, changes] of [
      [0, 2],
      [0, 1, 2],
      [0, 2, 4],
      [2, 3, 4],
      [2, 4],
    ].entries()) {
      cy.contains(`Light ${cube + 1}`);
      button('Clear').click();
      press(changes);
      button(cube < 4 ? 'Next' : 'Done').click();
    }
    press([0, 0, 0, 2, 2, 3, 4, 4]);
    cy.location('search').should('equal', '?board=wired-30212&states=4&wires=1.3-1.2.3-1.3.5-3.4.5-3.5&goal=same');
    expectReadout('par', 6);
    tickOff(6);
    cy.contains('You did it! The lights are all alike.');
    expectRows('00000');
  });

  it('ticks off a six-state hexagon', () => {
    cy.visit('/editor/');
    expectState('editing');
    button('Arrow hexagon').click();
    field('Paste a board').type('5555\n55555\n555555\n4223224\n101101\n55355\n2332', { delay: 0 });
    expectReadout('par', 14);
    tickOff(14);
    cy.contains('You did it! Every light is on.');
    expectRows('5'.repeat(37));
  });

  it('draws by pressing, and plays the drawing', () => {
    cy.visit('/editor/');
    expectState('editing');
    openEditorRules();
    field('Press shape').select('Lines');
    field('Draw by pressing').check();
    press([0, 7]);
    button('Play').click();
    solveGame();
    expectState('won');
    expectReadout('presses', 2);
  });

  for (const [shape, states, query] of [
    ['Lines', 'Four states', /^board=lines-.*states=4$/],
    ['Honeycomb', 'Five states', /^board=hex-.*states=5$/],
    ['Wired', 'Six states', /^board=wired-.*states=6&wires=/],
  ]) {
    it(`wins a board from Free play: ${shape}, ${states}`, () => {
      cy.visit('/free/');
      button('Play').should('be.enabled');
      field('Press shape').select(shape);
      field(states).check();
      button('Play').click();
      cy.get('main[data-state=playing]').invoke('attr', 'data-board').should('match', query);
      solveGame();
      expectState('won');
      cy.get('[aria-label="3 of 3 stars"]');
    });
  }
});
