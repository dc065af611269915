// The same as `jsx-runtime.ts`, for `npm run dev` and the unit tests.
import * as react from 'react/jsx-dev-runtime';
import { withTextAlone } from './text';

export { Fragment, type JSX } from 'react/jsx-dev-runtime';

export const jsxDEV: typeof react.jsxDEV = (type, props, key, isStatic, ...rest) => {
  const safe = withTextAlone(type, props);
  return react.jsxDEV(type, safe, key, isStatic && Array.isArray(safe.children), ...rest);
};
