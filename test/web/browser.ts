import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';

import { pageFile, siteFolder } from '../../app/web/tools/paths.ts';
import { serve, type Server } from '../../app/web/tools/server.ts';

export const launchOptions = {
  executablePath:
    process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium']).toString().trim(),
  args: ['--disable-gpu', '--disable-quic'],
};

export const addressOnDisk = pathToFileURL(pageFile).href;

/** Serves the site under a path, as most hosts do. */
export function startServer(folder = siteFolder, port = 0): Promise<Server> {
  return serve(folder, port, '/games/dungeon/');
}
