import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { pageFile, webFolder } from '../../app/web/tools/paths.ts';
import { expectAccessible } from './accessibility.ts';
import { expect, test } from './fixtures.ts';
import { Player } from './player.ts';
import { runProgram } from './program.ts';

test('a link gives the dungeon that the terminal does', async ({ player }, info) => {
  const games = {
    'hard-4294967295': '--level hard --puzzle 4294967295',
    'daily-2028-02-29': '--daily=2028-02-29',
    '6-7-false-9-30-2-pits-4-daylight-seed-18446744073709551615':
      '6 7 false 9 30 2 --pits 4 --daylight --seed 18446744073709551615',
  };
  for (const [code, game] of Object.entries(games)) {
    const file = info.outputPath(`${code}.jsonl`);
    runProgram([...game.split(' '), '--save', file]);
    await player.open(code);
    await player.press(player.button('Menu'));
    await expect(player.page.getByRole('dialog')).toContainText(`dungeon ${game}`);
    expect((await player.download('Download this game')).text).toBe(readFileSync(file, 'utf8'));
  }
});

test('the seeds that the page brings are the dealer’s, and any other day is dealt', async ({
  player,
}, info) => {
  const table = readFileSync(join(webFolder, 'src/dungeon/daily_seeds.json'), 'utf8');
  const seeds = Object.entries(JSON.parse(table) as Record<string, string>);
  const dealt = (code: string) => {
    const file = info.outputPath(`${code}.jsonl`);
    runProgram([code, '--json', '--save', file]);
    return readFileSync(file, 'utf8').split('\n')[0] ?? '';
  };
  expect(seeds.length).toBeGreaterThan(500);
  for (const [code, seed] of seeds.filter((_, i) => i % 23 === 0)) {
    expect(dealt(code), code).toContain(`"seed":"${seed}"`);
  }
  for (const code of ['hunt-daily-2027-01-03', 'hunt-daily-2040-01-05']) {
    await player.open(code);
    await player.press(player.button('Menu'));
    expect((await player.download('Download this game')).text).toContain(dealt(code));
  }
});

test('a level deals a puzzle, and the address becomes its link', async ({ player, page }) => {
  await player.visit();
  await player.press(page.getByRole('link', { name: 'medium puzzle' }));
  await expect(page).toHaveURL(/#medium-\d+$/);
  const map = await player.map();
  await page.reload();
  await expect.poll(() => player.map()).toEqual(map);
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Today’s hunt' })).toBeVisible();
});

test('a code is taken as people type or paste it', async ({ player, page }) => {
  for (const typed of [
    ' Easy 12 ',
    'EASY–12.',
    'easy puzzle 12',
    '“easy-12”',
    '\u200beasy\u00a0１２',
    '(https://example.org/play/?from=chat#easy-12)',
    'dungeon --level easy --puzzle 12',
    'Got it! 🎉 Code: easy-12. #dungeon',
  ]) {
    await player.visit();
    await page.getByLabel('A game’s code or link').fill(typed);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { name: 'Easy puzzle 12' }), typed).toBeVisible();
  }
});

test('a mangled link is told its fault, and given a way on @both', async ({ player, page }) => {
  const faults = {
    'hard-': /number is missing/,
    'hard-0': /4294967295/,
    'hard-4294967296': /4294967295/,
    'hard-12-x': /'x' does not belong/,
    'herd-12': /herd/,
    'daily-2026-02-30': /2026-02-30/,
    '5-4-true-5-50-3': /seed is missing/,
    '5-4-maybe-5-50-3-seed-1': /true or false/,
    '5-4-true-5-50-3-seed-18446744073709551616': /seed is too large/,
    '5-4-true-5-50-3-pits-20-seed-1': /pits/,
    '3000-3000-true-5-50-3-seed-1': /at most 10000 places/,
    '%E0%A4%A': /cannot be played/,
    '<img src=x onerror=alert(1)>': /<img src=x onerror=alert\(1\)>/,
    [`easy-${'9'.repeat(5000)}`]: /longer than any/,
  };
  for (const [route, fault] of Object.entries(faults)) {
    await player.visit();
    await expect(page.getByRole('alert')).toHaveCount(0);
    await player.visit(route);
    await expect(page.getByRole('alert')).toContainText(fault);
  }
  await expectAccessible(page);
  await player.press(page.getByRole('link', { name: 'Play today’s hunt' }));
  await expect(player.board).toBeVisible();
});

test('on a static host, the page shares its own address', async ({ page, context }) => {
  // The host is a mock: Playwright answers for it, and nothing leaves the browser.
  const address = 'https://games.example/caves/dungeon.html';
  await context.route(`${address}*`, (route) => route.fulfill({ path: pageFile }));
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const player = new Player(page, `${address}?from=chat`, true);
  await player.open('easy-12');
  await player.press(player.button('Menu'));
  await player.use('Copy link');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${address}#easy-12`);
});

test('where the clipboard is refused, the text is shown to be copied', async ({ player, page }) => {
  await page.addInitScript(() => {
    Clipboard.prototype.writeText = () => Promise.reject(new Error('refused'));
  });
  await player.visit('easy-12');
  await player.press(player.button('Menu'));
  await player.press(player.button('Copy code'));
  await expect(page.getByRole('textbox')).toHaveValue('Code: easy-12');
  await expectAccessible(page);
});
