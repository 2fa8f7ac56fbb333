import { expectAccessible } from './accessibility.ts';
import { expect, test } from './fixtures.ts';

test('a fiendish puzzle fits without scrolling, and the board holds still @both', async ({
  player,
  page,
}) => {
  await player.open('fiendish-16');
  const board = await player.board.boundingBox();
  for (const button of ['Explore', 'Hint', 'Shoot']) {
    await player.use(button);
    expect(await player.board.boundingBox()).toEqual(board);
    const overflow = await page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return [scrollWidth - innerWidth, scrollHeight - innerHeight];
    });
    expect(overflow).toEqual([0, 0]);
    await expectAccessible(page);
  }
  await expect(page.locator('.rulers text')).toHaveCount(20);
  await expect(player.button('Zoom in')).toHaveCount(0);
  const place = await player.places.first().locator('.target').boundingBox();
  expect(place?.width).toBeGreaterThan(32);

  await player.press(player.button('Menu'));
  await expectAccessible(page);
});

test('a large dungeon pans and zooms, and a drag is no tap @both', async ({
  player,
  page,
  context,
  hasTouch,
}) => {
  await player.open('100-100-true-3000-10-5-seed-1');
  const here = (await player.position()) ?? '';
  const side = async () => (await player.place(here).locator('.target').boundingBox())?.width ?? 0;
  const start = await player.middleOf(here);
  const firstSide = await side();

  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(start.x - 60, start.y + 40, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => Math.round((await player.middleOf(here)).x - start.x)).toBe(-60);
  await expect(player.prompt).toContainText('Find the way out');

  if (hasTouch) {
    const screen = await context.newCDPSession(page);
    const fingers = (apart: number) =>
      [-1, 1].map((way) => ({ x: start.x + way * apart, y: start.y, id: way + 1 }));
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(40) });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(80) });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  } else await page.mouse.wheel(0, -280);
  await expect.poll(side).toBeGreaterThan(1.5 * firstSide);

  const largest = await side();
  await player.press(player.button('Show where I am'));
  await player.press(player.button('Zoom out'));
  await expect.poll(side).toBeLessThan(largest);
  await player.use('Explore');
  await expect(page.locator('[aria-current=location]')).toBeInViewport();
  await expectAccessible(page);
});

test('a slow deal leaves the page alive, and can be cancelled', async ({ player, page }) => {
  await player.visit('100-100-false-0-5-1500-random');
  await player.press(page.getByRole('link', { name: 'Cancel' }));
  await player.press(page.getByRole('link', { name: 'easy puzzle' }));
  await expect(page).toHaveURL(/#easy-\d+$/);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the page follows the system’s theme and motion, and keeps a chosen theme', async ({
  player,
  page,
}) => {
  const theme = page.locator('html');
  await page.emulateMedia({ colorScheme: 'dark' });
  await player.visit();
  await expect(theme).toHaveAttribute('data-theme', 'dark');
  await player.press(player.button('Use the light theme'));
  await player.open('easy-7');
  await expect(theme).toHaveAttribute('data-theme', 'light');

  // Animations are held at their start, so that they can be counted at leisure.
  const tools = await page.context().newCDPSession(page);
  await tools.send('Animation.setPlaybackRate', { playbackRate: 0 });
  const animations = () => page.evaluate(() => document.getAnimations().length);
  await player.type('e');
  expect(await animations()).toBe(0);
  await player.type('u');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await player.type('e');
  expect(await animations()).toBeGreaterThan(0);
});

test('the page’s policy lets in no other script', async ({ browser, address }) => {
  // A page of its own, since the refusal is logged as an error.
  const page = await browser.newPage();
  await page.goto(address);
  await expect(page.addScriptTag({ content: 'document.title = "ran"' })).rejects.toThrow(
    /Content Security Policy/,
  );
  await expect(page).toHaveTitle('Dungeon');
  await page.close();
});

test('a chosen doorway’s buttons fit the narrowest phone', async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open('tutorial');
  await player.tap('0,1');
  await expect(player.button('Safe')).toBeInViewport({ ratio: 1 });
});
