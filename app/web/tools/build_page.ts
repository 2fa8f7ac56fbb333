// Makes the one file: the module, the script, the style and the fonts, under a policy that lets
// nothing else in. DUNGEON_WEB_ADDRESS is where it will be published, if that is known.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

import { build, type Rolldown } from 'vite';

import { notices } from './notices.ts';
import { pageFile, root, webFolder } from './paths.ts';

/** In bytes, gzipped. */
const sizeLimit = 1_000_000;

const moduleFile = (suffix: string) => join(root, `build/wasm/bin/core.${suffix}`);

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

/** Zopfli writes gzip's format, a twentieth smaller than zlib does. */
const packedModule = execFileSync('zopfli', ['--i5', '-c', moduleFile('wasm')]);

const constants = {
  // Base 64 of the gzipped module packs to its size; base 64 of the plain one would be a third more.
  PACKED_MODULE: JSON.stringify(packedModule.toString('base64')),
  PUBLIC_ADDRESS: JSON.stringify(publicAddress()),
};

async function bundle(): Promise<{ script: string; style: string }> {
  const { output } = (await build({
    root: webFolder,
    configFile: false,
    logLevel: 'warn',
    define: constants,
    resolve: { alias: { 'emscripten-loader': moduleFile('cjs') } },
    build: {
      write: false,
      cssCodeSplit: false,
      modulePreload: false,
      assetsInlineLimit: () => true,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: {
        input: join(webFolder, 'src/main.tsx'),
        output: { codeSplitting: false },
      },
    },
  })) as Rolldown.RolldownOutput;
  const style = output.find((file) => file.fileName.endsWith('.css'));
  if (output.length !== 2 || style?.type !== 'asset')
    throw new Error('expected a script and a style');
  // Inside a script element, either of these would change how HTML reads the rest.
  const script = output[0].code.replace(/<(?=!--|\/?script)/gi, '\\x3c');
  return { script, style: String(style.source) };
}

function pageOf({ script, style }: { script: string; style: string }): string {
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}' 'wasm-unsafe-eval'`,
    'worker-src blob:',
    "style-src 'unsafe-inline'",
    'font-src data:',
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const parts: Record<string, string> = {
    policy: policy.join('; '),
    icon: `data:image/svg+xml;base64,${readFileSync(join(webFolder, 'icon.svg'), 'base64')}`,
    style: `<style>${style}</style>`,
    script: `<script type="module">${script}</script>`,
    notices: `<script type="text/plain" id="licences">\n${notices()}</script>`,
  };
  const template = readFileSync(join(webFolder, 'page.html'), 'utf8');
  return template.replace(/\{\{(\w+)\}\}/g, (_, name: string) => parts[name] ?? '');
}

const page = pageOf(await bundle());
mkdirSync(dirname(pageFile), { recursive: true });
writeFileSync(pageFile, page);

const size = gzipSync(page, { level: 9 }).length;
console.log(`${pageFile}: ${Math.ceil(size / 1000)} kB gzipped, of ${sizeLimit / 1000} allowed`);
if (size > sizeLimit) process.exitCode = 1;
