// Keeps values in IndexedDB. A write names the revisions that it was made from, so that one tab never
// overwrites what it has not seen. What the browser will not store stays in memory, and is tried again.
import { openDB, type IDBPDatabase } from 'idb';

import { download } from '../shell/files';
import { causeOf, notify, withdraw } from '../shell/notices';
import { Queue } from '../shell/queue';

export interface Stored {
  /** Undefined if there is none. It may be damaged, so check it. */
  value: unknown;
  revision: string;
}

export interface Change {
  key: string;
  /** Undefined removes it. */
  value: unknown;
  /** The revision that was read. Without it, the last writer wins. */
  replaces?: string;
}

type Batch = Map<string, Stored & { replaces: string | undefined }>;

const shelf = 'things';
const writes = new Queue();
const otherTabs = new BroadcastChannel('dungeon');
let unstored: Batch = new Map();
let isReported = false;
let connection: Promise<IDBPDatabase> | undefined;

function report(error: unknown): void {
  const full = error instanceof DOMException && error.name === 'QuotaExceededError';
  const cause = full ? 'its storage is full' : causeOf(error);
  notify({
    topic: 'storage',
    text: `This browser is not keeping your progress (${cause}). You can play on, but download your game before you close the page.`,
  });
  isReported = true;
}

/** Drops the connection on a failure, since the next try may need a new one. */
async function withDatabase<Value>(work: (open: IDBPDatabase) => Promise<Value>): Promise<Value> {
  try {
    connection ??= openDB('dungeon', 1, { upgrade: (made) => made.createObjectStore(shelf) });
    return await work(await connection);
  } catch (error) {
    connection = undefined;
    if (!isReported) report(error);
    throw error;
  }
}

function asStored(entry: unknown): Stored {
  const whole = entry instanceof Object && 'value' in entry && 'revision' in entry;
  return whole && typeof entry.revision === 'string'
    ? { value: entry.value, revision: entry.revision }
    : { value: entry, revision: '' };
}

export async function read(key: string): Promise<Stored> {
  return asStored(
    unstored.get(key) ??
      (await withDatabase((open) => open.get(shelf, key)).catch(() => undefined)),
  );
}

/** All whose keys start so. */
export async function list(prefix: string): Promise<(Stored & { key: string })[]> {
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const found = await withDatabase((open) => open.getAllKeys(shelf, range)).catch(() => []);
  const keys = new Set([...(found as string[]), ...unstored.keys()]);
  const entries = await Promise.all(
    [...keys]
      .filter((key) => key.startsWith(prefix))
      .map(async (key) => ({ key, ...(await read(key)) })),
  );
  return entries.filter(({ value }) => value !== undefined);
}

/** Stores all of a batch or none of it. Returns the keys that another tab has changed. */
async function commit(open: IDBPDatabase, batch: Batch): Promise<string[]> {
  const { store, done } = open.transaction(shelf, 'readwrite');
  const putAll = async () => {
    const entries = [...batch];
    const present: unknown[] = await Promise.all(entries.map(([key]) => store.get(key)));
    const stale = entries.filter(
      ([, { replaces }], i) => replaces !== undefined && replaces !== asStored(present[i]).revision,
    );
    if (stale.length > 0) return stale.map(([key]) => key);
    for (const [key, { value, revision }] of entries) {
      await (value === undefined ? store.delete(key) : store.put({ value, revision }, key));
    }
    return [];
  };
  return (await Promise.all([putAll(), done]))[0];
}

async function writeNow(changes: Change[]): Promise<string | undefined> {
  const revision = crypto.getRandomValues(new BigUint64Array(1)).join();
  const batch = new Map(unstored);
  for (const { key, value, replaces } of changes) {
    const waiting = unstored.get(key);
    if (waiting && replaces !== undefined && replaces !== waiting.revision) return undefined;
    batch.set(key, { value, revision, replaces: waiting ? waiting.replaces : replaces });
  }
  const stale = await withDatabase((open) => commit(open, batch)).catch(() => undefined);
  if (!stale) {
    unstored = batch;
    return revision;
  }
  if (stale.length > 0) {
    for (const key of stale) unstored.delete(key);
    return changes.some(({ key }) => stale.includes(key)) ? undefined : writeNow(changes);
  }
  if (isReported) withdraw('storage');
  isReported = false;
  unstored = new Map();
  otherTabs.postMessage(null);
  return revision;
}

/** Returns their new revision, or undefined if one of them is out of date: then nothing is written. */
export function write(...changes: Change[]): Promise<string | undefined> {
  return writes.run(() => writeNow(changes));
}

/** Moves a value that cannot be read out of the way, and tells the player. */
export async function setAside(key: string, stored: Stored, text: string): Promise<void> {
  const { value, revision } = stored;
  const moved = await write(
    { key: `damaged/${key}/${Date.now()}`, value },
    { key, value: undefined, replaces: revision },
  );
  if (moved === undefined) return;
  const take = () => {
    download('damaged.txt', typeof value === 'string' ? value : JSON.stringify(value));
  };
  notify({ topic: key, text, offer: { label: 'Download it', take } });
}

/** Calls back when another tab may have written. Returns what stops it. */
export function onChangeElsewhere(changed: () => void): () => void {
  otherTabs.addEventListener('message', changed);
  // Pages that are opened from disk may share a database and yet not hear each other.
  addEventListener('focus', changed);
  return () => {
    otherTabs.removeEventListener('message', changed);
    removeEventListener('focus', changed);
  };
}
