// What tools/build_page.ts supplies.

/** The WebAssembly module, gzipped and in base 64. */
declare const PACKED_MODULE: string;
/** Where the page is published, or empty. */
declare const PUBLIC_ADDRESS: string;

declare module 'emscripten-loader' {
  export interface Module {
    HEAPU8: Uint8Array;
    UTF8ToString(address: number): string;
    _malloc(size: number): number;
    _free(address: number): void;
    _dungeon_call(message: number, messageSize: number, bytes: number, bytesSize: number): number;
  }
  export default function load(options: { wasmBinary: ArrayBuffer }): Promise<Module>;
}
