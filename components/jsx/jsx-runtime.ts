// All JSX is compiled to calls of these functions, because `jsxImportSource` in tsconfig.json names this folder. They
// keep a browser's translator from crashing React. `text.ts` explains how.
import * as react from 'react/jsx-runtime';
import { withTextAlone } from './text';

export { Fragment, type JSX } from 'react/jsx-runtime';

export const jsx: typeof react.jsx = (type, props, key) => react.jsx(type, withTextAlone(type, props), key);
// React's `jsx` and `jsxs` differ only in the warnings of development, which does not use this file.
export const jsxs = jsx;
