// The site: the same page in parts, for any static host and any path on it.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { bundle, pageOf } from './bundle.ts';
import { notices } from './notices.ts';
import { webFolder } from './paths.ts';
import { pictures } from './pictures.ts';

type Files = Record<string, string | Uint8Array>;

function indexPage(files: Files, style: string, publicAddress: string): string {
  const named = (pattern: RegExp) => Object.keys(files).filter((name) => pattern.test(name));
  // Chat programs want a whole address.
  const preview = publicAddress ? new URL('preview.png', publicAddress).href : 'preview.png';
  return pageOf(
    [
      "script-src 'self' 'wasm-unsafe-eval'",
      "worker-src 'self' blob:",
      "connect-src 'self'",
      "manifest-src 'self'",
      "font-src 'self'",
      "img-src 'self' data:",
    ],
    [
      `<meta property="og:image" content="${preview}" />`,
      '<meta property="og:image:alt" content="An arrow flies round the bends of a tunnel." />',
      '<meta name="twitter:card" content="summary_large_image" />',
      '<link rel="manifest" href="manifest.webmanifest" />',
      '<link rel="apple-touch-icon" href="icon-full.png" />',
      '<link rel="license" href="licences.txt" />',
      ...named(/^dungeon_module-.*\.bin$/).map(
        (name) => `<link rel="preload" href="${name}" as="fetch" crossorigin />`,
      ),
      `<style>${style}</style>`,
    ],
    named(/^main-.*\.js$/).map((name) => `<script type="module" src="${name}"></script>`),
  );
}

/** It takes a release whole or not at all, since it knows each file's hash. */
async function serviceWorker(files: Files): Promise<string> {
  const entries = Object.entries(files).map(([url, content]) => {
    const hash = createHash('sha256').update(content).digest('base64');
    return { url, revision: hash, integrity: `sha256-${hash}` };
  });
  const [script] = await bundle(
    { SITE_FILES: entries },
    {
      rolldownOptions: {
        input: join(webFolder, 'src/site/service_worker.ts'),
        output: { format: 'iife' },
      },
    },
  );
  return script.code;
}

/** `oneFile` goes with it, for a world to be shared in. */
export async function buildSite(folder: string, publicAddress: string, oneFile: string) {
  const output = await bundle(
    { PUBLIC_ADDRESS: publicAddress, IS_SITE: true },
    {
      assetsDir: '',
      assetsInlineLimit: 0,
      rolldownOptions: { input: join(webFolder, 'src/main.tsx') },
    },
  );
  const parts: Files = {};
  let style = '';
  for (const file of output) {
    const content = file.type === 'chunk' ? file.code : file.source;
    if (file.fileName.endsWith('.css')) style += String(content);
    else parts[file.fileName] = content;
  }
  const offline: Files = {
    ...parts,
    ...pictures(),
    'index.html': indexPage(parts, style, publicAddress),
    'manifest.webmanifest': readFileSync(join(webFolder, 'manifest.webmanifest')),
  };
  const all: Files = {
    ...offline,
    'service_worker.js': await serviceWorker(offline),
    'dungeon.html': oneFile,
    'licences.txt': notices(),
  };
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(all)) writeFileSync(join(folder, name), content);
}
