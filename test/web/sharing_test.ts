import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { deflateSync } from 'node:zlib';

import { expectAccessible } from './accessibility.ts';
import { Author } from './author.ts';
import { expect, test } from './fixtures.ts';
import type { Player } from './player.ts';
import { Reader, smallWorld } from './reader.ts';

const linkHolding = (text: string) => `world/1/${deflateSync(text).toString('base64url')}`;

/** Text that does not pack. */
function noise(lines: number): string {
  const line = (_: unknown, i: number) => createHash('sha256').update(String(i)).digest('base64');
  return Array.from({ length: lines }, line).join(' ');
}

/** Opens a downloaded page from disk, in a profile that has never seen ours, with no network. */
async function friendWith(
  stranger: (address: string, offline: boolean) => Promise<Player>,
  html: string,
): Promise<Player> {
  const file = test.info().outputPath('game.html');
  writeFileSync(file, html);
  const friend = await stranger(pathToFileURL(file).href, true);
  await friend.page.goto(pathToFileURL(file).href);
  await expect(friend.page.locator('.passage')).toBeVisible();
  return friend;
}

test('a world is written, broken, mended, exported and won by a friend @desktop', async ({
  stranger,
  page,
  player,
}) => {
  const author = new Author(player);
  await author.open();
  await author.retype('Locked Out', 'The Pantry');
  await author.add('Add a room', {
    Name: 'Pantry',
    Description: 'Jam at last.',
    'By going': 'west',
    'Reaching it wins the game': false,
  });
  await author.retype('Kitchen', 'Pantrie');
  await page.keyboard.press('Escape');
  await expect(author.verdict).toHaveText('1 error to mend.');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('"Pantrie"');
  await expect(page.locator('.report')).toContainText(/The winning room.*Pantry/);

  await author.retype('Pantrie', 'Pantry');
  await expect(author.verdict).toHaveText('This world can be won in 7 actions, and no fewer.');
  await player.press(player.button('Share'));
  await expect(player.button('Copy code')).toBeVisible();
  await expectAccessible(page);
  const friend = await friendWith(stranger, (await player.download('Download the game')).text);

  const reader = new Reader(friend);
  await expect(friend.page).toHaveTitle(/^The Pantry/);
  await reader.tap('east');
  await reader.tap('frog', 'More…', 'Lift');
  await friend.page.reload();
  await expect(reader.passages).toHaveCount(3);
  await reader.tap('spare key', 'Take');
  await reader.type('west', 'unlock north', 'north', 'west');
  await expect(reader.passages.last()).toContainText('Jam at last.');
  await expect(reader.ending).toContainText('You won');

  // The first screen of the file leads back to its game, and so does the browser.
  const firstScreen = friend.page.getByRole('link', { name: 'All games' });
  await friend.press(firstScreen);
  await friend.page.goBack();
  await expect(reader.ending).toContainText('You won');
  await friend.press(firstScreen);
  await friend.press(friend.page.getByRole('link', { name: /Back to the adventure/ }));
  await expect(reader.ending).toContainText('You won');
});

test('a world’s text is only ever text, in the page and in its copy @both', async ({
  stranger,
  page,
  player,
}) => {
  const markup = '</script></title><!--<script><img src=x id=made>"&amp; $& {{script}}';
  const directions = [{ directionName: markup, room: 'Hall' }];
  const world = smallWorld(
    { name: markup, description: markup, items: [markup], directions },
    { title: markup },
  );
  const author = new Author(player);
  await author.open();
  await author.paste(world);
  await expect(page).toHaveTitle(`${markup} · Dungeon`);
  await expect(page.locator('.whole-map [data-room="0"] > title')).toHaveText(markup);
  await expect(page.locator('#made')).toHaveCount(0);
  await player.press(player.button('Share'));
  const friend = await friendWith(stranger, (await player.download('Download the game')).text);

  const reader = new Reader(friend);
  await expect(friend.page).toHaveTitle(`${markup} · Dungeon`);
  await expect(reader.passages.locator('p').first()).toHaveText(markup);
  await expect(reader.roomsOnMap).toHaveText([markup]);
  await expect(friend.page.locator('#made')).toHaveCount(0);
  await reader.awaitingAnswer(() => friend.page.locator('.chip.way').click());
  await expect(reader.ending).toContainText('You won');
});

test('a copied code opens its world from the first screen', async ({ context, page, player }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await new Author(player).open();
  await player.press(player.button('Share'));
  await player.press(player.button('Copy code'));
  await expect(player.button('Copied')).toBeVisible();
  const code = await page.evaluate(() => navigator.clipboard.readText());
  await player.visit();
  await page.getByLabel('A game’s code or link').fill(code);
  await player.press(player.button('Open'));
  await expect(new Reader(player).passages).toContainText('The door has blown shut');
});

test('a link of version 1 opens for good', async ({ player }) => {
  const reader = new Reader(player);
  await reader.open(
    'world/1/eJyrViouSSwqycxLD8rPz1WyUnJU0lFKzUtBCDgp6SgV5efnFitZRVcr5SXmpkJVpWQWpSaXZObnQWTgXD-Iksw8qEawGbWxtTpw3WAuAKEHJ5Q',
  );
  await reader.tap('in');
  await expect(reader.ending).toContainText('You won');
});

test('a link that is damaged, too new or too large is refused with its cause', async ({
  page,
  player,
}) => {
  const refusals = [
    [linkHolding(smallWorld()).slice(0, -6), 'cut short or changed'],
    [linkHolding(smallWorld({ description: noise(800) })), 'longer than 32,000 characters'],
    ['world/2/abc', 'a later release'],
    [linkHolding(' '.repeat(20_000_000)), 'unpacks to more than 1 MB'],
    ['adventure/own-1', 'no adventure of that name'],
  ] as const;
  for (const [route, cause] of refusals) {
    await player.visit(route);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
});

test('a world too large for a link has only a file, and a larger one is refused', async ({
  page,
  player,
}) => {
  await player.visit('adventure');
  await player.upload('Open a file', smallWorld({}, { notes: noise(800) }));
  await player.press(player.button('Menu'));
  await player.press(player.button('Share this adventure'));
  await expect(page.getByRole('dialog')).toContainText('too large for a link');

  await player.visit('adventure');
  await player.upload('Open a file', smallWorld() + ' '.repeat(2 * 1024 * 1024));
  await expect(page.getByRole('alert')).toContainText('larger than 2 MB');
});
