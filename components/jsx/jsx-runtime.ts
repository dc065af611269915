// All JSX is compiled to these (`jsxImportSource` in tsconfig.json), so that every screen can be translated.
import * as react from 'react/jsx-runtime';
import { withTextAlone } from './text';

export { Fragment, type JSX } from 'react/jsx-runtime';

export const jsx: typeof react.jsx = (type, props, key) => react.jsx(type, withTextAlone(type, props), key);
// The two differ only in React's development warnings.
export const jsxs = jsx;
