// What the one file and the site have in common: the bundler, and the page that goes round its output.
import { execFileSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { build, type BuildEnvironmentOptions, type Rolldown } from 'vite';

import { modulesFolder, webFolder } from './paths.ts';

/** Zopfli writes gzip's format, a twentieth smaller than zlib does. The page unpacks it itself. */
export function packModule(name: string): void {
  const [plain, packed] = [join(modulesFolder, `${name}.wasm`), join(modulesFolder, `${name}.bin`)];
  const packedAt = statSync(packed, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (packedAt < statSync(plain).mtimeMs) {
    writeFileSync(packed, execFileSync('zopfli', ['--i5', '-c', plain], { maxBuffer: Infinity }));
  }
}

/** src/core/built.d.ts explains the constants. */
export async function bundle(
  constants: Record<string, unknown>,
  options: BuildEnvironmentOptions,
): Promise<Rolldown.RolldownOutput['output']> {
  const { output } = (await build({
    root: webFolder,
    base: './',
    configFile: false,
    logLevel: 'warn',
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    resolve: { alias: { built: modulesFolder } },
    build: {
      write: false,
      cssCodeSplit: false,
      modulePreload: false,
      chunkSizeWarningLimit: Infinity,
      ...options,
      rolldownOptions: { checks: { bundlerTimings: false }, ...options.rolldownOptions },
    },
  })) as Rolldown.RolldownOutput;
  return output;
}

/** The policy lets in nothing but what `allowed` names. */
export function pageOf(allowed: string[], head: string[], body: string[]): string {
  const parts: Record<string, string> = {
    policy: [
      "default-src 'none'",
      ...allowed,
      "style-src 'unsafe-inline'",
      "base-uri 'none'",
      "form-action 'none'",
    ].join('; '),
    icon: `data:image/svg+xml;base64,${readFileSync(join(webFolder, 'icon.svg'), 'base64')}`,
    head: head.join('\n'),
    body: body.join('\n'),
  };
  const template = readFileSync(join(webFolder, 'page.html'), 'utf8');
  return template.replace(/\{\{(\w+)\}\}/g, (_, name: string) => parts[name] ?? '');
}
