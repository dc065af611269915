export const expectState = (state) => cy.get('main').should('have.attr', 'data-state', state);

export const expectReadout = (name, value) => cy.get(`[data-readout=${name}]`).should('have.text', String(value));

export const button = (name) => cy.contains('button:visible, a:visible', new RegExp(`^\\s*${name}\\s*$`));

export const cell = (index) => cy.get('[data-cell]').eq(index);

export const field = (label) => cy.contains('label', label).then(([{ control }]) => Cypress.$(control));
