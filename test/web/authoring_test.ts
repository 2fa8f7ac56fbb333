import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

import { expectAccessible } from './accessibility.ts';
import { Author } from './author.ts';
import { expect, test } from './fixtures.ts';
import { Reader } from './reader.ts';

test('a form drops nothing that the author wrote unasked', async ({ page, player }) => {
  const author = new Author(player);
  const door = { name: 'gate', description: 'Rusty.', on: { knock: 'Clang.' }, unlockCode: '7' };
  const replies = [{ reply: 'Hi', again: true, replies: [{ reply: 'Bye' }] }];
  const world = {
    formatVersion: 3,
    startingRoom: 'Quay',
    endingRoom: 'Ship',
    rooms: [
      { name: 'Quay', directions: [{ directionName: 'in', room: 'Ship', door }] },
      { name: 'Ship' },
    ],
    customActions: [{ phrases: ['hello, sailor'], cases: [{ replies }] }],
  };
  await author.open();
  await author.paste(JSON.stringify(world));
  await author.press('Forms', /^On “hello, sailor”/);
  await author.fill({ 'What the player types': 'hello, sailor | ahoy' });
  await author.press(/^“Hi”/, /^“Bye”/);
  await author.fill({ Afterwards: 'End the conversation, whatever led here' });
  await author.press('World', /^Quay/, /^in to Ship/);
  await author.fill({ Locked: false });
  const tick = page.getByLabel('Has a door');
  await tick.click();
  await expect(page.getByRole('dialog')).toContainText(/Its description.*On “knock”/);
  await author.press('Keep it');
  await expect(tick).toBeChecked();
  await author.press('Text');
  expect(JSON.parse(await author.text())).toMatchObject({
    rooms: [{ directions: [{ door: { ...door, locked: false } }] }, {}],
    customActions: [
      {
        phrases: ['hello, sailor', 'ahoy'],
        cases: [{ replies: [{ replies: [{ again: false }] }] }],
      },
    ],
  });
  await author.press('Forms');
  await tick.click();
  await author.press('Remove');
  await expect(tick).not.toBeChecked();
  await expect(page.getByLabel('Or a code that opens it')).toHaveValue('7');
});

test('a world is written with forms alone, broken twice, mended, and won offline', async ({
  page,
  player,
  stranger,
}) => {
  const author = new Author(player);
  const report = page.locator('.report');
  const beyond = (Name: string, way: string, more = {}) =>
    author.add('Add a room beyond', { Name, 'By going': way, ...more });
  await author.open();
  await author.press('Start a blank world');
  await expect(page).toHaveTitle(/^Untitled/);
  await author.fill({ Title: 'The Mill', Author: 'A. Reader' });

  await author.press(/^First room/);
  await author.fill({ Name: 'Lane' });
  await beyond('Mill', 'north');
  await beyond('Loft', 'up');
  await author.add('Add a thing', { Name: 'lamp', 'What it is': 'A lamp, or other light' });
  await author.press('World', /^Mill/);
  await beyond('Cellar', 'down');
  await author.fill({ Dark: true });
  await author.add('Add a thing', { Name: 'chest', 'What it is': 'A chest, or other container' });
  await author.fill({ Locked: true });
  await author.add('Make a new key', { Name: 'iron key', 'Where it is': 'Lane' });
  await expectAccessible(page);
  await author.add('Add a thing', { Name: 'coin' });
  await author.press('World', /^Mill/);
  await beyond('Jetty', 'east');
  await author.add('Add a room beyond', { Name: 'Island', 'Reached from': 'Nowhere yet' });
  await author.press('World');
  await author.fill({ 'The player wins on reaching': 'Island' });

  await author.press(/^Jetty/);
  await author.add('Add a character', { Name: 'Ferryman' });
  await author.press('Add a conversation');
  await author.fill({ 'What they say': 'Crossing?' });
  await author.add('Add a reply', { 'What the player says': 'Here is my fare' });
  await author.fill({ 'What they say': 'Step aboard.' });
  await author.press('Add an outcome');
  await author.fill({ Then: 'Move the player to', Room: 'Island' });
  await author.press('Add a condition');
  await author.fill({ Thing: 'coin' });
  await expect(author.verdict).toContainText('12 actions, and no fewer. 1 warning.');
  await author.press('See why');
  await expect(report).toContainText('put lamp in chest, close chest');
  await author.press('Mark as intended', 'Forms');
  await expect(author.verdict).toHaveText(/^This world can be won in \d+ actions, and no fewer\.$/);
  await expectAccessible(page);

  await author.press('World', /^Mill/, /^down to Cellar/);
  await author.fill({ 'With a way back': false });
  await expect(author.verdict).toContainText('cannot be won');
  await author.press('See why');
  await expect(report).toContainText(/Mill › down to Cellar.*no way back from 'Cellar'/);
  await expectAccessible(page);
  await author.press('Map');
  await expect(page.locator('.room.marked > title')).toHaveText(['Mill', 'Cellar']);
  await author.press('Check', 'Add the way back: up from Cellar');
  await expect(author.verdict).toContainText('can be won');

  await author.press('Forms', 'World', /^Lane/, /^iron key/);
  await author.fill({ 'Where it is': 'In chest' });
  await expect(author.verdict).toContainText('cannot be won');
  await author.press('See why');
  await expect(report).toContainText("'chest' cannot be unlocked");
  await author.press('Forms');
  await author.fill({ 'Where it is': 'Lane' });
  await expect(author.verdict).toHaveText(/^This world can be won in \d+ actions, and no fewer\.$/);

  await player.press(player.button('Share'));
  const file = test.info().outputPath('mill.html');
  writeFileSync(file, (await player.download('Download the game')).text);
  const elsewhere = await stranger(pathToFileURL(file).href, true);
  await elsewhere.page.goto(pathToFileURL(file).href);
  const friend = new Reader(elsewhere);
  await expect(friend.passages).toHaveCount(1);
  await friend.type('take key', 'north', 'down');
  await expect(friend.passages.last()).toContainText('dark');
  await friend.type('up', 'up', 'take lamp', 'down', 'down');
  await friend.type('open chest', 'take coin', 'up', 'east', 'talk to ferryman', '1');
  await expect(friend.passages.last()).toContainText('Step aboard.');
  await expect(friend.ending).toContainText('You won');
});
