import { button, expectReadout, expectState } from '@/cypress/support/page';
import {
  answerAsGitHub,
  DROPPED,
  FAILURES,
  GITHUB_ADDRESSES,
  LIMIT_LIFTS_AT,
  SILENT,
  withTroubles,
} from '@/scripts/github-stand-in.js';
import released from '@/tests/fixtures/smashicon/released.json';

const liftsAt = new Date(LIMIT_LIFTS_AT * 1000).toTimeString().slice(0, 5);
const TROUBLES = [
  ['a 404', FAILURES.unknown, 'no account named “fans-2”', 'no longer has a page'],
  ['the secondary rate limit', FAILURES.throttled, 'It lifts at'],
  ['the rate limit', FAILURES.limited, `It lifts at ${liftsAt}`],
  ['a time-out', SILENT, 'timed out'],
  ['a server error', FAILURES.broken, 'error 500'],
  ['a malformed reply', FAILURES.garbled, 'malformed'],
  ['a dropped connection', DROPPED, 'lost or blocked'],
];

let answer;
let asked;

const nameField = () => cy.contains('label', 'GitHub name').find('input');
const smashed = () => cy.contains('section', 'Followers smashed').find('li');
const stopFrames = () => cy.clock(Date.now(), ['requestAnimationFrame', 'cancelAnimationFrame', 'performance']);
const expectAlert = (text) => cy.get('main [role=alert]').should('contain', text);
const expectRequests = (count) => cy.wrap(null).should(() => expect(asked).to.have.length(count));

/** Presses Play. If the last of this many requests is to meet silence, its ten seconds pass at once. */
function play(reply, requests) {
  if (reply === SILENT) cy.clock(Date.now(), ['setTimeout', 'clearTimeout']);
  button('Play').click();
  if (reply === SILENT) expectRequests(requests).tick(10_000);
}

function open(query) {
  cy.visit(`/smashicon/${query}`);
  expectState('idle');
}

beforeEach(() => {
  answer = answerAsGitHub;
  asked = [];
  cy.intercept(GITHUB_ADDRESSES, (request) => {
    if (request.url.includes('api.github.com')) asked.push(request.url);
    const reply = answer(request.url);
    if (reply === DROPPED) request.reply({ forceNetworkError: true });
    else if (reply === SILENT) request.reply({ delay: 12_000, body: '' });
    else request.reply({ statusCode: reply.status, headers: reply.headers, body: reply.body });
  });
});

describe('Smashicon', () => {
  it('plays to the end across two pages of followers', () => {
    open('');
    stopFrames();
    nameField().type('https://github.com/fans-103');
    cy.get('select').should('have.value', '300').select('100');
    expectRequests(0);
    button('Play').click();
    expectState('playing');
    cy.location('search').should('equal', '?user=fans-103&interval=100');

    cy.tick(50_000);
    cy.get('[aria-label="Followers smashed"] li').first().should('have.text', 'follower-49');
    expectRequests(2);
    cy.tick(40_000);
    expectRequests(3);
    cy.window().should(({ localStorage }) => {
      expect(localStorage.getItem('switches:cache:smashicon:fans-103')).to.contain('follower-103');
    });
    cy.tick(15_000);

    expectState('finished');
    smashed().should('have.length', 103).first().as('last').should('have.text', 'follower-103');
    cy.get('@last').find('a').should('have.attr', 'href', 'https://github.com/follower-103');
    cy.get('@last').find('img').should('have.prop', 'naturalWidth', 96);
    cy.get('[data-readout]')
      .should('have.length', 4)
      .then((readouts) => {
        const [score, blocks, stars, best] = [...readouts].map(({ textContent }) => Number(textContent));
        expect(Math.min(blocks, stars)).to.be.greaterThan(0);
        expect([score, best]).to.deep.equal([blocks + 5 * stars, score]);
        cy.contains(`${score} out of`);
      });
    button('Share').click();
    cy.get('textarea').should('contain.value', '/smashicon/?user=fans-103&interval=100');
  });

  it('plays to the end across a page that is dropped', () => {
    // The browser may send a dropped request again by itself, and will not do so after a 503.
    answer = withTroubles(2, [DROPPED, FAILURES.unavailable]);
    open('?user=fans-150&interval=100');
    stopFrames();
    button('Play').click();
    expectState('playing');
    cy.tick(90_000);
    expectRequests(5);
    cy.window().should(({ localStorage }) => {
      expect(localStorage.getItem('switches:cache:smashicon:fans-150')).to.contain('follower-150');
    });
    cy.tick(62_000);
    expectState('finished');
    smashed().should('have.length', 150);
    cy.get('main [role=alert]').should('not.exist');
  });

  for (const [trouble, reply, message, inMidRun = message] of TROUBLES) {
    it(`keeps the form after ${trouble}`, () => {
      answer = () => reply;
      open('?user=fans-2&interval=700');
      play(reply, 1);
      expectAlert(message);
      expectState('idle');
      nameField().should('have.value', 'fans-2');
      cy.get('select').should('have.value', '700');
    });

    it(`ends with its score after ${trouble} in mid-run`, () => {
      answer = (address) => (address.endsWith('&page=2') ? reply : answerAsGitHub(address, 1));
      open('?user=fans-2&interval=100');
      play(reply, 3);
      expectState('finished');
      expectAlert(inMidRun);
      smashed().should('have.length', 1);
      cy.get('[data-readout=score]').then((score) => {
        expect(Number(score.text())).to.be.greaterThan(0);
        expectReadout('best', score.text());
      });
    });
  }

  it('plays the identicon of an account with no followers, and says so', () => {
    open('?user=fans-0&interval=100');
    button('Play').click();
    expectState('finished');
    cy.contains('fans-0 has no followers');
    cy.contains(/out of [1-9]/);
  });

  it('keeps its best through a reload, and plays offline until the account is forgotten', () => {
    open('?user=fans-2&interval=100');
    button('Play').click();
    expectReadout('best', released.result.score);
    cy.then(() => (answer = () => DROPPED));
    cy.reload();
    expectState('idle');
    cy.window().then(({ navigator }) => Object.defineProperty(navigator, 'onLine', { value: false }));
    button('Play').click();
    cy.contains('offline copy of 2 followers');
    expectReadout('best', released.result.score);
    expectState('finished');
    smashed().should('have.length', 2);

    button('New game').click();
    button('Saved').click();
    button('Forget').click();
    cy.get('[aria-label=Close]').click();
    button('Play').click();
    expectAlert('offline');
  });

  it('names what is wrong with a link or a name, and practises without a request', () => {
    open('?user=fans-2&interval=250');
    expectAlert('not “250”');
    nameField().type('two words{enter}');
    expectAlert('“two words” is not a GitHub name');
    button('Practice').click();
    cy.contains('made up');
    button('Pause').click();
    expectState('paused');
    button('Finish').click();
    expectState('finished');
    expectRequests(0);
  });
});
