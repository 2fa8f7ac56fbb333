import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

const types: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.txt': 'text/plain; charset=utf-8',
  '.webmanifest': 'application/manifest+json',
};

export interface Server {
  address: string;
  stop: () => void;
}

/** Serves a folder's files under a path, to this machine alone. Port 0 takes any that is free. */
export async function serve(folder: string, port: number, path = '/'): Promise<Server> {
  const server = createServer((request, response) => {
    const asked = (request.url ?? '').replace(/\?.*/, '').replace(/\/$/, '/index.html');
    const name = readdirSync(folder).find((file) => path + file === asked);
    const type = types[extname(name ?? '.txt')] ?? 'application/octet-stream';
    response.writeHead(name ? 200 : 404, { 'Content-Type': type });
    response.end(name ? readFileSync(join(folder, name)) : 'Not found');
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    address: `http://localhost:${(server.address() as AddressInfo).port}${path}`,
    stop: () => server.close().closeAllConnections(),
  };
}
