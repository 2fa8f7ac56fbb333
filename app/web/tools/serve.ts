// usage: serve.ts PORT. Serves the page to this machine alone; port 0 takes any that is free.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

import { pageFile } from './paths.ts';

const server = createServer((request, response) => {
  const isPage = /^\/(dungeon\.html)?(\?|$)/.test(request.url ?? '');
  response.writeHead(isPage ? 200 : 404, { 'Content-Type': 'text/html; charset=utf-8' });
  response.end(isPage ? readFileSync(pageFile) : 'Not found');
});

server.on('error', (error) => {
  console.error(`cannot serve the page: ${error.message}; try another port, as in ./dev web 8001`);
  process.exitCode = 2;
});

server.listen(Number(process.argv[2]), '127.0.0.1', () => {
  const { port } = server.address() as AddressInfo;
  console.log(`Play at http://localhost:${port}/ and stop with Ctrl-C`);
});
