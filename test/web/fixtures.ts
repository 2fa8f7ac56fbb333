import { test as base, expect, type BrowserContext } from '@playwright/test';

import { addressOnDisk, startServer } from './browser.ts';
import { listenForNews, pressAtLeisure } from './pace.ts';
import { Player } from './player.ts';

const ownFile = /^(blob:|data:|(http:..localhost:\d+|https:..games.example)\/games\/dungeon\/)/;

export interface Options {
  from: 'server' | 'disk';
}

interface Fixtures {
  /** Of the page, without a route. */
  address: string;
  player: Player;
  /** In a profile of its own, with no network if it is `offline`. */
  stranger: (address: string, offline?: boolean) => Promise<Player>;
  watchdog: undefined;
}

async function prepare(context: BrowserContext, serviceWorkers?: string): Promise<void> {
  await Promise.all([pressAtLeisure(context), listenForNews(context)]);
  if (serviceWorkers !== 'block') return;
  await context.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'serviceWorker'));
}

export const test = base.extend<Options & Fixtures, { server: string }>({
  from: ['server', { option: true }],
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from here.
    async ({}, provide) => {
      const { address, stop } = await startServer();
      await provide(address);
      stop();
    },
    { scope: 'worker' },
  ],
  address: ({ from, server }, provide) => provide(from === 'disk' ? addressOnDisk : server),
  context: async ({ context, serviceWorkers }, provide) => {
    await prepare(context, serviceWorkers);
    await provide(context);
  },
  player: ({ page, address, hasTouch }, provide) => provide(new Player(page, address, hasTouch)),
  stranger: async ({ browser, hasTouch }, provide) => {
    const contexts: BrowserContext[] = [];
    await provide(async (address, offline) => {
      const context = await browser.newContext({ offline });
      contexts.push(context);
      await prepare(context, 'block');
      return new Player(await context.newPage(), address, hasTouch);
    });
    for (const context of contexts) await context.close();
  },

  // Every test fails if a page throws, breaks its policy, or asks for anything but its own files.
  watchdog: [
    async ({ context }, provide) => {
      const faults: string[] = [];
      context.on('weberror', (thrown) => faults.push(String(thrown.error().stack)));
      context.on('console', (message) => {
        if (message.type() === 'error') faults.push(message.text());
      });
      context.on('request', (request) => {
        const isOwn = request.isNavigationRequest() || ownFile.test(request.url());
        if (!isOwn) faults.push(`asked for ${request.url()}`);
      });
      await provide(undefined);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
