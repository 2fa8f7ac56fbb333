// The guided hunt has pits at a4 and d5, and Otyughs at c3, b1 and e3.
import { expectAccessible } from './accessibility.ts';
import { expect, test } from './fixtures.ts';
import { Hunter, square } from './hunter.ts';

test('a newcomer goes from the first screen, through the guided hunt, to a won hunt @both', async ({
  player,
  page,
  context,
}) => {
  const hunter = new Hunter(player);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.visit();
  await expect(page.getByRole('heading', { level: 2 }).first()).toHaveText('Today’s hunt');
  await player.press(page.getByRole('link', { name: /New here/ }));

  const lessons: [string, () => Promise<void>][] = [
    ['a4 is a pit', () => hunter.mark('a4', 'Pit')],
    ['Tap b3', () => hunter.enter('b3')],
    ['c4 is as safe', () => hunter.enter('c4')],
    ['Mark c3', () => hunter.mark('c3', 'Otyugh')],
    ['b2 holds none', () => hunter.enter('b2')],
    ['the way east', () => hunter.shoot('b3', 'east', 'c3')],
    ['Shoot north from c4', () => hunter.shoot('c4', 'north', 'c3')],
    ['on your own', () => hunter.shoot('a1', 'east', 'b1')],
    ['finish it', () => hunter.shoot('b2', 'north', 'b1')],
    ['north passage', () => hunter.shoot('c2', 'east', 'e3')],
    ['One arrow left', () => hunter.shoot('c5', 'east', 'e3')],
  ];
  for (const [words, act] of lessons) {
    await expect(player.prompt).toContainText(words);
    await act();
  }
  await expect(page.locator('.flown')).toHaveCount(6);
  await player.press(page.getByRole('link', { name: 'An easy hunt' }));
  await expect(page).toHaveURL(/#hunt-easy-\d+$/);
  await expect(player.prompt).toContainText('Slay every Otyugh');
  await hunter.winByHints();
  await expectAccessible(page);

  await player.use('Copy result');
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toMatch(/Easy hunt \d+\n.*Code: hunt-easy-\d+$/s);
  expect(shared).not.toMatch(/\b[a-e][1-5]\b/);
  await player.visit();
  await expect(page.getByRole('link', { name: 'easy hunt 1 solved' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'easy puzzle', exact: true })).toBeVisible();
});

test('a smell lights its reach, a flight shows its stops, and a miss is undone', async ({
  player,
  page,
}) => {
  const hunter = new Hunter(player);
  const drawn = (kind: string) =>
    page.locator(kind).evaluateAll((all) => all.map((one) => one.dataset.at).sort());
  const squares = (...names: string[]) => names.map(square).sort();
  await player.open('hunt-guided');
  await expect(player.places).toHaveCount(25);
  await player.tap(square('c5'));
  expect(await drawn('.range.near')).toEqual(squares('b5', 'c4', 'd5'));
  expect(await drawn('.range.far')).toEqual(squares('a5', 'b4', 'c3', 'd4', 'e5'));
  await expectAccessible(page);

  await player.use('Shoot east');
  expect(await drawn('.stop')).toEqual(squares('d5', 'e3', 'c2', 'b2'));
  await expect(player.button('Fire')).toBeDisabled();
  await player.tap(square('d5'));
  await expectAccessible(page);
  await player.use('Fire');
  await expect(player.ending).toContainText('You missed');
  await expect(player.place(square('c3'))).not.toHaveAccessibleName(/Otyugh/);
  await player.use('Undo');

  await hunter.enter('b3');
  await hunter.shoot('b3', 'east', 'c3');
  await hunter.aim('b3', 'east', 'c3');
  await expect(player.prompt).toContainText('guards that side');
  await expect(player.button('Fire')).toBeDisabled();
  await page.reload();
  await expect(page.getByLabel('Status')).toContainText('5 arrows');
  await expect(player.place(square('c3')).locator('[href="#art-shield"]')).toBeAttached();
});

test('a hint comes in three presses, and names no place that it does not light', async ({
  player,
}) => {
  await player.open('hunt-guided');
  await player.use('Hint');
  expect(await player.ringed('clue')).toContain(square('a5'));
  expect(await player.ringed('goal')).toEqual([]);
  await player.use('Show the reasoning');
  expect(await player.ringed('deadly')).toEqual([square('a4')]);
  await expect(player.button(/^Do it/)).toHaveCount(0);
  await player.use('Show the step');
  const [goal = ''] = await player.ringed('goal');
  await player.use(/^Do it/);
  await expect(player.place(goal)).not.toHaveClass(/unknown/);
});

test('what an arrow does is not shown until it has flown', async ({ player, page }) => {
  const hunter = new Hunter(player);
  await page.clock.install({ time: 0 });
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await player.open('hunt-guided');
  await hunter.aim('c5', 'east', 'e3');
  await page.clock.pauseAt(3_600_000);
  await player.press(player.button('Fire'));
  await expect(page.locator('.missile')).toBeAttached();
  await expect(page.getByLabel('Status')).toContainText('6 arrows');
  await page.clock.resume();
  await expect(page.getByLabel('Status')).toContainText('5 arrows');
  await expect(page.locator('.missile')).toHaveCount(0);
});

test('an arrow is shot by the keyboard alone @desktop', async ({ player }) => {
  await player.open('hunt-guided');
  await player.tap(square('c5'));
  for (const key of ['s', 'ArrowRight']) await player.type(key);
  await expect(player.announcement).toHaveText(
    'Aiming east from c5. Stops: 1, d5; 2, e3; 3, c2; 4, b2.',
  );
  for (const key of ['2', 'Enter']) await player.type(key);
  await expect(player.place(square('e3'))).toHaveAccessibleName(/Otyugh/);
});

test('hints win the hardest daily hunt, which starts a streak', async ({ player, page }) => {
  await page.clock.setFixedTime('2027-01-03T12:00:00Z');
  await player.visit();
  await player.press(page.getByRole('link', { name: 'Play', exact: true }));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Today’s hunt fiendish');
  const place = await player.places.first().locator('.target').boundingBox();
  expect(place?.width).toBeGreaterThan(44);
  await new Hunter(player).winByHints();
  await player.visit();
  await expect(page.getByText('1-day streak')).toBeVisible();
});
