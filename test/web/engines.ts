// usage: engines.ts [firefox] [webkit]
// Plays the site and the one file in the engines that Playwright cannot drive here, by plain WebDriver.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

import { expect } from '@playwright/test';

import { root } from '../../app/web/tools/paths.ts';
import { addressOnDisk, startServer } from './browser.ts';

const firefox = join(root, 'build/conda/firefox/bin');

const engines = {
  firefox: {
    driver: [join(firefox, 'geckodriver')],
    wanted: {
      'moz:firefoxOptions': { binary: join(firefox, 'FirefoxApp/firefox'), args: ['-headless'] },
    },
  },
  webkit: { driver: ['xvfb-run', '--auto-servernum', 'WebKitWebDriver'], wanted: {} },
};

const withNoGraphicsCard = {
  LIBGL_ALWAYS_SOFTWARE: '1',
  WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  WEBKIT_DISABLE_DMABUF_RENDERER: '1',
};

/** In milliseconds. It only ends a run that hangs. */
const timeout = 120_000;

async function ask<Value>(address: string, body?: object, method = 'POST'): Promise<Value> {
  const response = await fetch(address, {
    method,
    headers: { 'Content-Type': 'application/json' },
    body: body && JSON.stringify(body),
  });
  const { value } = (await response.json()) as { value: Value };
  assert(response.ok, `${address}: ${JSON.stringify(value)}`);
  return value;
}

async function play(session: string, address: string): Promise<void> {
  const run = (script: string) => ask<string>(`${session}/execute/sync`, { script, args: [] });
  const find = async (path: string) => {
    const found = await ask<object>(`${session}/element`, { using: 'xpath', value: path });
    return `${session}/element/${String(Object.values(found)[0])}`;
  };
  const shows = (words: string) => find(`//main[contains(., "${words}")]`);
  const board = () =>
    run(`return [...document.querySelectorAll('[data-place]')].map((at) => at.ariaLabel).join()`);
  const press = async (button: string) => {
    const element = await find(button);
    // As a person would, since a second press on one spot is otherwise dropped.
    await pause(600);
    await ask(`${element}/click`, {});
  };
  const takeTurn = async (button: string) => {
    await run(`window.told = document.querySelector('.notices [role=log] p')`);
    await press(button);
    await expect.poll(() => run('return told.isConnected'), { timeout }).toBe(false);
  };

  await ask(`${session}/url`, { url: `${address}#hunt-easy-1` });
  await shows('Slay every Otyugh');
  const opening = await board();
  for (let steps = 0; !(await run(`return !!document.querySelector('.ending')`)); steps++) {
    await takeTurn('//button[contains(., "Hint")]');
    while (await run(`return !!document.querySelector('.prompt.hinting')`)) {
      await takeTurn('//section[contains(@class, "prompt")]//button');
    }
    if (steps > 0) continue;
    const before = await board();
    assert.notEqual(before, opening);
    await ask(`${session}/refresh`, {});
    await find('//*[@data-place]');
    assert.equal(await board(), before);
  }
  await shows('Solved!');

  await ask(`${session}/url`, { url: `${address}#adventure/house` });
  const commands = 'up. take key. down. east. use key with outside. outside';
  await ask(`${await find('//input')}/value`, { text: commands });
  await press('//button[@aria-label="Enter"]');
  await shows('You won');
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

const server = await startServer();
const names = process.argv.slice(2);
for (const [name, { driver, wanted }] of Object.entries(engines)) {
  if (names.length > 0 && !names.includes(name)) continue;
  const port = await freePort();
  const [program, ...options] = [...driver, `--port=${port}`];
  const env = { ...process.env, ...withNoGraphicsCard };
  const child = spawn(program, options, { env, stdio: 'ignore', detached: true });
  const sessions = `http://127.0.0.1:${port}/session`;
  try {
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass({ timeout });
    const { sessionId, capabilities } = await ask<{
      sessionId: string;
      capabilities: { browserVersion: string };
    }>(sessions, { capabilities: { alwaysMatch: wanted } });
    await ask(`${sessions}/${sessionId}/timeouts`, { implicit: timeout });
    for (const address of [server.address, addressOnDisk]) {
      await play(`${sessions}/${sessionId}`, address);
      console.log(`${name} ${capabilities.browserVersion} plays ${address}`);
    }
    await ask(`${sessions}/${sessionId}`, undefined, 'DELETE');
  } finally {
    if (child.pid) process.kill(-child.pid);
  }
}
server.stop();
