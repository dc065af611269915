import { createHash } from 'node:crypto';
import path from 'node:path';
import { buildSync, transformSync } from 'esbuild';
import { ROOT } from '../run.js';

/**
 * Returns the first match. It throws if there is none, so that a change in Next's output stops the build instead of
 * silently making a rewrite do nothing.
 * @param {string} html
 * @param {string | RegExp} pattern
 * @returns {string}
 */
export function mustFind(html, pattern) {
  const found = typeof pattern === 'string' ? html.includes(pattern) && pattern : html.match(pattern)?.[0];
  if (!found) throw new Error(`An exported page has nothing that matches ${pattern}.`);
  return found;
}

/**
 * Works like `String.replace`, but throws if nothing matches.
 * @param {string} html
 * @param {string | RegExp} pattern
 * @param {(match: string, ...groups: string[]) => string} replace
 * @returns {string}
 */
export function rewrite(html, pattern, replace) {
  mustFind(html, pattern);
  return html.replace(pattern, replace);
}

/** @type {(html: string, mark: string, addition: string) => string} */
export const insertBefore = (html, mark, addition) => rewrite(html, mark, () => addition + mark);

/** @type {(content: string | Buffer) => string} */
export const integrityOf = (content) => `sha256-${createHash('sha256').update(content).digest('base64')}`;

/**
 * Bundles a script that runs without the framework.
 * @param {string} entry
 * @param {string} basePath
 * @param {Record<string, unknown>} [constants]
 * @returns {string}
 */
export function bundle(entry, basePath, constants = {}) {
  const values = { 'process.env.BASE_PATH': basePath, 'process.env.NODE_ENV': 'production', ...constants };
  const define = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]));
  const entryPoints = [path.join(ROOT, entry)];
  /** @type {import('esbuild').CommonOptions} */
  const output = { target: 'es2022', charset: 'utf8' };
  const bundled = buildSync({ ...output, entryPoints, bundle: true, format: 'esm', write: false, define });
  // This is a second step because esbuild drops an unused call of `msg` only if it is in the same file as `msg`.
  return transformSync(bundled.outputFiles[0].text, {
    ...output,
    format: 'iife',
    minify: true,
    banner: '"use strict";',
  }).code;
}
