// usage: serve.ts PORT
import { siteFolder } from './paths.ts';
import { serve } from './server.ts';

try {
  const { address } = await serve(siteFolder, Number(process.argv[2]));
  console.log(`Play at ${address} and stop with Ctrl-C`);
} catch (error) {
  const cause = (error as Error).message;
  console.error(`cannot serve the page: ${cause}; try another port, as in ./dev web 8001`);
  process.exitCode = 2;
}
