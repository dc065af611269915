import { expect, test } from 'vitest';
import { speedUpFrontPage } from '../scripts/site/front-page.js';
import { insertBefore, rewrite } from '../scripts/site/html.js';

test('a rewrite of exported HTML inserts its text as it is', () => {
  expect(insertBefore('<head></head>', '</head>', "$&$'")).toBe("<head>$&$'</head>");
  expect(rewrite('<a><a>', /<(a)>/g, (_, tag) => `<${tag}/>`)).toBe('<a/><a/>');
});

test('a rewrite that matches nothing stops the build', () => {
  expect(() => insertBefore('<body>', '</head>', '')).toThrow('nothing that matches </head>');
  expect(() => rewrite('<body>', /<link>/g, () => '')).toThrow('nothing that matches /<link>/g');
  expect(() => speedUpFrontPage('<head></head><main></main><script>', 'out', '')).toThrow('stylesheet');
});
