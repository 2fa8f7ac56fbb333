import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';

import { pageFile, siteFolder } from '../../app/web/tools/paths.ts';
import { serve, type Server } from '../../app/web/tools/server.ts';

/** The headless shell is Chromium's engine without its windows, and takes half the processor's time. */
export function launchOptions(program: 'chromium' | 'chromium-headless-shell') {
  const onPath = () =>
    execFileSync('sh', ['-c', `command -v ${program}`])
      .toString()
      .trim();
  return {
    executablePath: process.env.CHROMIUM ?? onPath(),
    args: ['--disable-gpu', '--disable-quic'],
  };
}

export const addressOnDisk = pathToFileURL(pageFile).href;

/** Serves the site under a path, as most hosts do. */
export function startServer(folder = siteFolder, port = 0): Promise<Server> {
  return serve(folder, port, '/games/dungeon/');
}
