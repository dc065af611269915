import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, expectState, test } from './support';

const switches = (...args) => spawn(process.execPath, ['bin/switches.js', ...args]);

test('the command serves the game on loopback, and prints where', async ({ page }) => {
  const command = switches('--port', '0');
  try {
    const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec((await once(command.stdout, 'data')).toString());
    await page.goto(`${address}?board=ring`);
    await expectState(page, 'playing');
  } finally {
    command.kill();
  }
});

test('the command says so when its port is taken', async ({ site }) => {
  const command = switches('--port', String(site.port));
  const [message, [status]] = await Promise.all([text(command.stderr), once(command, 'exit')]);
  expect([message, status]).toEqual([expect.stringContaining(`Port ${site.port} is already in use`), 1]);
});
