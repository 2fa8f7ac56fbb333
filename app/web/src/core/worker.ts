// Runs the library, away from the thread that draws.
import load, { type Module } from 'emscripten-loader';

import type { FromWorker, Reply, ToWorker } from './calls';

async function unpack(packed: string): Promise<Module> {
  const letters = atob(packed);
  const gzipped = new Uint8Array(letters.length);
  for (let i = 0; i < letters.length; i++) gzipped[i] = letters.charCodeAt(i);
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream('gzip'));
  return load({ wasmBinary: await new Response(stream).arrayBuffer() });
}

/** Half of a surrogate pair is no text that the library could be given. */
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? value.toWellFormed() : value;
}

function call(module: Module, name: string, asked: { bytes?: Uint8Array }): Reply {
  const { bytes = new Uint8Array(), ...rest } = asked;
  const message = new TextEncoder().encode(JSON.stringify({ name, arguments: rest }, wellFormed));
  const address = module._malloc(message.length + bytes.length);
  if (address === 0) throw new Error('there is not enough memory for that');
  try {
    const bytesAddress = address + message.length;
    module.HEAPU8.set(message, address);
    module.HEAPU8.set(bytes, bytesAddress);
    const reply = module._dungeon_call(address, message.length, bytesAddress, bytes.length);
    return JSON.parse(module.UTF8ToString(reply)) as Reply;
  } finally {
    module._free(address);
  }
}

let loading: Promise<Module>;

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  const start = performance.now();
  if ('packedModule' in data) {
    loading = unpack(data.packedModule);
    return;
  }
  let reply: Reply;
  try {
    reply = call(await loading, data.name, data.arguments);
  } catch (error) {
    reply = { error: String(error), kind: 'broken' };
  }
  self.postMessage({ ...reply, milliseconds: performance.now() - start } satisfies FromWorker);
};
