import { join } from 'node:path';

export const root = join(import.meta.dirname, '../../..');
export const webFolder = join(root, 'app/web');
export const modulesFolder = join(root, 'build/wasm/bin');
export const pageFile = join(root, 'build/web/dungeon.html');
export const siteFolder = join(root, 'build/web/site');
export const program = process.env.DUNGEON ?? join(root, 'build/release/bin/dungeon');
