// Runs the library, away from the thread that draws.
import type { default as loadModule, Module } from 'built/*.cjs';

import type { FromWorker, Reply, ToWorker } from './calls';

type Entry = '_any_call' | '_dungeon_call';

function unpack(packed: ArrayBuffer): Promise<ArrayBuffer> {
  // Not by a Blob, which WebKit cannot read in a worker of a page on disk.
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream('gzip'));
  return new Response(stream).arrayBuffer();
}

/** Half of a surrogate pair is no text that the library could be given. */
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? value.toWellFormed() : value;
}

function call(module: Module, entry: Entry, name: string, asked: { bytes?: Uint8Array }): Reply {
  const { bytes = new Uint8Array(), ...rest } = asked;
  const message = new TextEncoder().encode(JSON.stringify({ name, arguments: rest }, wellFormed));
  const address = module._malloc(message.length + bytes.length);
  if (address === 0) throw new Error('there is not enough memory for that');
  try {
    const bytesAddress = address + message.length;
    module.HEAPU8.set(message, address);
    module.HEAPU8.set(bytes, bytesAddress);
    const reply = module[entry](address, message.length, bytesAddress, bytes.length);
    return JSON.parse(module.UTF8ToString(reply)) as Reply;
  } finally {
    module._free(address);
  }
}

export function serve(load: typeof loadModule, entry: Entry): void {
  let arrive: (packed: ArrayBuffer) => void;
  const loading = new Promise<ArrayBuffer>((resolve) => (arrive = resolve))
    .then(unpack)
    .then((wasmBinary) => load({ wasmBinary }));

  self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
    const start = performance.now();
    if ('packedModule' in data) {
      arrive(data.packedModule);
      return;
    }
    let reply: Reply;
    try {
      reply = call(await loading, entry, data.name, data.arguments);
    } catch (error) {
      reply = { error: String(error), kind: 'broken' };
    }
    self.postMessage({ ...reply, milliseconds: performance.now() - start } satisfies FromWorker);
  };
}
