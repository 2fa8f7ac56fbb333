import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

import type { Page } from '@playwright/test';

import { pageFile, siteFolder } from '../../app/web/tools/paths.ts';
import { buildSite } from '../../app/web/tools/site.ts';
import { Author } from './author.ts';
import { startServer } from './browser.ts';
import { expect, test } from './fixtures.ts';
import { Player } from './player.ts';
import { winningCommands } from './program.ts';
import { Reader } from './reader.ts';

const script = (page: Page) => page.locator('script[src]').getAttribute('src');

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('the site is won, starts with no server, and is updated in mid-game', async ({
    page,
  }, info) => {
    const folder = info.outputPath('site');
    cpSync(siteFolder, folder, { recursive: true });
    let server = await startServer(folder);
    const player = new Player(page, server.address, true);
    await player.open('easy-7');
    await player.typeOut(await winningCommands('--level easy --puzzle 7'));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const tools = await page.context().newCDPSession(page);
    expect((await tools.send('Page.getAppManifest')).errors).toEqual([]);

    server.stop();
    await page.goto('about:blank');
    await page.goto(`${server.address}?from=chat`);
    await expect(page.getByRole('link', { name: /1 solved/ })).toBeVisible();
    await player.open('hard-5');
    await player.use('Explore');
    const [map, oldScript] = [await player.map(), await script(page)];

    await buildSite(folder, 'https://games.example/', readFileSync(pageFile, 'utf8'));
    server = await startServer(folder, Number(new URL(server.address).port));
    await expect(async () => {
      await page.evaluate(() => dispatchEvent(new Event('focus')));
      await expect(player.button('Update')).toBeVisible({ timeout: 2000 });
    }).toPass();
    // Until it is taken, even a new tab has the old release, with the parts that are fetched late.
    const other = await player.inNewTab();
    await new Reader(other).open('adventure/house');
    expect(await script(other.page)).toBe(oldScript);

    await player.press(player.button('Update'));
    for (const tab of [page, other.page]) {
      await expect(tab.locator('script[src]')).not.toHaveAttribute('src', oldScript ?? '');
    }
    await expect(player.places).toHaveCount(map.length);
    expect(await player.map()).toEqual(map);
    await expect(page.locator('meta[property="og:image"]')).toHaveAttribute(
      'content',
      'https://games.example/preview.png',
    );
    server.stop();
  });
});

test('the manifest’s icons and the preview are pictures of their sizes', () => {
  const file = (name: string) => readFileSync(join(siteFolder, name));
  const { icons } = JSON.parse(file('manifest.webmanifest').toString()) as {
    icons: { src: string; sizes: string }[];
  };
  for (const { src, sizes } of [...icons, { src: 'preview.png', sizes: '1200x630' }]) {
    expect(`${file(src).readUInt32BE(16)}x${file(src).readUInt32BE(20)}`).toBe(sizes);
  }
});

test('a board needs neither the desk nor the adventures', async ({ player, page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  const scripts = () => fetched.filter((address) => address.endsWith('.js'));
  await player.open('easy-7');
  expect(scripts()).toHaveLength(1);
  await new Author(player).open();
  expect(scripts().length).toBeGreaterThan(1);
});

test('the browser is asked to keep storage, and installing is offered after one win', async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    const note = (name: string) => () => Promise.resolve(!!(document.body.dataset[name] = 'yes'));
    if (isSecureContext) navigator.storage.persist = note('kept');
    const invitation = Object.assign(new Event('beforeinstallprompt'), { prompt: note('added') });
    addEventListener('load', () => dispatchEvent(invitation));
  });
  const commands = await winningCommands('--level easy --puzzle 7');
  await player.open('easy-7');
  await player.typeOut(commands.slice(0, -1));
  await expect(page.locator('body')).toHaveAttribute('data-kept');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await player.typeOut(commands.slice(-1));
  await expect(page.getByRole('alert')).toContainText('does not clear your streak');
  await player.press(player.button('Install'));
  await expect(page.locator('body')).toHaveAttribute('data-added');

  await player.type('u');
  await player.typeOut(commands.slice(-1));
  await expect(player.ending).toContainText('Solved');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a browser that cannot be asked to keep storage plays too', async ({ player, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'storage'));
  await player.open('easy-7');
  await player.use('Explore');
  await expect(page.getByRole('alert')).toHaveCount(0);
});
