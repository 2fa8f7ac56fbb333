export function download(name: string, text: string, type = 'application/octet-stream'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Undefined if the player cancels. */
export function pickFile(): Promise<File | undefined> {
  return new Promise((resolve) => {
    const input = document.createElement('input');
    input.type = 'file';
    input.hidden = true;
    input.onchange = input.oncancel = () => {
      input.remove();
      resolve(input.files?.[0]);
    };
    // iOS may collect an input that is in no document before it tells of the file.
    document.body.append(input);
    input.click();
  });
}

const largestFileInMegabytes = 16;

export async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > largestFileInMegabytes * 1024 * 1024) {
    throw new Error(`it is larger than ${largestFileInMegabytes} MB`);
  }
  return new Uint8Array(await file.arrayBuffer());
}

/** "low-water.json", from any title. */
export function fileNameFor(title: string, extension: string): string {
  const words = title
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['adventure'];
  return `${words.join('-').slice(0, 60)}.${extension}`;
}
