// usage: daily_seeds.ts FIRST_YEAR LAST_YEAR
// Rewrites the page's table of the dailies that are slow to deal, by asking the terminal program.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { program, webFolder } from './paths.ts';

/** From Sunday as 0: the days of the hard and fiendish hunts, and of the fiendish puzzle. */
const slowDays = { 'hunt-daily': [4, 5, 6, 0], daily: [0] };

const folder = mkdtempSync(join(tmpdir(), 'daily-seeds-'));
const [firstYear = NaN, lastYear = NaN] = process.argv.slice(2).map(Number);
const seeds: Record<string, string> = {};
for (const [kind, weekdays] of Object.entries(slowDays)) {
  const day = new Date(Date.UTC(firstYear, 0));
  for (; day.getUTCFullYear() <= lastYear; day.setUTCDate(day.getUTCDate() + 1)) {
    if (!weekdays.includes(day.getUTCDay())) continue;
    const code = `${kind}-${day.toISOString().slice(0, 10)}`;
    const file = join(folder, `${code}.jsonl`);
    execFileSync(program, [code, '--json', '--save', file], { input: '' });
    const [header = ''] = readFileSync(file, 'utf8').split('\n');
    seeds[code] = (JSON.parse(header) as { seed: string }).seed;
  }
}
rmSync(folder, { recursive: true });
writeFileSync(
  join(webFolder, 'src/dungeon/daily_seeds.json'),
  `${JSON.stringify(seeds, null, 2)}\n`,
);
