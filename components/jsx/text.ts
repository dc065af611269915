import type { ReactNode } from 'react';
import { Fragment, jsx } from 'react/jsx-runtime';

type Props = { children?: ReactNode; suppressHydrationWarning?: boolean };

const isText = (node: ReactNode): node is string | number => typeof node === 'string' || typeof node === 'number';
const hasText = (node: ReactNode): boolean => (Array.isArray(node) ? node.some(hasText) : isText(node));
const hasElement = (node: ReactNode): boolean =>
  Array.isArray(node) ? node.some(hasElement) : typeof node === 'object' && node !== null;
const textOf = (node: ReactNode): string =>
  Array.isArray(node) ? node.map(textOf).join('') : isText(node) ? `${node}` : '';

/** A page may have been translated before React starts. */
const holding = (text: string): Props => ({ children: text, suppressHydrationWarning: true });

/** Puts each run of text in a span. Elements keep their places in the list, and so their state. */
function wrap(nodes: ReactNode[]): ReactNode[] {
  let run = '';
  return nodes.map((node, index) => {
    if (hasElement(node)) return Array.isArray(node) ? wrap(node) : node;
    run += textOf(node);
    if (!run || (index < nodes.length - 1 && !hasElement(nodes[index + 1]))) return null;
    // A mere space must not become an item of a flex box.
    const span = jsx('span', { ...holding(run), ...(run === ' ' && { className: 'contents' }) }, `text${index}`);
    run = '';
    return span;
  });
}

/**
 * A translator replaces text nodes with its own elements. React keeps hold of a text node that has siblings, and would
 * then update one that is gone, or crash on removing it. Text that is an element's only child it writes afresh.
 */
export function withTextAlone(type: unknown, given: unknown): Props {
  const props = given as Props;
  const { children } = props;
  if ((typeof type !== 'string' && type !== Fragment) || !hasText(children)) return props;
  if (type !== Fragment && !hasElement(children)) return { ...props, ...holding(textOf(children)) };
  return { ...props, children: wrap(Array.isArray(children) ? children : [children]) };
}
