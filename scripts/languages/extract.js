// Finds every message in the source. A message is the string given to `t`, `msg` or `refuse`, or a `Sentence`'s `text`.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { ROOT } from '../run.js';
import { filesUnder } from '../site/settings.js';
import { keyOf } from './po.js';

const FOLDERS = ['app', 'components', 'lib', 'machines'];
const FUNCTIONS = ['t', 'msg', 'refuse'];

/** @typedef {import('./po.js').SourceMessage} SourceMessage */

/** @returns {Map<string, SourceMessage>} by key, in the order of the files */
export function extractMessages() {
  /** @type {Map<string, SourceMessage>} */
  const messages = new Map();
  const files = FOLDERS.flatMap((folder) => filesUnder(path.join(ROOT, folder))).filter((file) => /\.tsx?$/.test(file));
  for (const file of files) {
    const name = path.relative(ROOT, file).replaceAll(path.sep, '/');
    for (const found of messagesIn(name, readFileSync(file, 'utf8'))) {
      const key = keyOf(found.source, found.context);
      const { notes = [], files = [] } = messages.get(key) ?? {};
      messages.set(key, {
        ...found,
        notes: [...new Set([...notes, ...found.notes])],
        files: [...new Set([...files, name])],
      });
    }
  }
  return messages;
}

/**
 * @param {string} name
 * @param {string} code
 * @returns {SourceMessage[]}
 */
export function messagesIn(name, code) {
  const file = ts.createSourceFile(name, code, ts.ScriptTarget.Latest, true);
  const lines = code.split('\n');
  /** @type {SourceMessage[]} */
  const found = [];

  /** @param {ts.Node} node */
  function visit(node) {
    const [text, values] = argumentsOf(node);
    const line = text && file.getLineAndCharacterOfPosition(node.getStart()).line;
    if (text && ts.isStringLiteralLike(text)) {
      const note = /Translators: (.*?)(\s*\*\/\}?)?$/.exec(lines[Number(line) - 1] ?? '')?.[1];
      // A note is about the first message on the next line, so it is used up here.
      lines[Number(line) - 1] = '';
      found.push({ source: text.text, context: contextOf(values), notes: note ? [note] : [], files: [name] });
    } else if (text && hasString(text)) {
      throw new Error(`${name}:${Number(line) + 1}: A message must be one plain string, or it cannot be translated.`);
    }
    ts.forEachChild(node, visit);
  }
  visit(file);
  return found;
}

/**
 * @param {ts.Node} node
 * @returns {readonly (ts.Node | undefined)[]} the text and the values, if the node makes or words a message
 */
function argumentsOf(node) {
  if (ts.isCallExpression(node) && FUNCTIONS.includes(node.expression.getText())) return node.arguments;
  if (!ts.isJsxSelfClosingElement(node) || node.tagName.getText() !== 'Sentence') return [];
  return ['text', 'values'].map((name) => {
    const value = node.attributes.properties.filter(ts.isJsxAttribute).find((one) => one.name.getText() === name);
    const given = value?.initializer;
    return given && ts.isJsxExpression(given) ? given.expression : given;
  });
}

/**
 * The types accept a template, and a choice between two strings, but the search above would miss those.
 * @param {ts.Node} node
 * @returns {boolean}
 */
function hasString(node) {
  if (ts.isConditionalExpression(node)) return hasString(node.whenTrue) || hasString(node.whenFalse);
  if (ts.isBinaryExpression(node)) return hasString(node.left) || hasString(node.right);
  return ts.isStringLiteralLike(node) || ts.isTemplateExpression(node);
}

/**
 * @param {ts.Node | undefined} values
 * @returns {string | undefined}
 */
function contextOf(values) {
  if (!values || !ts.isObjectLiteralExpression(values)) return undefined;
  const context = values.properties.filter(ts.isPropertyAssignment).find(({ name }) => name.getText() === 'context');
  return context && ts.isStringLiteralLike(context.initializer) ? context.initializer.text : undefined;
}
