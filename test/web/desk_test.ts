import { expectAccessible } from './accessibility.ts';
import { Author } from './author.ts';
import { expect, test } from './fixtures.ts';
import { dropFile, Reader, smallWorld } from './reader.ts';

test('it opens on an example with no faults, whose walkthrough plays @both', async ({
  page,
  player,
  hasTouch,
}) => {
  const author = new Author(player);
  await author.open();
  await expect(author.verdict).toHaveText('This world can be won in 6 actions, and no fewer.');
  await expectAccessible(page);
  if (hasTouch) await player.press(player.button('Check'));
  await player.press(player.button('Play: The walkthrough'));
  await expect(new Reader(player).ending).toContainText('You won');
  await expectAccessible(page);
});

test('completion knows the schema and the world’s own names @desktop', async ({ page, player }) => {
  const author = new Author(player);
  const options = page.getByRole('listbox').getByRole('option');
  const accept = async (wanted: RegExp) => {
    await expect(options.first()).toHaveText(wanted);
    // The editor ignores a key that comes hard on the heels of its list.
    await options.first().click();
  };
  await author.open();
  await author.retype('"endingRoom": "Kitchen"', '"endingR');
  await accept(/^endingRoom/);
  await expect(options).toHaveText([/Doorstep/, /Garden/, /Kitchen/]);
  await page.keyboard.type('Ga');
  await accept(/Garden/);
  await expect(author.verdict).toContainText('can be won in 1 action');
  expect(await author.text()).toContain('"endingRoom": "Garden", // To get');

  await author.retype('"reveal": "spare key"', '"remove": "');
  await expect(options).toHaveText([/frog/, /spare key/]);
});

test('a mark lands on its word, even after wide characters @desktop', async ({ page, player }) => {
  const author = new Author(player);
  await author.open();
  await author.paste(
    '{"title": "🐸é", "startingRoom": "Attic", "endingRoom": "A", "rooms": [{"name": "A"}]}',
  );
  await expect(page.locator('.cm-lintRange-error')).toHaveText('"Attic"');
  await expect(author.verdict).toHaveText('1 error to mend.');
});

test('each message is listed once, and a map that is out of date says so @desktop', async ({
  page,
  player,
}) => {
  const author = new Author(player);
  const staleNote = page.getByText('as it last loaded');
  await author.open();
  await author.paste('{\n  "startingRoom": "A",\n  "endingRoom": "A",\n  "colour": 1\n}');
  await expect(staleNote).toBeVisible();
  await author.add('Add a room', { Name: 'A', Description: 'Bare.' });
  await expect(author.verdict).toContainText('can be won');
  await expect(staleNote).toBeHidden();
  await expect(page.locator('.diagnostics li', { hasText: 'colour' })).toHaveCount(1);
  expect(await author.text()).toContain('  "rooms": [\n    {\n      "name": "A",');
});

test('a way to get stuck plays with one click, and can be marked as meant @desktop', async ({
  page,
  player,
}) => {
  const author = new Author(player);
  await author.open();
  await author.add('Add a room', {
    Name: 'Well',
    'Reached from': 'Garden',
    'By going': 'down',
    'With a way back': false,
  });
  await expect(author.verdict).toContainText('1 warning');
  await expect(page.locator('.cm-lintRange-warning')).toHaveCount(1);
  await author.press('Play: Getting stuck in Well');
  await expect(page.locator('.standing')).toContainText('Well');
  await author.press('See why', 'Mark as intended');
  await expect(author.verdict).toHaveText('This world can be won in 6 actions, and no fewer.');
});

test('the forms and the text are one thing, with one undo @desktop', async ({ page, player }) => {
  const author = new Author(player);
  await author.open();
  const before = await author.text();
  await page.locator('[data-room]', { hasText: 'Garden' }).click();
  await author.fill({ Name: 'Yard' });
  expect(await author.text()).toBe(before.replaceAll('Garden', 'Yard'));
  await page.getByLabel('Description').press('Control+z');
  await expect(page.getByLabel('Name')).toHaveValue('Garden');

  await author.retype('"rooms"', 'rooms');
  await expect(page.locator('.forms')).toContainText('the forms cannot read it');
  await author.paste(before);
  await author.press('Text');
  await page.locator('[data-room]', { hasText: 'Garden' }).click();
  await expect(author.editor).toBeFocused();
  await expect(page.locator('.cm-activeLine + .cm-line')).toHaveText(/"name": "Garden"/);
});

test('an old file goes by its name, is upgraded, and is tested from half way @desktop', async ({
  page,
  player,
}) => {
  const author = new Author(player);
  await author.open();
  const customActions = [
    { phrases: ['knock'], cases: [{ then: [{ setFlag: 'knocked' }] }] },
    { phrases: ['bow'], cases: [{ if: [{ flag: 'knocked' }], then: [{ moveTo: 'Hall' }] }] },
  ];
  const world = smallWorld({ directions: [], items: ['mat'] }, { customActions });
  await dropFile(page, 'porch.json', `// Mine.\n${world}`);
  await expect(page).toHaveTitle(/^porch ·/);
  await author.press('Upgrade…');
  await expect(page.getByRole('dialog').getByRole('listitem').first()).toBeVisible();
  await author.press('Upgrade');
  expect(await author.text()).toMatch(/^\/\/ Mine\.[^]*"formatVersion": 3/);

  await expect(author.verdict).toContainText('can be won');
  await page.getByText('The walkthrough').click();
  await author.press('1 knock');
  await expect(new Reader(player).passages).toHaveCount(2);
  await expect(page.locator('.values')).toHaveText('knocked: yes');
});

test('a large map is dragged without choosing a room, and can be shown whole @desktop', async ({
  page,
  player,
}) => {
  await new Reader(player).open('adventure/lowwater');
  await player.press(player.button('Menu'));
  await player.press(player.button(/^Edit a copy/));
  const start = page.locator('.whole-map .room.start');
  const placeOfStart = async () => (await start.boundingBox()) ?? { x: NaN, y: NaN };
  await expect(start).toBeInViewport();
  const { x, y } = await placeOfStart();
  await page.mouse.move(x + 20, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + 20, y - 80, { steps: 4 });
  await page.mouse.up();
  expect((await placeOfStart()).y).toBeCloseTo(y - 100, 0);
  await expect(page.locator('.forms h2')).toHaveText('World');

  const map = page.locator('.whole-map .world-map');
  await expect(map).not.toBeInViewport({ ratio: 1 });
  await player.press(player.button('Show the whole map'));
  await expect(map).toBeInViewport({ ratio: 1 });
});

test('the last test is replayed against the changed world @desktop', async ({ page, player }) => {
  const [author, reader] = [new Author(player), new Reader(player)];
  await author.open();
  await player.press(player.button('Play'));
  await expect(reader.passages).toHaveCount(1);
  await reader.type('east', 'examine frog', 'lift frog');
  await author.retype('a little crookedly', 'bolt upright');
  await expect(page.locator('.test-bar')).toContainText('The text has changed');
  await expect(author.verdict).toContainText('can be won');

  await page.reload();
  await player.press(player.button('Play'));
  await player.press(player.button('Replay last test'));
  await expect(reader.passages).toHaveCount(4);
  await expect(reader.passages.filter({ hasText: 'went differently' })).toHaveText([
    /bolt upright/,
  ]);
});

test('several drafts are kept, and two tabs lose nothing of one @desktop', async ({
  page,
  player,
}) => {
  const author = new Author(player);
  await author.open();
  await author.paste(smallWorld({}, { title: 'First' }));
  await expect(page).toHaveTitle(/^First/);
  await player.press(player.button('Drafts'));
  await player.press(player.button('The example'));
  await expect(page).toHaveTitle(/^Locked Out/);

  const otherTab = await player.inNewTab();
  const other = new Author(otherTab);
  await other.open();
  await other.paste(smallWorld({}, { title: 'Theirs' }));
  await expect(otherTab.page).toHaveTitle(/^Theirs/);
  await author.paste(smallWorld({}, { title: 'Mine' }));
  await expect(page.getByRole('alert')).toContainText('kept as a second draft');
  await expect(author.verdict).toContainText('1 action');

  await page.reload();
  await expect(page).toHaveTitle(/^Mine/);
  await player.press(player.button('Drafts'));
  await expect(page.locator('dialog .rows b')).toHaveText(['Mine', 'Theirs', 'First']);
  await expectAccessible(page);
  expect((await player.download('Download First')).text).toBe(smallWorld({}, { title: 'First' }));

  // The desk opens where it was left, though another draft was edited later.
  await player.press(page.getByRole('link', { name: /^First/ }));
  await expect(page).toHaveTitle(/^First/);
  await player.visit();
  await player.press(page.getByRole('link', { name: /^Write an adventure/ }));
  await expect(page).toHaveTitle(/^First/);
});

test('leaving is asked about only while typing is yet to be stored @desktop', async ({
  page,
  player,
}) => {
  const author = new Author(player);
  await author.open();
  const asked: string[] = [];
  page.on('dialog', (dialog) => {
    asked.push(dialog.type());
    void dialog.dismiss();
  });
  // A transaction that stays busy holds back the page's writes, as a slow disk does.
  const disk = await page.evaluateHandle(async () => {
    const opening = indexedDB.open('dungeon');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const shelf = opening.result.transaction('things', 'readwrite').objectStore('things');
    const state = { isSlow: true };
    const keepBusy = () => {
      if (state.isSlow) shelf.count().onsuccess = keepBusy;
    };
    keepBusy();
    return state;
  });
  const text = smallWorld({}, { title: 'Hasty' });
  await author.paste(text);
  await page.evaluate(() => setTimeout(() => location.reload()));
  await expect.poll(() => asked).toEqual(['beforeunload']);

  await disk.evaluate((state) => (state.isSlow = false));
  await expect(page).toHaveTitle(/^Hasty/);
  await player.press(player.button('Drafts'));
  await expect(page.locator('dialog .rows b')).toHaveText(['Hasty']);
  await page.reload();
  expect(await author.text()).toBe(text);
  expect(asked).toHaveLength(1);
});

test('a check that typing has made stale is stopped @desktop', async ({ page, player }) => {
  // The worker is never given a check of this title, so it stays busy until it is ended.
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      override postMessage(message: { name?: string }): void {
        if (message.name === 'desk.check' && JSON.stringify(message).includes('Endless')) {
          document.body.dataset.check = 'begun';
        } else super.postMessage(message);
      }
      override terminate(): void {
        document.body.dataset.check = 'stopped';
        super.terminate();
      }
    };
  });
  const author = new Author(player);
  await author.open();
  await author.paste(smallWorld({}, { title: 'Endless' }));
  await expect(page.locator('body')).toHaveAttribute('data-check', 'begun');
  await expect(author.verdict).toHaveText('Checking…');
  await author.paste(smallWorld());
  await expect(author.verdict).toContainText('can be won in 1 action');
  await expect(page.locator('body')).toHaveAttribute('data-check', 'stopped');
});
