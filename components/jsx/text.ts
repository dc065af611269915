// A browser's translator replaces each text node with elements of its own. React keeps a reference to a text node that
// has siblings, so it would then update a node that is no longer in the page, or crash when it tries to remove it. Text
// that is an element's only child is safe, because React sets the element's whole content afresh. So this module
// rewrites the children of all JSX, to make every piece of text the only child of an element.
import type { ReactNode } from 'react';
import { Fragment, jsx } from 'react/jsx-runtime';

type Props = { children?: ReactNode; suppressHydrationWarning?: boolean };

const isText = (node: ReactNode): node is string | number => typeof node === 'string' || typeof node === 'number';

const hasText = (node: ReactNode): boolean => (Array.isArray(node) ? node.some(hasText) : isText(node));

const hasElement = (node: ReactNode): boolean =>
  Array.isArray(node) ? node.some(hasElement) : typeof node === 'object' && node !== null;

function textOf(node: ReactNode): string {
  if (Array.isArray(node)) return node.map(textOf).join('');
  return isText(node) ? String(node) : '';
}

/**
 * The page may have been translated before React starts, so React must accept text that differs from what it expects.
 */
const propsForText = (text: string): Props => ({ children: text, suppressHydrationWarning: true });

function spanFor(text: string, key: string): ReactNode {
  // A flex box ignores a bare space, but would make a span with a space an item of its own, with a gap on each side.
  const layout = text === ' ' ? { className: 'contents' } : {};
  return jsx('span', { ...propsForText(text), ...layout }, key);
}

/**
 * Joins the text between elements, and puts each such run of text in a span. The list keeps its length, with nulls
 * where text was taken out, because React would reset the state of an element that moved to another index.
 */
function wrapText(nodes: ReactNode[]): ReactNode[] {
  let text = '';
  return nodes.map((node, index) => {
    if (hasElement(node)) return Array.isArray(node) ? wrapText(node) : node;
    text += textOf(node);
    const isEndOfRun = index === nodes.length - 1 || hasElement(nodes[index + 1]);
    if (!isEndOfRun || text === '') return null;
    const span = spanFor(text, `text${index}`);
    text = '';
    return span;
  });
}

/** Returns the props for a JSX element, with its children rewritten if they hold any text. */
export function withTextAlone(type: unknown, given: unknown): Props {
  const props = given as Props;
  const { children } = props;
  // A component's children are left as they are. They are rewritten when it puts them into an element.
  const isComponent = typeof type !== 'string' && type !== Fragment;
  if (isComponent || !hasText(children)) return props;
  // A fragment is not an element in the page, so even text that is alone in one needs a span.
  if (type !== Fragment && !hasElement(children)) return { ...props, ...propsForText(textOf(children)) };
  return { ...props, children: wrapText(Array.isArray(children) ? children : [children]) };
}
