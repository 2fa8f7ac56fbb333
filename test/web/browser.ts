import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

import { pageFile, webFolder } from '../../app/web/tools/paths.ts';

export const launchOptions = {
  executablePath:
    process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium']).toString().trim(),
  args: ['--disable-gpu', '--disable-quic'],
};

export const addressOnDisk = pathToFileURL(pageFile).href;

/** Starts the server of `./dev web` on a free port. */
export async function startServer(): Promise<{ address: string; stop: () => void }> {
  const server = spawn(process.execPath, [join(webFolder, 'tools/serve.ts'), '0']);
  const [line] = (await once(server.stdout, 'data')) as [Buffer];
  const address = /http:\S+/.exec(line.toString())?.[0];
  if (!address) throw new Error(`the server said: ${line.toString()}`);
  return { address, stop: () => server.kill() };
}
