import { test as base, expect } from '@playwright/test';

import { addressOnDisk, startServer } from './browser.ts';
import { Player } from './player.ts';

export interface Options {
  from: 'server' | 'disk';
}

interface Fixtures {
  /** Of the page, without a route. */
  address: string;
  player: Player;
  watchdog: undefined;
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
  player: ({ page, address, hasTouch }, provide) => provide(new Player(page, address, hasTouch)),

  // Every test fails if a page throws, breaks its policy, or asks for anything but a page.
  watchdog: [
    async ({ context }, provide) => {
      const faults: string[] = [];
      context.on('weberror', (thrown) => faults.push(String(thrown.error().stack)));
      context.on('console', (message) => {
        if (message.type() === 'error') faults.push(message.text());
      });
      context.on('request', (request) => {
        const isOwn = request.isNavigationRequest() || /^(blob|data):/.test(request.url());
        if (!isOwn) faults.push(`asked for ${request.url()}`);
      });
      await provide(undefined);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
