// Runs the library, away from the thread that draws.
import load, { type Module } from 'built/core.cjs';

import type { FromWorker, Reply, ToWorker } from './calls';

async function unpack(packed: ArrayBuffer): Promise<Module> {
  // Not by a Blob, which WebKit cannot read in a worker of a page on disk.
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream('gzip'));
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

let arrive: (packed: ArrayBuffer) => void;
const loading = new Promise<ArrayBuffer>((resolve) => (arrive = resolve)).then(unpack);

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  const start = performance.now();
  if ('packedModule' in data) {
    arrive(data.packedModule);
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
