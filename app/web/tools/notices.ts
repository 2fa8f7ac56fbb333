// The licences of all that is built into the page, which ask to travel with it.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

import { root } from './paths.ts';

interface LockFile {
  packages: Record<string, { dev?: boolean }>;
}

function licenceIn(folder: string): string {
  const name = readdirSync(join(root, folder)).find((file) => /^licen[cs]e/i.test(file));
  if (!name) throw new Error(`${folder} has no licence`);
  return join(root, folder, name);
}

export function notices(): string {
  const lock = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8')) as LockFile;
  const packages = Object.entries(lock.packages).filter(([folder, { dev }]) => folder && !dev);
  const emscripten = 'build/conda/emscripten/lib/emscripten-4.0.9';
  const files = [
    ['dungeon', licenceIn('.')],
    ['utf8proc', licenceIn('build/sources/utf8proc')],
    ['Emscripten', licenceIn(emscripten)],
    ['musl', join(root, emscripten, 'system/lib/libc/musl/COPYRIGHT')],
    ['fmt', '/usr/share/doc/libfmt-dev/copyright'],
    ['nlohmann-json', '/usr/share/doc/nlohmann-json3-dev/copyright'],
    ...packages.map(
      ([folder]) => [folder.replace('node_modules/', ''), licenceIn(folder)] as const,
    ),
  ] as const;
  return files
    .map(([name, file]) => {
      if (existsSync(file)) return `== ${name}\n${readFileSync(file, 'utf8')}`;
      console.warn(`${file} is missing, so add the licence of ${name} before you publish the page`);
      return `== ${name}\n`;
    })
    .join('\n');
}
