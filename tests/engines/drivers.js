import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { findProgram } from '../../scripts/run.js';
import { listen } from '../../scripts/server.js';
import { chromiumOptions } from '../../scripts/setup/chromium.js';

// Each driver can open an address, evaluate an expression, click and close.

async function withPuppeteer(options) {
  const browser = await puppeteer.launch(options);
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    close: () => browser.close(),
  };
}

async function withWebKit() {
  const free = await listen(() => {});
  await free.stop();
  const driver = spawn('WebKitWebDriver', [`--port=${free.port}`], { stdio: 'inherit' });
  process.on('exit', () => driver.kill());
  const call = async (path, body, method = 'POST') => {
    const { value } = await (await fetch(free.url + path, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  for (let tries = 0; tries < 100 && !(await call('/status', undefined, 'GET').catch(() => false)); tries++)
    await sleep(100);
  const session = `/session/${(await call('/session', { capabilities: {} })).sessionId}`;
  return {
    open: (url) => call(`${session}/url`, { url }),
    evaluate: (expression) => call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    async click(selector) {
      const [id] = Object.values(await call(`${session}/element`, { using: 'css selector', value: selector }));
      await call(`${session}/element/${id}/click`, {});
    },
    close: () => call(session, undefined, 'DELETE').finally(() => driver.kill()),
  };
}

export const ENGINES = {
  Chromium() {
    const { executablePath, args } = chromiumOptions();
    return withPuppeteer({ executablePath, args: process.getuid?.() === 0 ? [...args, '--no-sandbox'] : args });
  },
  Firefox: () => withPuppeteer({ browser: 'firefox', executablePath: findProgram('firefox-esr', 'firefox') }),
  WebKit: withWebKit,
};
