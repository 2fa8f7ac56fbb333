import { createHash } from 'node:crypto';
import { join } from 'node:path';

import { bundle, pageOf } from './bundle.ts';
import { notices } from './notices.ts';
import { webFolder } from './paths.ts';

/** The page with its module, script, style and fonts inside it. */
export async function oneFile(publicAddress: string): Promise<string> {
  const output = await bundle(
    { PUBLIC_ADDRESS: publicAddress, IS_SITE: false },
    {
      assetsInlineLimit: () => true,
      rolldownOptions: { input: join(webFolder, 'src/main.tsx'), output: { codeSplitting: false } },
    },
  );
  const style = output.find((file) => file.fileName.endsWith('.css'));
  if (output.length !== 2 || style?.type !== 'asset')
    throw new Error('expected a script and a style');
  // Inside a script element, either of these would change how HTML reads the rest.
  const script = output[0].code.replace(/<(?=!--|\/?script)/gi, '\\x3c');
  const hash = createHash('sha256').update(script).digest('base64');
  return pageOf(
    [
      `script-src 'sha256-${hash}' 'wasm-unsafe-eval'`,
      'worker-src blob:',
      'connect-src data:',
      'font-src data:',
      'img-src data:',
    ],
    [`<style>${String(style.source)}</style>`],
    [
      `<script type="module">${script}</script>`,
      `<script type="text/plain" id="licences">\n${notices()}</script>`,
    ],
  );
}
