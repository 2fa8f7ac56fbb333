import { expectAccessible } from './accessibility.ts';
import { expect, test } from './fixtures.ts';
import { winningCommands } from './program.ts';

test('the day turns on an open page, and a daily counts for the day on which it began @desktop', async ({
  player,
  page,
  stranger,
  address,
}) => {
  // A Monday, in summer time: the day turns an hour before it does in UTC.
  await page.clock.setFixedTime('2027-03-29T23:58:00+01:00');
  const commands = await winningCommands('--daily=2027-03-29');
  await player.visit();
  await expect(page.getByText('Monday 29 March · easy')).toBeVisible();
  await player.press(page.getByRole('link', { name: /^Today’s puzzle/ }));
  await expect(player.prompt).toBeVisible();
  await player.typeOut(commands.slice(0, 2));
  await player.visit();
  await expect(page.getByRole('link', { name: /Daily puzzle 2027-03-29/ })).toBeVisible();

  await page.clock.setFixedTime('2027-03-30T00:01:00+01:00');
  await expect(page.getByText('Tuesday 30 March · medium')).toBeVisible();
  await player.press(page.getByRole('link', { name: /Daily puzzle 2027-03-29/ }));
  await expect(player.prompt).toBeVisible();
  await player.typeOut(commands.slice(2));
  await expect(player.ending).toContainText('Solved!');
  await player.visit();
  await expect(page.getByText('1-day streak')).toBeVisible();

  await player.visit('records');
  await expect(page.getByRole('row', { name: /^easy 1 1 \d+:\d\d$/ })).toBeVisible();
  await expectAccessible(page);
  const exported = (await player.download('Export')).text;

  // The records and the streak go to another browser.
  const elsewhere = await stranger(address);
  await elsewhere.page.clock.setFixedTime('2027-03-30T12:00:00Z');
  await elsewhere.visit('records');
  await elsewhere.upload('Import', 'these are no records');
  await expect(elsewhere.page.getByRole('alert')).toContainText('cannot be opened');
  await elsewhere.upload('Import', `\ufeff${exported.replaceAll('\n', '\r\n')}`);
  await expect(elsewhere.page.locator('.tallies')).toContainText('Daily streak1');
  expect((await elsewhere.download('Export')).text).toBe(exported);

  // And by a code, to a third.
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.use('Copy code');
  const third = await stranger(address);
  await third.page.clock.setFixedTime('2027-03-30T12:00:00Z');
  await third.visit();
  await third.page
    .getByLabel('A game’s code or link')
    .fill(await page.evaluate(() => navigator.clipboard.readText()));
  await third.press(third.button('Open'));
  await third.press(third.button('Merge'));
  await expect(third.page.locator('.tallies')).toContainText('Daily streak1');
  expect((await third.download('Export')).text).toBe(exported);
});

test('the clock stops while the page is hidden, and survives a reload', async ({
  player,
  page,
}) => {
  await page.clock.install({ time: 0 });
  await player.open('hard-5');
  await page.clock.pauseAt(3_600_000);
  const timer = page.getByRole('timer');
  const seconds = async () => {
    const [minutes = 0, rest = 0] = (await timer.innerText()).split(':').map(Number);
    return 60 * minutes + rest;
  };
  const hide = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);

  await page.clock.runFor(1000);
  const start = await seconds();
  await page.clock.runFor(20_000);
  expect(await seconds()).toBe(start + 20);
  await hide(true);
  await page.clock.runFor(100_000);
  await hide(false);
  await page.clock.runFor(5000);
  const total = await seconds();
  expect([start + 25, start + 26]).toContain(total);

  await page.reload();
  await expect(timer).toBeVisible();
  expect([total - 1, total]).toContain(await seconds());
});

test('a board that is left open overnight is no longer today’s, and still counts', async ({
  player,
  page,
}) => {
  await page.clock.setFixedTime('2027-03-29T23:58:00+01:00');
  await player.open('daily-2027-03-29');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Today’s puzzle');
  await page.clock.setFixedTime('2027-03-30T00:01:00+01:00');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('2027-03-29');
  await player.typeOut(await winningCommands('--daily=2027-03-29'));
  await player.visit();
  await expect(page.getByText('1-day streak')).toBeVisible();

  await player.visit('hunt-daily-2027-03-22');
  await expect(player.prompt).toContainText('streak');
});
