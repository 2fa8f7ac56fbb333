// Makes the one file and the site. DUNGEON_WEB_ADDRESS is where they will be published, if that is known.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { gzipSync } from 'node:zlib';

import { packModule } from './bundle.ts';
import { oneFile } from './one_file.ts';
import { pageFile, siteFolder } from './paths.ts';
import { buildSite } from './site.ts';

/** In bytes, gzipped. */
const sizeLimit = 1_000_000;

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
const size = gzipSync(page, { level: 9 }).length;
console.log(`${pageFile}: ${Math.ceil(size / 1000)} kB gzipped, of ${sizeLimit / 1000} allowed`);
if (size > sizeLimit) process.exitCode = 1;

await buildSite(siteFolder, address, page);
console.log(`${siteFolder}: the site`);
