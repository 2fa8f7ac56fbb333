// The commands come from the terminal program's hints, so a win also shows that both dealt the same.
import { expectAccessible } from './accessibility.ts';
import { addressOnDisk } from './browser.ts';
import { expect, test } from './fixtures.ts';
import { Player } from './player.ts';
import { winningCommands } from './program.ts';

test('a puzzle is solved by taps, for three stars and a result to share @both', async ({
  player,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.open('easy-7');
  await player.tapOut(await winningCommands('--level easy --puzzle 7'));

  await expect(player.ending.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  const [rows = 0, columns = 0] =
    (await player.board.getAttribute('aria-label'))?.match(/\d+/g) ?? [];
  await expect(player.places).toHaveCount(Number(rows) * Number(columns));
  await expectAccessible(page);

  await player.use('Copy result');
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toMatch(/Easy puzzle 7\n★★★ Solved in \d+:\d\d\n.*\nCode: easy-7$/);

  await player.visit();
  await expect(page.getByRole('link', { name: 'easy puzzle 1 solved' })).toBeVisible();
  await page.getByLabel('A game’s code or link').fill(shared);
  await player.press(player.button('Open'));
  await expect(player.ending).toContainText('Solved!');
});

test('a puzzle is solved by the keyboard alone, with each turn announced @desktop', async ({
  player,
  page,
  server,
}) => {
  const served = new Player(page, server, false);
  await served.open('medium-3');
  await expect(player.announcement).toContainText(/Row \d, column \d: cave open .*Doorway/);
  await served.typeOut(await winningCommands('--level medium --puzzle 3'));
  await expect(player.announcement).toContainText(/You have escaped\. Solved in .*3 of 3 stars/);
});

test('hints and Explore solve a fiendish puzzle from disk, offline, for one star', async ({
  page,
  context,
}) => {
  await context.setOffline(true);
  const player = new Player(page, addressOnDisk, true);
  await player.open('fiendish-16');
  let cluesLit = 0;
  while (await player.prompt.isVisible()) {
    await player.use('Explore');
    await player.use('Hint');
    const reason = await player.prompt.locator('.news').innerText();
    const lit = [
      ...(await player.ringed('clue')),
      ...(await player.ringed('goal')),
      ...(await player.ringed('deadly')),
    ];
    for (const [, row = '', column = ''] of reason.matchAll(/\((\d+),\s(\d+)\)/g)) {
      expect(lit, reason).toContain(`${row},${column}`);
      cluesLit++;
    }
    await player.use(/^Do it/);
  }
  expect(cluesLit).toBeGreaterThan(10);
  await expect(player.ending.getByRole('img', { name: '1 of 3 stars' })).toBeVisible();
});

test('a hint about a far place is followed all the way there', async ({ player }) => {
  await player.open('daily-2026-12-29');
  await player.use('Explore');
  await player.use('Hint');
  const [goal = ''] = await player.ringed('goal');
  await player.use('Do it: go there');
  const [row = '', column = ''] = goal.split(',');
  await expect(player.announcement).toContainText(`Row ${row}, column ${column}: `);
  await expect(player.prompt).toContainText(/You take \d+ steps/);
});

test('a classic dungeon is dealt from its settings and won, through wrapped passages', async ({
  player,
  page,
}) => {
  await player.visit();
  await player.press(page.getByRole('link', { name: 'Classic dungeon' }));
  await page.getByLabel('Otyughs').fill('40');
  await player.press(player.button('Enter the dungeon'));
  await expect(page.getByRole('alert')).toContainText(/cannot be built: .*(monsters|Otyughs)/i);
  await expectAccessible(page);

  await page.getByLabel('Otyughs').fill('3');
  await page.getByLabel('Seed').fill(' 42 ');
  await player.press(player.button('Enter the dungeon'));
  await expect(page).toHaveURL(/#5-4-true-5-50-3-seed-42$/);
  await player.tapOut(await winningCommands('5 4 true 5 50 3 --seed 42'));
  await expect(player.ending).toContainText('You have escaped!');
  await expect(player.ending).toContainText(/Par\d+/);
  await expectAccessible(page);

  const letters = await page.locator('.crossing').allTextContents();
  expect(letters.length).toBeGreaterThan(0);
  expect(letters.length).toBe(2 * new Set(letters).size);

  await page.goBack();
  await expect(page.getByLabel('Seed')).toHaveValue(' 42 ');
  await page.getByLabel('Rows').fill('99999999');
  await player.press(player.button('Enter the dungeon'));
  await expect(page.getByRole('alert')).toContainText('at most 10000 places');
});
