import { button, expectReadout, expectState } from '../support/page';

// The seed "lamp" hides 5421, or 5422 with repeats.
const LAMP = '/light-m-up/?seed=lamp';
const NAMES = ['Pink', 'Purple', 'Blue', 'Green', 'Yellow', 'Orange'];

const fill = (guess) => [...guess].forEach((digit) => cy.get(`button[aria-label=${NAMES[digit - 1]}]`).click());
const plug = () => cy.get('[aria-label^="Plug in"]:enabled');
const type = (keys) => cy.get('body').type(keys, { delay: 0 });
const expectAnswers = (answers) =>
  cy
    .get('[data-exact]')
    .should((rows) => expect([...rows].map(({ dataset }) => dataset.exact + dataset.near)).to.deep.equal(answers));

function open(link) {
  cy.visit(link);
  expectState('playing');
}

function chooseTwoPlayers() {
  button('Menu').click();
  button('Two players').click();
  expectState('hiding');
}

describe("Light 'm Up", () => {
  it('plays to a win by tapping, and counts it once', () => {
    open(LAMP);
    fill('123');
    plug().should('not.exist');
    fill('4');
    plug().click();
    fill('5412');
    plug().click();
    cy.reload();
    expectAnswers(['03', '22']);
    fill('5421');
    plug().click();
    expectState('won');
    cy.get('[aria-label="Secret code: yellow, green, purple, pink"] [data-lit-bulb]').should('have.length', 4);
    expectReadout('best', 3);
    cy.reload();
    expectState('won');
    expectReadout('wins', 1);
    button('New game').click();
    expectState('playing');
    cy.location('search').should('match', /^\?seed=\w{8}$/);
  });

  it('plays to a loss by keyboard, and shows the code', () => {
    open(`${LAMP}&repeats=1`);
    for (const guess of ['1111', '2222', '3333', '4444', '5555', '6666', '2245', '2254']) type(`${guess}{enter}`);
    cy.contains('One row is left!');
    type('4522{enter}');
    expectState('lost');
    expectAnswers(['00', '20', '00', '10', '10', '00', '04', '04', '22']);
    cy.get('[aria-label="Secret code: yellow, green, purple, purple"]');
    expectReadout('losses', 1);
    button('Review').click();
    cy.contains('dialog', '1,296 → 625');
  });

  it('refuses a repeated colour at no cost', () => {
    open(LAMP);
    type('1231{enter}');
    cy.contains('main [role=alert]', 'Pink is repeated');
    type('{backspace}4{enter}');
    expectAnswers(['03']);
  });

  it('wins by hints, and sets no best', () => {
    open(`${LAMP}&repeats=1`);
    const follow = (row) => {
      expect(row).to.be.at.most(5);
      button('Hint').click();
      plug().click();
      cy.get('[data-exact]')
        .should('have.length', row)
        .then((rows) => rows[row - 1].dataset.exact === '4' || follow(row + 1));
    };
    follow(1);
    expectState('won');
    expectReadout('wins', 1);
    cy.get('[data-readout=best]').should('not.exist');
  });

  it('plays a match of two rounds, and leaves the solo tally alone', () => {
    const expectScore = (one, two) => [one, two].forEach((score, index) => expectReadout(`player-${index + 1}`, score));
    open(LAMP);
    chooseTwoPlayers();
    fill('6135');
    plug().click();
    expectState('playing');
    cy.get('[aria-label="Secret code: hidden"]');
    type('1234{enter}6135{enter}');
    expectAnswers(['11', '40']);
    expectScore(2, 0);

    button('Next round').click();
    cy.contains('Player 2, set a code');
    type('1234{enter}2143{enter}');
    cy.reload();
    expectAnswers(['04']);
    type('2143{enter}'.repeat(8));
    expectState('lost');
    expectScore(2, 10);
    button('End match').click();
    cy.contains('dialog button', 'End match').click();
    cy.contains('h2', 'Player 2 wins, 10 to 2.');
    button('One player').click();
    expectReadout('wins', 0);
    expectReadout('losses', 0);
  });

  it('sends a code, which a friend cracks', () => {
    open(LAMP);
    chooseTwoPlayers();
    fill('6135');
    button('Send the code').click();
    cy.get('dialog textarea')
      .invoke('val')
      .then((text) => {
        const link = /http\S+/.exec(text)[0];
        expect(new URL(link).search).to.match(/^\?seed=friend-[a-z]{8}$/);
        cy.clearLocalStorage();
        open(link);
      });
    cy.contains('Find your friend’s code');
    type('1234{enter}6135{enter}');
    expectAnswers(['11', '40']);
    expectState('won');
  });

  for (const [query, cause] of [
    ['seed=', 'seed in this link is empty'],
    ['repeats=1', 'has no seed'],
    ['seed=lamp&repeats=maybe', '“repeats” must be 1 or 0'],
    ['sead=lamp', 'should probably say “seed”'],
  ]) {
    it(`explains ?${query} and keeps the game in progress`, () => {
      open(LAMP);
      type('1234{enter}');
      cy.visit(`/light-m-up/?${query}`);
      cy.contains('main [role=alert]', cause);
      button('Play without the link').click();
      expectAnswers(['03']);
    });
  }
});
