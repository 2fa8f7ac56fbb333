import { join } from 'node:path';

export const root = join(import.meta.dirname, '../../..');
export const webFolder = join(root, 'app/web');
export const pageFile = join(root, 'build/web/dungeon.html');
