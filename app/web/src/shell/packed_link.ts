// A link that holds a world or records: their text, deflated with a checksum, in base 64 for addresses.
// Links are out in the world for good, so a new form needs a new version.

const version = '1';

/** In characters. Browsers take far more, but mail and chat programs do not. */
const longestLink = 32_000;
const largestUnpacked = 1024 * 1024;

/** Undefined if the text is too large for a link. */
export async function routeHolding(
  kind: 'world' | 'records',
  held: string,
): Promise<string | undefined> {
  const text = new Blob([held]);
  if (text.size > largestUnpacked) return undefined;
  const packed = await new Response(
    text.stream().pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  const letters = Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte));
  const code = btoa(letters.join('')).replace(/\+/g, '-').replace(/\//g, '_').replace(/=/g, '');
  return code.length > longestLink ? undefined : `${kind}/${version}/${code}`;
}

/** Stops as soon as there is too much, which a short link can hold. */
async function unpack(code: string): Promise<Blob | undefined> {
  const letters = atob(code.replace(/-/g, '+').replace(/_/g, '/'));
  const packed = new Blob([Uint8Array.from(letters, (letter) => letter.charCodeAt(0))]);
  const reader = packed.stream().pipeThrough(new DecompressionStream('deflate')).getReader();
  const pieces: BlobPart[] = [];
  for (let size = 0; size <= largestUnpacked;) {
    const { done, value } = await reader.read();
    if (done) return new Blob(pieces);
    pieces.push(value);
    size += value.length;
  }
  await reader.cancel();
  return undefined;
}

/** Takes what follows `world/` or `records/` in the route. */
export async function textInLink(rest: string): Promise<Uint8Array> {
  const [, stated, code = ''] = /^(\d+)\/(.*)$/s.exec(rest) ?? [];
  if (stated !== undefined && stated !== version) {
    throw new Error('it was made by a later release of this page');
  }
  if (code.length > longestLink) {
    throw new Error(`it is longer than ${longestLink.toLocaleString('en')} characters`);
  }
  const text = await unpack(code.replace(/[\s.,;!?)>"']/g, '')).catch(() => {
    throw new Error('it has been cut short or changed');
  });
  if (!text) throw new Error('it unpacks to more than 1 MB');
  return new Uint8Array(await text.arrayBuffer());
}
