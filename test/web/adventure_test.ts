import { readFileSync } from 'node:fs';

import { expectAccessible } from './accessibility.ts';
import { expect, test } from './fixtures.ts';
import { runProgram } from './program.ts';
import { dropFile, Reader, smallWorld } from './reader.ts';

test('a bundled world is won by taps alone', async ({ page, player }) => {
  const reader = new Reader(player);
  await player.visit();
  await player.press(page.getByRole('link', { name: /^Text adventures/ }));
  const house = page.locator('a[href="#adventure/house"]');
  await expect(house).toBeVisible();
  await expectAccessible(page);
  await player.press(house);
  await expect(reader.roomsOnMap).toHaveCount(1);

  await reader.tap('up');
  await reader.tap('key', 'Take');
  await reader.tap('down');
  await reader.tap('east');
  await player.press(player.button('Map'));
  await expect(reader.roomsOnMap).toHaveCount(3);
  await expect(page.locator('.room.here')).toBeInViewport();
  const pane = await page.locator('.map-pane').boundingBox();
  const zoom = await player.button('Zoom in').boundingBox();
  expect(zoom?.x).toBeGreaterThanOrEqual((pane?.x ?? NaN) + (pane?.width ?? NaN));
  expect((await player.button('key').boundingBox())?.height).toBeGreaterThanOrEqual(44);
  await expectAccessible(page);
  await reader.tap('key', 'Use with…', 'outside');
  await reader.tap('outside');
  await expect(reader.ending).toContainText('You won');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('one is won by typing, with history and completion @desktop', async ({ page, player }) => {
  const reader = new Reader(player);
  await reader.open('adventure/lab');
  await expect(reader.commandLine).toBeFocused();
  await page.keyboard.type('take fla');
  await expect(page.getByRole('group', { name: 'Completions' })).toHaveText('flashlight');
  await page.keyboard.press('Tab');
  await expect(reader.commandLine).toHaveValue('take flashlight ');
  await reader.awaitingAnswer(() => page.keyboard.press('Enter'));
  await reader.type('n', 'e');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowUp');
  await expect(reader.commandLine).toHaveValue('n');
  await reader.awaitingAnswer(() => page.keyboard.press('Enter'));
  await expect(page.locator('.room.here')).toContainText('server room');
  await expectAccessible(page);

  await reader.type('use flashlight', 'take key', 'drop it', 'undo', 's. w', 'enter 8326', 'north');
  await expect(reader.ending).toContainText('You won');
  await expect(page.getByRole('log', { name: 'The story' })).toContainText('You drop the key');
});

test('the keyboard keeps its place among the buttons @desktop', async ({ page, player }) => {
  const reader = new Reader(player);
  await reader.open('adventure/lab');
  await player.button('flashlight').press('Enter');
  await expect(player.button('Examine')).toBeFocused();
  await page.keyboard.press('Tab');
  await reader.awaitingAnswer(() => page.keyboard.press('Enter'));
  await expect(page.getByRole('group', { name: 'Carrying' })).toContainText('flashlight');
  await expect(player.button('north')).toBeFocused();
});

test('a room’s heading comes after the introduction, and its name can be read on the map @desktop', async ({
  page,
  player,
}) => {
  const reader = new Reader(player);
  await player.visit('adventure');
  await player.upload(
    'Open a file',
    smallWorld({ description: 'Boots.' }, { formatVersion: 2, introduction: 'It rains.' }),
  );
  await expect(reader.passages).toContainText('It rains.PorchBoots.');
  await expect(page.locator('.room.here .name')).toHaveCSS('stroke', 'none');
});

test('hints can be followed, and undo takes a room off the map', async ({ player }) => {
  const reader = new Reader(player);
  await reader.open('adventure/house');
  await reader.tap('Hint');
  await reader.tap('Do it: go up');
  await expect(reader.roomsOnMap).toHaveCount(2);
  await reader.tap('Undo');
  await expect(reader.roomsOnMap).toHaveCount(1);
});

test('a game and its transcript survive a reload and a second tab', async ({ page, player }) => {
  const reader = new Reader(player);
  await reader.open('adventure/lab');
  await reader.type('take flashlight', 'north');
  const story = await reader.passages.allTextContents();
  await page.reload();
  await expect(reader.passages).toHaveText(story);

  const other = new Reader(await player.inNewTab());
  await other.open('adventure/lab');
  await other.type('east');
  await expect(page.locator('.standing')).toContainText('storeroom');
});

test('a save goes to the terminal and comes back', async ({ page, player }) => {
  const reader = new Reader(player);
  await reader.open('adventure/house');
  await reader.type('up', 'take key');
  await player.press(player.button('Menu'));
  const saved = await player.download('Download this saved game');
  expect(runProgram(['resume', saved.path], 'down\neast\n')).toContain('kitchen');

  await player.visit('adventure');
  await player.upload('Open a file', readFileSync(saved.path));
  await expect(page.locator('.standing')).toContainText('Turn 4');
  await reader.type('use key with outside', 'outside');
  await expect(reader.ending).toContainText('You won');
});

test('a world is opened from a file that is picked or dropped', async ({ page, player }) => {
  const reader = new Reader(player);
  await player.visit('adventure');
  const asNotepadSavesIt = Buffer.from(`\ufeff${smallWorld({}, { title: 'Café' })}`, 'utf16le');
  await player.upload('Open a file', asNotepadSavesIt);
  await expect(page).toHaveTitle(/^Café/);
  await page.reload();
  await expect(page).toHaveTitle(/^Café/);

  await dropFile(page, 'other.json', smallWorld({}, { title: 'Dropped' }));
  await expect(page).toHaveTitle(/^Dropped/);
  await reader.tap('in');
  await expect(reader.ending).toContainText('You won');
});

test('a broken file gets the loader’s messages with their places', async ({ page, player }) => {
  await player.visit('adventure');
  await player.upload('Open a file', smallWorld({}, { startingRoom: 'Perch' }), 'mine.json');
  await expect(page.getByRole('alert')).toHaveText('mine.json has errors.');
  await expect(page.locator('.diagnostics')).toContainText(
    /line 2, column 18 \$\.startingRoom.*Perch.*Porch/,
  );
  await expectAccessible(page);
  await page.reload();
  await expect(page.locator('.diagnostics')).toContainText('Perch');
  await player.press(player.button('Mend it at the desk'));
  await player.press(player.button('Text'));
  await expect(page.locator('.cm-lintRange-error')).toHaveText('"Perch"');
});

test('a file’s warnings are shown with their places, and it goes by its name', async ({
  page,
  player,
}) => {
  const astray = { directions: [{ directionName: 'in', room: 'Hull' }] };
  await player.visit('adventure');
  await player.upload('Open a file', smallWorld(astray), 'porch.json');
  const warnings = page.getByRole('dialog').getByRole('listitem');
  await expect(warnings).toContainText([
    /line \d+, column \d+ \$\.endingRoom.*Hall/,
    /line \d+, column \d+ \$\.rooms\[0\]\.directions\[0\]\.room.*Hull/,
  ]);
  await expectAccessible(page);
  await player.press(player.button('Play anyway'));
  await new Reader(player).type('look');
  await player.visit();
  await player.press(page.getByRole('link', { name: /^porch Porch/ }));
  await expect(page).toHaveTitle(/^porch/);

  await dropFile(page, 'a.json', smallWorld({}, { formatVersion: 3, title: 'Rain', author: 'Us' }));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Rain by Us');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a reload forgets neither “it” nor how far a hint has got', async ({ page, player }) => {
  const reader = new Reader(player);
  await reader.open('adventure/lowwater');
  await reader.type('hint', 'hint');
  const second = await reader.passages.last().textContent();
  expect(await reader.passages.nth(1).textContent()).not.toBe(second);
  await player.press(player.button('Menu'));
  await player.press(player.button('Start again'));
  await player.press(player.button('Start again'));
  await expect(reader.passages).toHaveCount(1);
  await reader.type('hint');
  await page.reload();
  await expect(reader.passages).toHaveCount(2);
  await reader.type('hint');
  await expect(reader.passages.last()).toHaveText(second ?? '');

  await player.visit('adventure/lab');
  await expect(player.button('flashlight')).toBeVisible();
  await reader.type('take flashlight', ...Array<string>(7).fill('score'));
  await page.reload();
  await expect(reader.passages).toHaveCount(9);
  await reader.type('drop it');
  await expect(reader.passages.last()).toContainText('You drop the flashlight');
});

test('a conversation’s replies are buttons, and help is a table', async ({ page, player }) => {
  const reader = new Reader(player);
  const replies = [
    { reply: 'Not yet', then: 'Take your time.' },
    { reply: 'Let me in', then: { moveTo: 'Hall' } },
  ];
  const porter = {
    name: 'porter',
    kind: 'character',
    on: { 'talk to': { then: 'Well?', replies } },
  };
  await player.visit('adventure');
  await player.upload('Open a file', smallWorld({ items: [porter] }, { formatVersion: 3 }));
  await expect(reader.passages).toHaveCount(1);
  await reader.type('help', 'talk to porter');
  await page.reload();
  await expect(page.getByRole('term').filter({ hasText: 'undo' })).toHaveCount(1);
  const offered = page.getByRole('group', { name: 'Say' }).getByRole('button');
  await expect(offered).toHaveText(['Not yet', 'Let me in']);
  await expectAccessible(page);
  await reader.tap('Not yet');
  await expect(offered).toHaveCount(0);
  await reader.type('talk to porter');
  await reader.tap('Let me in');
  await expect(reader.ending).toContainText('You won');
});

test('typed restart and load do the thing', async ({ page, player }) => {
  const reader = new Reader(player);
  await reader.open('adventure/house');
  await reader.type('up');
  await player.press(player.button('Menu'));
  const saved = await player.download('Download this saved game');
  await player.press(player.button('Close'));
  await reader.type('restart');
  await player.press(player.button('Start again'));
  await expect(page.locator('.standing')).toContainText('Turn 0');
  const asked = page.waitForEvent('filechooser');
  await reader.type('load');
  await (await asked).setFiles(saved.path);
  await expect(page.locator('.standing')).toContainText('Turn 1');
});
