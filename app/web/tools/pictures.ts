// The site's icons and the picture of a link's preview. Phones and chat programs take no SVG.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { initWasm, Resvg } from '@resvg/resvg-wasm';

import { root, webFolder } from './paths.ts';

const fromPackage = (path: string) => readFileSync(join(root, 'node_modules', path));

await initWasm(fromPackage('@resvg/resvg-wasm/index_bg.wasm'));

const fontBuffers = [fromPackage('@fontsource/fraunces/files/fraunces-latin-700-normal.woff2')];

function rendered(svg: string, width: number): Uint8Array {
  const picture = new Resvg(svg, { fitTo: { mode: 'width', value: width }, font: { fontBuffers } });
  return picture.render().asPng();
}

export function pictures(): Record<string, Uint8Array> {
  const icon = readFileSync(join(webFolder, 'icon.svg'), 'utf8');
  // A phone cuts this one to a shape of its own, so it has a margin and no corners.
  const full = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 44 44"><rect width="44" height="44" fill="#272a3f"/>${icon.replace('<svg', '<svg x="6" y="6" width="32" height="32"')}</svg>`;
  return {
    'icon-192.png': rendered(icon, 192),
    'icon-512.png': rendered(icon, 512),
    'icon-full.png': rendered(full, 512),
    'preview.png': rendered(readFileSync(join(webFolder, 'preview.svg'), 'utf8'), 1200),
  };
}
