import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import * as programs from '../scripts/run.js';
import { ensureCypress } from '../scripts/setup/cypress.js';

function scratchFolder(files) {
  const folder = mkdtempSync(path.join(tmpdir(), 'switches-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(folder, name), text);
  return folder;
}

/** Stands in for every program, and gives the messages of `fail` and the commands of `run`. */
function standIn(succeeds) {
  onTestFinished(() => vi.restoreAllMocks());
  const said = [];
  vi.spyOn(programs, 'findProgram').mockReturnValue('apt-get');
  vi.spyOn(programs, 'attempt').mockImplementation(async (_, args) => succeeds(args.join(' ')));
  vi.spyOn(programs, 'run').mockImplementation(async (_, args) => void said.push(args.join(' ')));
  vi.spyOn(programs, 'fail').mockImplementation((message) => void said.push(message));
  return said;
}

it('installs packages for a user whose npmrc has allow-scripts', async () => {
  const cwd = scratchFolder({ 'package.json': '{}', 'package-lock.json': '{"lockfileVersion":3,"packages":{"":{}}}' });
  vi.stubEnv('npm_config_allow_scripts', 'esbuild');
  onTestFinished(() => vi.unstubAllEnvs());
  expect(await programs.attempt('npm', ['ci', '--offline', '--no-audit'], { cwd, quiet: true })).toBe(true);
});

it('asks for a renamed library by its new name first', async () => {
  const said = standIn((command) => !command.includes('libasound2'));
  await ensureCypress();
  expect(said).toEqual([expect.stringContaining('apt-get satisfy -y "libasound2t64 | libasound2"')]);
});

it('says so when Cypress’s installer succeeds but leaves no binary', async () => {
  const said = standIn((command) => command !== 'verify');
  await ensureCypress();
  expect(said).toEqual([expect.stringContaining('binary is missing')]);
});

it('keeps its line ends in a clone with core.autocrlf', () => {
  const cwd = scratchFolder({ 'notes.md': 'a\nb\n' });
  cpSync('.gitattributes', path.join(cwd, '.gitattributes'));
  for (const command of ['init -q', 'add .', 'checkout-index --all --prefix=clone/']) {
    execFileSync('git', ['-c', 'core.autocrlf=true', ...command.split(' ')], { cwd });
  }
  expect(readFileSync(path.join(cwd, 'clone/notes.md'), 'utf8')).toBe('a\nb\n');
});
