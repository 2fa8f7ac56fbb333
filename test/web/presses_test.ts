import { readFileSync } from 'node:fs';

import type { Locator } from '@playwright/test';

import { expect, test } from './fixtures.ts';
import { pressAt } from './pace.ts';
import type { Player } from './player.ts';
import { runProgram, winningCommands } from './program.ts';

declare global {
  interface Window {
    turns: { asked: number; held?: (() => void)[] };
  }
}

/** Counts the turns that the worker is sent, and can hold them back. */
function watchTurns(): void {
  window.turns = { asked: 0 };
  window.Worker = class extends Worker {
    override postMessage(message: { name?: string }): void {
      const isTurn = /\.(play|restart)$/.test(message.name ?? '');
      if (isTurn) window.turns.asked++;
      if (isTurn && window.turns.held) window.turns.held.push(() => super.postMessage(message));
      else super.postMessage(message);
    }
  };
}

async function standing(): Promise<unknown> {
  // The board learns of its new room at the end of a frame, and is redrawn to fit in the next.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const screen = document.querySelector('.screen')?.cloneNode(true) as Element;
  screen.querySelector('[role=timer]')?.remove();
  return [location.hash, window.turns.asked, screen.innerHTML];
}

/** Gives what presses a control twice, and checks that only the first press counts. */
async function hastyHand(player: Player, isSlow: boolean, hasTouch: boolean) {
  const { page } = player;
  await page.addInitScript(watchTurns);
  return async (target: Locator | string, outcome: Locator | string) => {
    const control = typeof target === 'string' ? player.button(target) : target;
    await control.scrollIntoViewIfNeeded();
    const { x = 0, y = 0, width = 0, height = 0 } = (await control.boundingBox()) ?? {};
    const at = [x + width / 2, y + height / 2] as const;
    const press = () => (hasTouch ? page.touchscreen.tap(...at) : page.mouse.click(...at));
    const before = await page.evaluate((slow) => {
      window.turns.held = slow ? [] : undefined;
      return window.turns.asked;
    }, isSlow);

    await press();
    // A player who sees nothing happen tries again, however long that takes.
    if (await page.evaluate(() => window.turns.held?.length)) await press();
    const releasedAt = await page.evaluate(() => {
      for (const send of window.turns.held ?? []) send();
      window.turns.held = undefined;
      return performance.now();
    });
    await expect(typeof outcome === 'string' ? player.button(outcome) : outcome).toBeVisible();
    const shown = await page.evaluate(standing);
    await pressAt(page, releasedAt - 1, press);
    expect(await page.evaluate(standing), String(control)).toEqual(shown);
    expect(await page.evaluate(() => window.turns.asked)).toBeLessThanOrEqual(before + 1);
  };
}

for (const [pace, isSlow] of [
  ['quick', false],
  ['slow', true],
] as const) {
  const tags = isSlow ? '' : ' @both';

  test(`a double tap in a dungeon acts once, with a ${pace} worker${tags}`, async ({
    player,
    page,
    hasTouch,
  }) => {
    const twice = await hastyHand(player, isSlow, hasTouch);
    const says = (words: string | RegExp) => page.locator('main').getByText(words).first();
    const place = (at: string) => player.place(at).locator('.target');
    await player.open('tutorial');
    await twice('Explore', says('A number is a draft'));
    await twice(place('2,2'), 'Step in');
    await twice(place('2,2'), 'Show the map');
    await twice('Show the map', player.place('2,1'));
    await twice('Undo', 'Hint');
    await twice(place('2,2'), 'Pit');
    await twice('Pit', says('must be safe'));
    await twice('Hint', player.button(/^Do it/));
    await twice(player.button(/^Do it/), says('the whole art'));
    await twice('Mark', page.getByRole('button', { name: 'Mark', pressed: true }));
    await twice('Explore', says('Daylight'));
    await twice(place('3,0'), says('crooked'));
    await twice('Shoot', player.button(/^Fire/));
    await player.tap('2,0');
    await twice('Fire north', says('injured'));
    // It is still aimed north.
    await twice('Shoot', 'Fire north');
    await twice('Fire north', says('killed'));
    await twice(place('2,1'), 'Step in');
    await twice('Step in', says('You are ready'));
    await twice(page.getByRole('link', { name: 'An easy puzzle' }), 'Hint');
    await twice('Menu', 'Start again');
    await twice('Start again', 'Keep this game');
    await twice('Start again', says('back at the start'));
  });

  test(`a double tap in an adventure acts once, with a ${pace} worker`, async ({
    player,
    page,
    hasTouch,
  }) => {
    const twice = await hastyHand(player, isSlow, hasTouch);
    const passage = (nth: number) => page.locator('.passage').nth(nth);
    await player.visit('adventure');
    await twice(page.locator('a[href="#adventure/house"]'), passage(0));
    await twice('Hint', 'Do it: go up');
    await twice('Do it: go up', passage(2));
    await twice('key', 'Take');
    await twice('Take', passage(3));
    await twice('down', passage(4));
    await twice('Undo', passage(5));
  });
}

test('a double tap leaves the question about the treasure open', async ({ player }, info) => {
  const twice = await hastyHand(player, false, true);
  const game = ['--level', 'easy', '--puzzle', '7'];
  const file = info.outputPath('game.jsonl');
  const commands = (await winningCommands(game.join(' '))).filter(
    (line) => line !== 'pickup treasure',
  );
  runProgram([...game, '--save', file], commands.slice(0, -1).join('\n'));
  await player.visit();
  await player.upload('Open a saved game', readFileSync(file));
  await expect(player.prompt).toBeVisible();
  await player.tap(await player.beside(commands.at(-1)?.split(' ')[1] ?? ''));
  await twice('Step in', 'Stay');
  await twice('Stay', 'Hint');
  await expect(player.page.getByText('There is still treasure')).toHaveCount(1);
  await expect(player.prompt).not.toContainText('still treasure');
});

test('a second tap on a doorway counts after half a second, and not before @both', async ({
  player,
  page,
  hasTouch,
}) => {
  await player.open('tutorial');
  await player.use('Explore');
  const { x, y } = await player.middleOf('2,2');
  const press = () => (hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  const now = () => page.evaluate(() => performance.now());
  const earliest = await now();
  await press();
  const latest = await now();
  for (const apart of [100, 274, 490]) await pressAt(page, earliest + apart, press);
  await expect(player.button('Step in')).toBeVisible();
  await player.use('Safe');
  await player.use('Safe');
  await expect(player.ending).toHaveCount(0);
  await pressAt(page, latest, press);
  await pressAt(page, (await now()) + 510, press);
  await expect(player.ending).toContainText('You fell');
});
