// Storage that fails for a while, as it does when a browser drops a background tab's connection.
import type { Page } from '@playwright/test';

import { Author } from './author.ts';
import { expect, test } from './fixtures.ts';
import { Reader, smallWorld } from './reader.ts';

// The switch is in session storage, so that it outlasts a reload.
test.beforeEach(({ context }) =>
  context.addInitScript(() => {
    const begin = Reflect.get(IDBDatabase.prototype, 'transaction');
    IDBDatabase.prototype.transaction = function (...asked) {
      if (sessionStorage.isAway) throw new DOMException('the connection was lost', 'UnknownError');
      return begin.apply(this, asked);
    };
  }),
);

/** The page looks at its storage again whenever it gets the focus. */
function storage(page: Page, state: 'away' | 'back'): Promise<void> {
  return page.evaluate((isAway) => {
    sessionStorage.isAway = isAway ? 'yes' : '';
    dispatchEvent(new Event('focus'));
  }, state === 'away');
}

const warning = (page: Page) => page.getByText('not keeping your progress');

test('moves that follow a failed read are stored when storage returns', async ({
  player,
  page,
}) => {
  await player.open('hard-5');
  await player.use('Explore');
  await storage(page, 'away');
  await expect(warning(page)).toBeVisible();
  await player.use('Hint');
  await player.use(/^Do it/);
  const map = await player.map();
  await storage(page, 'back');
  await expect(warning(page)).toHaveCount(0);
  await expect(player.prompt).not.toContainText('another tab');
  await player.open('hard-5');
  expect(await player.map()).toEqual(map);
});

test('so are an adventure’s', async ({ player, page }) => {
  const reader = new Reader(player);
  await reader.open('adventure/lab');
  await reader.type('take flashlight');
  await storage(page, 'away');
  await expect(warning(page)).toBeVisible();
  await reader.type('north');
  await storage(page, 'back');
  await reader.type('east');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.reload();
  await expect(reader.passages).toHaveCount(4);
});

test('a game begun while the stored one could not be read is kept beside it', async ({
  player,
  page,
}) => {
  await player.open('hard-5');
  await player.use('Explore');
  await player.use('Hint');
  await player.use(/^Do it/);
  const stored = await player.map();
  await storage(page, 'away');
  await page.reload();
  await player.use('Explore');
  const begun = await player.map();
  await storage(page, 'back');
  await expect(page.getByText('both are kept')).toBeVisible();
  await expect.poll(() => player.map()).toEqual(stored);

  await player.visit();
  const copies = page.getByRole('link', { name: /Hard puzzle 5.*\d:\d\d/ });
  await expect(copies).toHaveCount(2);
  await player.press(copies.first());
  await expect.poll(() => player.map()).toEqual(begun);
});

test('a draft that cannot be read is not taken for none, and unstored typing is asked about @desktop', async ({
  player,
  page,
}) => {
  const author = new Author(player);
  await author.open();
  await author.paste(smallWorld({}, { title: 'Kept' }));
  await expect(page).toHaveTitle(/^Kept/);
  await player.press(player.button('Drafts'));
  await expect(page.locator('dialog .rows b')).toHaveText(['Kept']);
  await storage(page, 'away');
  await page.reload();
  await expect(page.locator('main')).toContainText('storage cannot be read just now');
  await storage(page, 'back');
  await player.press(player.button('Try again'));
  await expect(page).toHaveTitle(/^Kept/);

  await storage(page, 'away');
  await author.paste(smallWorld({}, { title: 'Later' }));
  await expect(page).toHaveTitle(/^Later/);
  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => setTimeout(() => location.reload()));
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();
});

test('typing that a killed tab had yet to store is found again @desktop', async ({
  player,
  page,
  context,
}) => {
  const author = new Author(player);
  await author.open();
  await storage(page, 'away');
  await author.paste(smallWorld({}, { title: 'Last words' }));
  await expect(page).toHaveTitle(/^Last words/);
  const next = await player.inNewTab();
  const crashed = page.waitForEvent('crash');
  (await context.newCDPSession(page)).send('Page.crash').catch(() => undefined);
  await crashed;
  await next.visit('desk');
  await expect(next.page).toHaveTitle(/^Last words/);
});
