// Most of these play the guided dungeon, which starts at 0,2 and has its pit at 2,2 and its end at 2,1.
import { readFileSync } from 'node:fs';

import { expectAccessible } from './accessibility.ts';
import { expect, test } from './fixtures.ts';
import { Hunter } from './hunter.ts';
import { runProgram, winningCommands } from './program.ts';

const guidedDungeon = '4-4-false-2-15-1-pits-1-daylight-seed-348';

test('a newcomer who does as each lesson says wins the guided dungeon @both', async ({
  player,
  page,
}) => {
  const goal = async () => (await player.ringed('goal')).join();
  await player.visit();
  await expect(page.getByRole('link', { name: 'fiendish puzzle' })).toBeVisible();
  await expectAccessible(page);
  await player.press(page.getByRole('link', { name: /^First steps/ }));

  await expect(player.prompt).toContainText('doorway');
  await player.stepInto(await goal());
  await expect(player.prompt).toContainText('Press Explore');
  await player.use('Explore');
  await expect(player.prompt).toContainText('draft');
  await player.tap(await goal());
  await expectAccessible(page);
  await player.use('Pit');

  await page.reload();
  await expect(player.prompt).toContainText('must be safe');
  await player.stepInto(await goal());
  await player.use('Explore');
  await expect(player.prompt).toContainText('smell');
  await expect(player.place('2,0')).toHaveAccessibleName(/strong smell; daylight to the east/);
  await player.tap(await goal());

  await expect(player.prompt).toContainText('crooked');
  for (const outcome of ['injured', 'killed']) {
    await player.use('Shoot');
    await player.tap('2,0');
    await expect(player.announcement).toContainText(
      'Aiming north, distance 1. The arrow will land at (2, 1).',
    );
    await expect(page.locator('.arrow-way.lands')).toBeVisible();
    if (outcome === 'injured') await expectAccessible(page);
    await player.use('Fire north');
    await expect(player.prompt).toContainText(outcome);
  }
  await player.stepInto(await goal());
  await expect(player.ending).toContainText('You are ready');

  await player.visit();
  await player.press(page.locator('a[href="#tutorial"]'));
  await expect(player.prompt).toContainText('Each ? is a doorway');
});

test('a puzzle offers the guided dungeon only until it has been tried', async ({
  player,
  page,
}) => {
  const offer = page.getByRole('link', { name: /Learn first/ });
  await player.open('easy-7');
  await player.press(offer);
  await expect(player.prompt).toContainText('Each ? is a doorway');
  await player.use('Explore');
  await expect(player.prompt).toContainText('draft');

  await player.open('easy-7');
  await expect(player.prompt).toContainText('Explore makes a start');
  await expect(offer).toBeHidden();
});

test('a death says what could have been known', async ({ player, page }) => {
  await player.open(guidedDungeon);
  await player.use('Explore');
  const before = await player.position();
  await player.stepInto('2,2');
  await expect(player.ending).toContainText('This could have been known');
  expect(await player.ringed('clue')).toContain('1,2');
  await expect(player.place('2,1')).toHaveCount(0);
  await expectAccessible(page);
  await player.press(player.button('Show the map'));
  await expect(player.place('2,1')).toHaveAccessibleName(/the end; an Otyugh/);

  await player.use('Undo');
  expect(await player.position()).toBe(before);
  await expect(player.place('2,1')).toHaveCount(0);
});

test('an injured Otyugh’s cave takes two taps, though it has been visited', async ({ player }) => {
  const settings = '5 4 true 5 50 3 --seed 36'.split(' ');
  const commands = ['shoot north 1', 'move north', 'move south'];
  expect(runProgram(settings, commands.join('\n'))).toContain('lunges at you and misses');
  await player.open('5-4-true-5-50-3-seed-36');
  await player.tapOut(commands);
  await player.tap('4,1');
  await expect(player.button('Step in')).toBeVisible();
  expect(await player.position()).toBe('0,1');
});

test('a long press and the mode button mark, and a deadly mark bars the way', async ({
  player,
  page,
  context,
}) => {
  await player.open(guidedDungeon);
  await player.use('Explore');
  const screen = await context.newCDPSession(page);
  const touchPoints = [await player.middleOf('2,2')];
  await player.awaitingNews(() =>
    screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints }),
  );
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect(player.place('2,2')).toHaveAccessibleName(/marked as a pit/);

  await player.stepInto('2,2');
  await expect(player.prompt).toContainText(/marked/);
  await expect(player.ending).toHaveCount(0);

  await player.press(player.button('Mark'));
  for (const label of [/marked as an Otyugh/, /marked as safe/, /south\.$/]) {
    await player.tap('2,2');
    await expect(player.place('2,2')).toHaveAccessibleName(label);
  }
});

test('the mouse and the cursor travel, mark and step @desktop', async ({ player, page }) => {
  await player.open(guidedDungeon);
  await player.type('e');
  await player.place('2,2').click({ button: 'right' });
  await expect(player.place('2,2')).toHaveAccessibleName(/marked as a pit/);
  for (const place of ['3,2', '0,0']) {
    await player.tap(place);
    expect(await player.position()).toBe(place);
  }
  await player.tap('0,0');
  await expect(player.announcement).toContainText('Row 0, column 0');

  for (const key of ['ArrowDown', 'ArrowDown']) await player.type(key);
  await expect(player.announcement).toHaveText('Row 2, column 0: darkness.');
  await expect(page.locator('.ring.cursor')).toBeVisible();
  for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await player.type(key);
  expect(await player.position()).toBe('0,0');
  await player.type('Enter');
  expect(await player.position()).toBe('3,1');
  await player.type('u');
  expect(await player.position()).toBe('0,0');

  // As a screen reader activates a place: a click with no pointer.
  await player.awaitingNews(() => player.place('1,2').dispatchEvent('click'));
  expect(await player.position()).toBe('1,2');

  for (const [key, words] of [
    ['w', 'You are at row 1, column 2.'],
    ['?', 'Two hits kill'],
  ] as const) {
    await page.keyboard.press(key);
    await expect(page.getByRole('dialog')).toContainText(words);
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(player.board).toBeFocused();
  }
});

test('leaving treasure behind is asked about first @desktop', async ({ player, page }, info) => {
  const game = ['--level', 'easy', '--puzzle', '7'];
  const file = info.outputPath('game.jsonl');
  const commands = (await winningCommands(game.join(' '))).filter(
    (line) => line !== 'pickup treasure',
  );
  runProgram([...game, '--save', file], commands.slice(0, -1).join('\n'));
  await player.visit();
  await player.upload('Open a saved game', readFileSync(file));
  await expect(player.prompt).toBeVisible();

  await player.tapOut(commands.slice(-1));
  await expect(page.getByRole('dialog')).toContainText('There is still treasure');
  await expect(player.button('Stay')).toBeFocused();
  await player.press(player.button('Stay'));
  await player.typeOut(commands.slice(-1));
  await player.use('Leave anyway');
  await expect(player.ending).toContainText('Out, but not solved');
  await expectAccessible(page);
  await player.visit();
  await player.press(page.getByRole('link', { name: /Easy puzzle 7.*exit to undo/ }));

  // The map must be asked for, and the look outlasts a reload and an undo.
  await player.use('Show the map');
  await player.open('easy-7');
  await player.use('Undo');
  await new Hunter(player).winByHints();
  await expect(player.ending).toContainText('The whole map was shown');
});
