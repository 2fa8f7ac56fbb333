// What the build supplies. See ../../tools.

/** Where the page is published, or empty. */
declare const PUBLIC_ADDRESS: string;
/** False in the one file. */
declare const IS_SITE: boolean;
/** For the service worker. */
declare const SITE_FILES: { url: string; revision: string; integrity: string }[];

/** Emscripten's loader of a WebAssembly module. */
declare module 'built/*.cjs' {
  type Entry = (message: number, messageSize: number, bytes: number, bytesSize: number) => number;
  export interface Module {
    HEAPU8: Uint8Array;
    UTF8ToString(address: number): string;
    _malloc(size: number): number;
    _free(address: number): void;
    /** A module has one of these. */
    _any_call: Entry;
    _dungeon_call: Entry;
  }
  export default function load(options: { wasmBinary: ArrayBuffer }): Promise<Module>;
}
