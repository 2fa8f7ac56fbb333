import { expectAccessible } from './accessibility.ts';
import { Author } from './author.ts';
import { expect, test } from './fixtures.ts';
import { Reader, smallWorld } from './reader.ts';

function isSubsequence(part: string, whole: string): boolean {
  let matched = 0;
  for (const letter of whole.split('')) if (letter === part[matched]) matched++;
  return matched === part.length;
}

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
  const options = page.getByRole('option');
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
  await author.add('room', { name: 'A', description: 'Bare.' });
  await expect(author.verdict).toContainText('can be won');
  await expect(staleNote).toBeHidden();
  await expect(page.locator('.diagnostics li', { hasText: 'colour' })).toHaveCount(1);
  expect(await author.text()).toContain('  "rooms": [\n    {\n      "name": "A",');
});

test('a way to get stuck is found, and plays with one click @desktop', async ({ page, player }) => {
  const author = new Author(player);
  await author.open();
  await author.add('room', { name: 'Well', from: 'Garden', direction: 'down', wayBack: '' });
  await expect(author.verdict).toContainText('1 warning');
  await expect(page.locator('.cm-lintRange-warning')).toHaveCount(1);
  await player.press(player.button('Play: Getting stuck in Well'));
  await expect(page.locator('.standing')).toContainText('Well');
});

test('buttons add text and take none away, and the map leads to it @desktop', async ({
  page,
  player,
}) => {
  const author = new Author(player);
  await author.open();
  const before = await author.text();
  await author.add('room', {
    name: 'Shed "B"',
    description: 'Pots.',
    from: 'Garden',
    direction: 'south',
  });
  await author.add('item', { name: 'rake', room: 'Shed "B"' });
  await author.add('exit', { from: 'Shed "B"', to: 'Kitchen', direction: 'hatch', key: 'rake' });
  await expect(author.verdict).toHaveText('This world can be won in 5 actions, and no fewer.');
  expect(isSubsequence(before, await author.text())).toBe(true);

  await page.getByRole('button', { name: /^Garden/ }).click();
  await expect(author.editor).toBeFocused();
  await expect(page.locator('.cm-activeLine + .cm-line')).toHaveText(/"name": "Garden"/);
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
  await expect(new Author(player).editor).not.toBeFocused();

  const map = page.locator('.whole-map .world-map');
  await expect(map).not.toBeInViewport({ ratio: 1 });
  await player.press(player.button('Show the whole map'));
  await expect(map).toBeInViewport({ ratio: 1 });
});

const layouts = {
  'one line': '{"startingRoom":"A","endingRoom":"B","rooms":[{"name":"A","items":"cup"}]}',
  'comments and trailing commas': `{"startingRoom": "A", "endingRoom": "B", "Rooms": [
\t{"roomName": "A", "directions": [ // none, so far
\t], "items": null}, // first, ]
\t/* {"name": "C"}, */
]}`,
};
for (const [name, text] of Object.entries(layouts)) {
  test(`buttons add to a world written with ${name} @desktop`, async ({ player }) => {
    const author = new Author(player);
    await author.open();
    await author.paste(text);
    await author.add('item', { name: 'key' });
    await author.add('room', { name: 'B', direction: 'up', key: 'key' });
    await expect(author.verdict).toHaveText('This world can be won in 3 actions, and no fewer.');
    expect(isSubsequence(text, await author.text())).toBe(true);
  });
}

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
  await player.press(player.button('New draft'));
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
