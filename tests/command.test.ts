import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import manifest from '../package.json';

const switches = (...args) => spawnSync(process.execPath, ['bin/switches.js', ...args], { encoding: 'utf8' });

it('prints its version and its flags', () => {
  expect(switches('--version').stdout).toBe(`${manifest.version}\n`);
  expect(switches('--help').stdout).toMatch(/--port.*--host.*--open.*--version.*--help/s);
});

it.each([
  [['--port', 'abc'], /--port takes a number.*"abc"/],
  [['--port', '70000'], /0 to 65535/],
  [['--host', ''], /--host takes an address/],
  [['--prot', '1'], /--prot.*--help/s],
])('refuses %j with the cause', (args, cause) => {
  expect(switches(...args)).toMatchObject({ status: 1, stderr: expect.stringMatching(cause) });
});
