import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import type { Page } from '@playwright/test';

import { root } from '../../app/web/tools/paths.ts';
import { expectAccessible } from './accessibility.ts';
import { expect, test } from './fixtures.ts';
import { runProgram, winningCommands } from './program.ts';

const classic = '5-4-true-5-50-3-seed-42';
const sample = (name: string) => readFileSync(join(root, 'test/saves/version-1', name), 'utf8');

/** Writes straight into the page's database, which must have been opened once. */
function plant(page: Page, things: Record<string, unknown>): Promise<unknown> {
  return page.evaluate(
    (planted) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('dungeon');
        opening.onsuccess = () => {
          const transaction = opening.result.transaction('things', 'readwrite');
          for (const [key, entry] of Object.entries(planted)) {
            transaction.objectStore('things').put(entry, key);
          }
          transaction.oncomplete = () => resolve(undefined);
        };
      }),
    things,
  );
}

test('moves and marks survive a killed tab, and another game @both', async ({
  player,
  page,
  context,
}) => {
  await player.open('hard-5');
  await player.use('Explore');
  const doorway = (await page.locator('.place.unknown').first().getAttribute('data-place')) ?? '';
  await player.tap(doorway);
  await player.use('Pit');
  const map = await player.map();
  expect(map.join()).toContain('marked as a pit');

  const next = await player.inNewTab();
  const crashed = page.waitForEvent('crash');
  (await context.newCDPSession(page)).send('Page.crash').catch(() => undefined);
  await crashed;

  await next.open(classic);
  await next.tapOut(['move north']);
  await next.visit();
  await expect(next.page.getByRole('link', { name: /Dungeon 5 4 true 5 50 3/ })).toBeVisible();
  await expectAccessible(next.page);
  await next.press(next.page.getByRole('link', { name: /Hard puzzle 5/ }));
  await expect.poll(() => next.map()).toEqual(map);
  await next.use('Undo');
  await expect(next.page.locator('.place:not(.unknown)')).toHaveCount(1);
});

test('a turn is not shown until it is stored', async ({ player, page }) => {
  await player.open(classic);
  const start = await player.position();
  // A transaction that stays open holds up the page's own.
  await page.evaluate(
    () =>
      new Promise((holding) => {
        const opening = indexedDB.open('dungeon');
        opening.onsuccess = () => {
          const things = opening.result.transaction('things', 'readwrite').objectStore('things');
          const hold = () => {
            if (!('released' in window)) things.count().onsuccess = hold;
            holding(undefined);
          };
          hold();
        };
      }),
  );
  await page.keyboard.press('Shift+ArrowUp');
  await page.waitForFunction(() => performance.getEntriesByName('dungeon.play').length > 0);
  expect(await player.position()).toBe(start);
  await page.evaluate(() => Object.assign(window, { released: true }));
  await expect.poll(() => player.position()).not.toBe(start);
});

test('a tab that has fallen behind cannot overwrite the other', async ({ player, context }) => {
  // They do not hear each other, so that the second acts on what is out of date.
  await context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => undefined;
    addEventListener('focus', (event) => event.stopImmediatePropagation());
  });
  const other = await player.inNewTab();
  await player.open('hard-5');
  await other.open('hard-5');
  await player.use('Explore');
  await other.use('Hint');
  await expect(other.prompt).toContainText('another tab');
  expect(await other.map()).toEqual(await player.map());

  // Different puzzles share only the records, and both attempts are kept.
  await other.open('easy-1');
  await player.open('easy-2');
  await other.tapOut((await winningCommands('--level easy --puzzle 1')).slice(0, 2));
  await player.tapOut((await winningCommands('--level easy --puzzle 2')).slice(0, 2));
  await player.visit('records');
  expect((await player.download('Export')).text.match(/"attempts": ?1/g)).toHaveLength(3);
});

test('a second tab follows the first, and gives no second first attempt @desktop', async ({
  player,
}) => {
  const commands = await winningCommands('--level easy --puzzle 7');
  const scout = await player.inNewTab();
  await player.open('easy-7');
  await scout.open('easy-7');
  await scout.typeOut(commands.slice(0, 3));
  await expect.poll(() => player.map()).toEqual(await scout.map());

  await scout.press(scout.button('Menu'));
  await scout.press(scout.button('Start again'));
  await expectAccessible(scout.page);
  await scout.use('Start again');
  await expect.poll(() => player.map()).toEqual(await scout.map());
  await player.typeOut(commands);
  await expect(player.ending.getByRole('img', { name: '2 of 3 stars' })).toBeVisible();
});

test('storage that is refused is reported, and play goes on', async ({ player, page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException('access is denied', 'SecurityError');
        },
      });
    }
  });
  await player.open('hard-5');
  await expect(page.getByRole('alert')).toContainText(
    'not keeping your progress (access is denied)',
  );
  await expectAccessible(page);
  await player.press(player.button('Dismiss'));
  await player.use('Explore');
  await expect(page.getByRole('alert')).toHaveCount(0);
  const map = await player.map();
  await player.visit();
  await player.press(page.getByRole('link', { name: /Hard puzzle 5/ }));
  await expect.poll(() => player.map()).toEqual(map);
});

test('storage that is full is reported, and catches up when there is room', async ({
  player,
  page,
  context,
  address,
}) => {
  const browser = await context.newCDPSession(page);
  const origin = new URL(address).origin;
  await browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await player.open('hard-5');
  await player.use('Explore');
  await expect(page.getByRole('alert')).toContainText('its storage is full');

  await browser.send('Storage.overrideQuotaForOrigin', { origin });
  await player.use('Hint');
  await expect(page.getByRole('alert')).toHaveCount(0);
  const map = await player.map();
  await player.open('hard-5');
  expect(await player.map()).toEqual(map);
});

test('what is damaged is set aside and offered, and what is whole still opens', async ({
  player,
  page,
}) => {
  await player.open(classic);
  const save = sample('dungeon-lost.jsonl');
  const game = { version: 1, save, title: 'Kept', progress: '', finished: false, playedAt: 1 };
  const damagedSave = save.replace(/"check":"\w+"}\n$/, '"check":"0000000000000000"}\n');
  await plant(page, {
    records: { value: '{"format":', revision: '1' },
    'game/kept': { value: game, revision: '1' },
    [`game/${classic}`]: { value: { ...game, title: 'Hurt', save: damagedSave }, revision: '1' },
    'game/easy-1': 42,
  });

  await player.open(classic);
  await expect(page.getByRole('alert')).toHaveCount(2);
  await expect(page.getByRole('alert').filter({ hasText: 'records were damaged' })).toBeVisible();
  await player.press(page.locator('.notice', { hasText: 'records' }).getByLabel('Dismiss'));
  expect((await player.download('Download it')).text).toBe(damagedSave);
  await player.tapOut(['move north']);

  await player.visit();
  await expect(page.getByRole('alert').filter({ hasText: 'not a saved game' })).toBeVisible();
  await player.press(page.getByRole('link', { name: 'Kept' }));
  await expect(player.ending).toContainText('Undo');
});

test('all that the first page stored still opens', async ({ player, page }) => {
  await page.clock.setFixedTime('2027-01-05T12:00:00Z');
  await player.open(classic);
  const stored = readFileSync(join(import.meta.dirname, 'stored/version-1.json'), 'utf8');
  await plant(page, JSON.parse(stored) as Record<string, unknown>);
  await player.visit();
  await expect(page.getByText('1-day streak')).toBeVisible();
  await player.press(page.getByRole('link', { name: /^Dungeon 4 4/ }));
  await expect(player.place('2,2')).toHaveAccessibleName(/marked as a pit/);
  await player.visit();
  await player.press(page.getByRole('link', { name: /^Porch tale/ }));
  await expect(page.getByRole('group', { name: 'Carrying' })).toContainText('cup');
  await expect(page.locator('.passage')).toHaveCount(2);
  await player.visit('daily-2027-01-04');
  await expect(player.ending.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  await player.visit('desk');
  await expect(page).toHaveTitle(/^Old draft/);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a game goes to the terminal and comes back @desktop', async ({ player, page }) => {
  const commands = await winningCommands('--level easy --puzzle 7');
  await player.open('easy-7');
  await player.typeOut(commands.slice(0, 4));
  await player.press(player.button('Menu'));
  const { path } = await player.download('Download this game');
  runProgram(['resume', path], `${commands.slice(4, -1).join('\n')}\n`);

  await player.visit();
  await player.upload('Open a saved game', readFileSync(path));
  await expect(player.prompt).toBeVisible();
  await expect(page).toHaveURL(/#easy-7$/);
  await player.typeOut(commands.slice(-1));
  await expect(player.ending).toContainText('Solved!');
});

test('a save of a huge dungeon is refused before it is built', async ({ player, page }, info) => {
  const file = info.outputPath('game.jsonl');
  runProgram(['--seed', '42', '--save', file], 'shoot north 1');
  // Had it been built, the complaint would be that it no longer matches its check.
  const huge = readFileSync(file, 'utf8').replace(
    '"rows":5,"columns":4',
    '"rows":4000,"columns":4000',
  );
  await player.visit();
  await player.upload('Open a saved game', huge);
  await expect(page.getByRole('alert')).toContainText('at most 10000 places');
});

test('a saved file opens beside the game that is here, however it was saved', async ({
  player,
  page,
}, info) => {
  await player.open(classic);
  await player.tapOut(['move north']);
  const map = await player.map();
  const file = info.outputPath('game.jsonl');
  runProgram(['--seed', '42', '--save', file], 'shoot north 1');
  const save = readFileSync(file, 'utf8');

  for (const content of [save, `\ufeff${save.replaceAll('\n', '\r\n')}`, `${save}{"action":["mo`]) {
    await player.visit();
    await player.upload('Open a saved game', content);
    await expect(page).toHaveURL(/seed-42~2$/);
    await expect(page.getByLabel('Status')).toContainText('2 arrows');
  }
  await expect(page.getByRole('alert')).toContainText('Line 3 of picked.txt was cut short');

  await player.visit();
  await player.upload('Open a saved game', save.replace('north', 'south'));
  await expect(page.getByRole('alert')).toContainText(/picked.txt cannot be opened: .*line 2/);
  await player.open(classic);
  expect(await player.map()).toEqual(map);

  await player.visit();
  await player.press(player.button(/^Remove/).first());
  await player.press(player.button('Remove'));
  await expect(player.button(/^Remove/)).toHaveCount(1);
});

test('a removed game leaves no time on the clock of the next', async ({ player, page }) => {
  await page.clock.install();
  await player.open('hard-5');
  await player.use('Explore');
  await page.clock.runFor(120_000);
  await player.visit();
  await player.press(player.button(/^Remove/));
  await player.press(player.button('Remove'));
  await expect(player.button(/^Remove/)).toHaveCount(0);
  await player.visit('hard-5');
  await expect(page.getByRole('timer')).toHaveText(/^0:/);
});

test('either button takes a save or records', async ({ player, page }) => {
  await player.visit('records');
  const records = (await player.download('Export')).text;
  await player.upload('Import', sample('dungeon-lost.jsonl'));
  await expect(player.ending).toContainText('Undo');
  await player.visit();
  await player.upload('Open a saved game', records);
  await expect(page.getByRole('alert')).toContainText('are merged with yours');
});

test('a game that was won elsewhere is recorded when its save is opened', async ({
  player,
  page,
}) => {
  const stored = readFileSync(join(import.meta.dirname, 'stored/version-1.json'), 'utf8');
  const games = JSON.parse(stored) as Record<string, { value: { save: string } }>;
  await page.clock.setFixedTime('2027-01-05T12:00:00Z');
  await player.visit();
  await player.upload('Open a saved game', games['game/daily-2027-01-04']?.value.save ?? '');
  await expect(player.ending).toContainText('Solved');
  await player.visit();
  await expect(page.getByRole('link', { name: 'easy puzzle 1 solved' })).toBeVisible();
  await expect(page.getByText('1-day streak')).toBeVisible();
});
