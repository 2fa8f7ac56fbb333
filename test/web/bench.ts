// usage: bench.ts [dealing] [board] [bytes] [taps]
// Prints the page's speed beside the program's, both measured in this run.
import { spawnSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';

import { chromium, type Browser, type Page } from '@playwright/test';

import { program } from '../../app/web/tools/paths.ts';
import { launchOptions, startServer } from './browser.ts';
import { Player } from './player.ts';

const slowdown = 4;
const tapsTimed = 60;

function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? NaN;
}

const median = (values: number[]) => quantile(values, 0.5);
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const ms = (value: number) => `${value.toFixed(0)} ms`;

function row(work: string, ours: number, reference: string, target: string, met: boolean): void {
  console.log(`| ${work} | ${ms(ours)} | ${reference} | ${target}${met ? '' : ' MISSED'} |`);
}

function programTime(game: string): number {
  const start = performance.now();
  const { status } = spawnSync(program, game.split(' '), { input: '' });
  if (status !== 0) throw new Error(`${program} ${game} failed`);
  return performance.now() - start;
}

/** How long each call to the library took in the worker since this was last asked. */
function workerTimes(page: Page, call?: string): Promise<number[]> {
  return page.evaluate((name) => {
    const calls = performance.getEntriesByType('measure');
    performance.clearMeasures();
    return calls.filter((entry) => !name || entry.name === name).map((entry) => entry.duration);
  }, call);
}

async function phone(browser: Browser, address: string, rate: number): Promise<Player> {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, hasTouch: true });
  const tools = await page.context().newCDPSession(page);
  await tools.send('Emulation.setCPUThrottlingRate', { rate });
  return new Player(page, address, true);
}

async function dealing(browser: Browser, address: string): Promise<void> {
  const player = await phone(browser, address, 1);
  await player.open('easy-1');
  const start = median(Array.from({ length: 21 }, () => programTime('--seed 1')));
  const [ours, native]: [number[], number[]] = [[], []];
  for (let number = 1; number <= 40; number++) {
    await workerTimes(player.page);
    await player.visit(`fiendish-${number}`);
    await player.page.getByRole('heading', { name: `Fiendish puzzle ${number}` }).waitFor();
    ours.push(sum(await workerTimes(player.page, 'dungeon.deal')));
    native.push(programTime(`--level fiendish --puzzle ${number}`) - start);
  }
  const ratio = sum(ours) / sum(native);
  const reference = `the program: ${ms(sum(native))}, so ${ratio.toFixed(2)} times it`;
  row('dealing fiendish puzzles 1 to 40', sum(ours), reference, 'at most 2 times', ratio <= 2);
  await player.page.close();
}

/** Chromium slows only the page's own thread, so the worker's share is multiplied here. */
async function withSlowWorker(page: Page, measured: number): Promise<number> {
  return measured + (slowdown - 1) * sum(await workerTimes(page));
}

async function firstBoard(
  browser: Browser,
  address: string,
  what: string,
  codes: string[],
): Promise<void> {
  const times: number[] = [];
  for (const code of codes) {
    const player = await phone(browser, address, slowdown);
    await player.page.addInitScript(() => {
      new MutationObserver((_, observer) => {
        if (!document.querySelector('[data-place]')) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => performance.mark('painted')));
      }).observe(document, { childList: true, subtree: true });
    });
    await player.visit(code);
    const painted = await player.page.waitForFunction(
      () => performance.getEntriesByName('painted')[0]?.startTime,
    );
    times.push(await withSlowWorker(player.page, Number(await painted.jsonValue())));
    await player.page.close();
  }
  const [usual, worst] = [median(times), Math.max(...times)];
  row(
    `link to a playable board, ${what}`,
    usual,
    `slowest of ${codes.length}: ${ms(worst)}`,
    'under 1500 ms',
    usual < 1500,
  );
}

/** All that is asked for until the board is in the page. */
async function bytes(browser: Browser, address: string): Promise<void> {
  const { page } = await phone(browser, address, 1);
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector('[data-place]')) performance.mark('board');
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(`${address}#hunt-easy-1`);
  await page.locator('[data-place]').first().waitFor();
  const asked = await page.evaluate(() => {
    const boardAt = performance.getEntriesByName('board')[0]?.startTime ?? Infinity;
    const files = performance.getEntriesByType('resource');
    return files.filter(({ startTime }) => startTime < boardAt).map(({ name }) => name);
  });
  const sizes = await Promise.all(
    [address, ...asked].map(
      async (file) => gzipSync(await (await fetch(file)).arrayBuffer()).length,
    ),
  );
  const total = Math.ceil(sum(sizes) / 1000);
  const verdict = total < 400 ? '' : ' MISSED';
  console.log(
    `| gzipped, before the first board | ${total} kB | ${sizes.length} files | under 400 kB${verdict} |`,
  );
  await page.close();
}

async function taps(browser: Browser, address: string): Promise<void> {
  const player = await phone(browser, address, slowdown);
  const { page } = player;
  await player.open('fiendish-1');
  // A turn is announced as it is drawn, and a task set in the next frame runs once that is painted.
  await page.evaluate(() => {
    let tappedAt = 0;
    addEventListener('click', (event) => (tappedAt = event.timeStamp), { capture: true });
    new MutationObserver(() => {
      requestAnimationFrame(() =>
        setTimeout(() => performance.mark('tap', { detail: performance.now() - tappedAt })),
      );
    }).observe(document.querySelector('[role=log]') as Node, { childList: true });
  });
  const times: number[] = [];
  while (times.length < tapsTimed) {
    for (const button of ['Explore', 'Hint', /^Do it/]) {
      await workerTimes(page);
      const box = await player.button(button).boundingBox();
      await page.touchscreen.tap((box?.x ?? 0) + 10, (box?.y ?? 0) + 10);
      // As a person would, and so that the page is not busy with this program's questions.
      await new Promise((resolve) => setTimeout(resolve, 500));
      const painted = await page.waitForFunction(() => {
        const mark = performance.getEntriesByName('tap')[0] as PerformanceMark | undefined;
        performance.clearMarks();
        return mark?.detail as number | undefined;
      });
      times.push(await withSlowWorker(page, Number(await painted.jsonValue())));
    }
  }
  const reference = `nine in ten of ${times.length}: ${ms(quantile(times, 0.9))}`;
  row(
    'tap to paint, in fiendish puzzle 1',
    median(times),
    reference,
    'under 50 ms',
    median(times) < 50,
  );
  await page.close();
}

const names = process.argv.slice(2);
const isWanted = (name: string) => names.length === 0 || names.includes(name);
const server = await startServer();
const browser = await chromium.launch(launchOptions('chromium'));
try {
  console.log('| work | measured | beside | target |\n| --- | --- | --- | --- |');
  if (isWanted('dealing')) await dealing(browser, server.address);
  for (const level of isWanted('board') ? ['easy', 'hard', 'fiendish'] : []) {
    const codes = Array.from({ length: 9 }, (_, i) => `${level}-${i + 1}`);
    await firstBoard(browser, server.address, level, codes);
  }
  for (const kind of isWanted('board') ? ['hunt-daily', 'daily'] : []) {
    const codes = Array.from({ length: 7 }, (_, i) => `${kind}-2027-02-0${i + 1}`);
    await firstBoard(browser, server.address, `a week of ${kind}`, codes);
  }
  if (isWanted('bytes')) await bytes(browser, server.address);
  if (isWanted('taps')) await taps(browser, server.address);
} finally {
  await browser.close();
  server.stop();
}
