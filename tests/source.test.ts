// Checks of the source itself: that the types refuse the mistakes that they are meant to, and that imports form no
// circle.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';

const ROOT = path.resolve(import.meta.dirname, '..');
const { config } = ts.readConfigFile(path.join(ROOT, 'tsconfig.json'), ts.sys.readFile);
const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);

const plainHost = ts.createCompilerHost(options);
const parsedFiles = new Map();

/** The type errors in one file, once a text in another has been replaced. Nothing is written to the disk. */
function errorsAfter({ change, from, to, check }) {
  const [changed, checked] = [change, check].map((file) => path.join(ROOT, file).replaceAll(path.sep, '/'));
  const text = readFileSync(changed, 'utf8');
  expect(text).toContain(from);
  const getSourceFile = (file, version) => {
    if (file === changed) return ts.createSourceFile(file, text.replace(from, to), version);
    if (!parsedFiles.has(file)) parsedFiles.set(file, plainHost.getSourceFile(file, version));
    return parsedFiles.get(file);
  };
  const program = ts.createProgram([checked], options, { ...plainHost, getSourceFile });
  return program
    .getSemanticDiagnostics(program.getSourceFile(checked))
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))
    .join('\n');
}

describe('it is a type error', () => {
  const ladder = { change: 'machines/ladder.ts', check: 'app/(switches)/ladder/ladder.tsx' };

  it.each([
    ['START', { from: 'StartEvent<Climb> | ', to: '' }, /StartEvent/],
    ['HELPED_ELSEWHERE', { from: 'HelpedElsewhereEvent | ', to: '' }, /HelpedElsewhereEvent/],
    ['`context.game`', { from: 'game?: Climb', to: 'climb?: Climb' }, /must keep its game/],
  ])('to give useGame a machine without %s', (_, mistake, error) => {
    expect(errorsAfter({ ...ladder, ...mistake })).toMatch(error);
  });

  it.each(['mirrored: boolean;', 'mirrored?: boolean;'])('to add `%s` to Shape and not to its link', (field) => {
    const mistake = { change: 'lib/switches/rules.ts', from: 'wrap: boolean;', to: `wrap: boolean; ${field}` };
    const errors = errorsAfter({ ...mistake, check: 'lib/switches/board-link.ts' });
    // The first is in the formatter, and the second in the parser.
    expect(errors).toMatch(/mirrored.*Record<string, never>/);
    expect(errors).toMatch(/'mirrored' is missing/);
  });

  it('to spell out a storage key', () => {
    const file = 'lib/platform/theme.ts';
    const from = "formatKey({ kind: 'preference', name: 'theme' })";
    expect(errorsAfter({ change: file, check: file, from, to: "'preference:theme'" })).toMatch(/StorageKey/);
  });
});

it('has no circle of imports, even of types', () => {
  const sources = fileNames.filter((file) => /^(app|components|machines|lib)\b/.test(path.relative(ROOT, file)));
  const importsOf = (file) =>
    ts
      .preProcessFile(readFileSync(file, 'utf8'))
      .importedFiles.map(({ fileName }) => ts.resolveModuleName(fileName, file, options, ts.sys).resolvedModule)
      .map((module) => module?.resolvedFileName)
      .filter((imported) => sources.includes(imported));

  const circles = [];
  const finished = new Set();
  function visit(file, importers) {
    if (importers.includes(file)) {
      circles.push(importers.slice(importers.indexOf(file)).map((one) => path.relative(ROOT, one)));
    } else if (!finished.has(file)) {
      for (const imported of importsOf(file)) visit(imported, [...importers, file]);
      finished.add(file);
    }
  }
  for (const file of sources) visit(file, []);
  expect(sources.flatMap(importsOf).length).toBeGreaterThan(sources.length);
  expect(circles).toEqual([]);
});
