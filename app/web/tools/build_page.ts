// Makes the one file and the site. DUNGEON_WEB_ADDRESS is where they will be published, if that is known.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

import { packModule } from './bundle.ts';
import { oneFile } from './one_file.ts';
import { pageFile, siteFolder } from './paths.ts';
import { buildSite } from './site.ts';

/** Prints what some files weigh when gzipped, and fails the build if that is too much. */
function weigh(what: string, files: string[], mostKilobytes: number): void {
  const sizes = files.map((file) => gzipSync(readFileSync(file), { level: 9 }).length);
  const kilobytes = Math.ceil(sizes.reduce((total, size) => total + size) / 1000);
  console.log(`${what}: ${kilobytes} kB gzipped, of ${mostKilobytes} allowed`);
  if (kilobytes > mostKilobytes) process.exitCode = 1;
}

function publicAddress(): string {
  const given = process.env.DUNGEON_WEB_ADDRESS;
  if (!given) return '';
  const address = URL.parse(given);
  if (!address || !/^https?:$/.test(address.protocol) || given.includes('#')) {
    console.error(`DUNGEON_WEB_ADDRESS must be an http or https address with no #, not ${given}`);
    process.exit(2);
  }
  return address.href;
}

const address = publicAddress();
packModule('any_module');
packModule('dungeon_module');

const page = await oneFile(address);
mkdirSync(dirname(pageFile), { recursive: true });
writeFileSync(pageFile, page);
weigh(pageFile, [pageFile], 1000);

await buildSite(siteFolder, address, page);
const forBoard = readdirSync(siteFolder).filter((name) =>
  /^(index|main|dungeon_module)|woff2$/.test(name),
);
weigh(
  `${siteFolder}, up to the first board`,
  forBoard.map((name) => join(siteFolder, name)),
  400,
);
