import { fireEvent, render, screen } from '@testing-library/react';
import { createElement, useState } from 'react';
import { describe, expect, it } from 'vitest';
import { jsxDEV } from '@/components/jsx/jsx-dev-runtime';
import { Fragment, jsx, jsxs } from '@/components/jsx/jsx-runtime';

/** Does what Chrome's translator does: each text node is replaced by elements that hold a new one. */
function translate(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    const font = document.createElement('font');
    font.textContent = text.data.toUpperCase();
    text.replaceWith(font);
  }
}

/** Text beside an element, which is updated and then removed. */
const score = (h, count) => h('p', count > 0 && `${count} to go`, h('b', 'Level'));

describe.each([
  ['jsx', jsx],
  ['jsxs', jsxs],
  ['jsxDEV', (type, props, key) => jsxDEV(type, props, key, true)],
])('%s', (_, create) => {
  const h = (type, ...children) => create(type, { children: children.length === 1 ? children[0] : children });
  const bold = create('b', { children: 'x' }, 'bold');
  const htmlOf = (element) => render(element).container.innerHTML;

  it.each([
    ['lone text', ['Par'], 'Par'],
    ['the number 0', [0], '0'],
    ['text beside an element', ['a', bold, 'b'], '<span>a</span><b>x</b><span>b</span>'],
    ['a run of text with gaps in it', ['a', false, 1, null, undefined, 'b', bold], '<span>a1b</span><b>x</b>'],
    ['a list of text', [['a', 'b'], 'c', bold], '<span>abc</span><b>x</b>'],
    ['a list of text and elements', ['a', ['b', bold]], '<span>a</span><span>b</span><b>x</b>'],
    ['empty text', ['', bold], '<b>x</b>'],
    [
      'a space between elements',
      [create('i', {}, 'italic'), ' ', bold],
      '<i></i><span class="contents"> </span><b>x</b>',
    ],
    ['text alone in a fragment', [create(Fragment, { children: 'a' }, 'fragment'), bold], '<span>a</span><b>x</b>'],
  ])('renders %s', (_, children, html) => {
    expect(htmlOf(h('p', ...children))).toBe(`<p>${html}</p>`);
  });

  it('joins pieces of text into one node', () => {
    const { childNodes } = render(h('p', 'Press ', 2, ' of ', 5)).container.firstChild;
    expect([...childNodes].map(({ data }) => data)).toEqual(['Press 2 of 5']);
  });

  it('keeps the key and the other props, and lets hydration accept translated text', () => {
    const { key, props } = create('p', { id: 'a', children: 'Par' }, 'key');
    expect([key, props]).toEqual(['key', { id: 'a', children: 'Par', suppressHydrationWarning: true }]);
  });

  it('hands a component its children as they were written', () => {
    expect(h(() => null, 'a', 1, bold).props.children).toEqual(['a', 1, bold]);
  });

  it('keeps the state of an element when text appears before it', () => {
    function Counter() {
      const [count, setCount] = useState(0);
      return create('button', { onClick: () => setCount(count + 1), children: count });
    }
    const { rerender } = render(h('p', false, h(Counter)));
    fireEvent.click(screen.getByRole('button'));
    rerender(h('p', 'Presses: ', h(Counter)));
    expect(screen.getByRole('paragraph').textContent).toBe('Presses: 1');
  });

  it('updates and removes text that has been translated', () => {
    const { container, rerender } = render(score(h, 2));
    translate(container);
    rerender(score(h, 1));
    expect(container.textContent).toBe('1 to goLEVEL');
    translate(container);
    rerender(score(h, 0));
    expect(container.textContent).toBe('LEVEL');
  });
});

it('is needed: with React’s own runtime, translated text goes stale and then crashes the page', () => {
  const h = (type, ...children) => createElement(type, null, ...children);
  const { container, rerender } = render(score(h, 2));
  translate(container);
  rerender(score(h, 1));
  expect(container.textContent).toBe('2 TO GOLEVEL');
  expect(() => rerender(score(h, 0))).toThrow('not a child');
});
