// The page's one shelf in IndexedDB. Every function here throws if the browser refuses.
import { openDB, type IDBPDatabase } from 'idb';

export interface Stored {
  /** Undefined if there is none. It may be damaged, so check it. */
  value: unknown;
  revision: string;
}

/** Each entry names the revision that it replaces. Without one, the last writer wins. */
export type Batch = Map<string, Stored & { replaces: string | undefined }>;

const shelf = 'things';
let connection: Promise<IDBPDatabase> | undefined;

/** A browser may drop the connection of a tab in the background, so a failure gets a new one. */
async function withDatabase<Value>(work: (open: IDBPDatabase) => Promise<Value>): Promise<Value> {
  const attempt = async () => {
    try {
      connection ??= openDB('dungeon', 1, { upgrade: (made) => made.createObjectStore(shelf) });
      return await work(await connection);
    } catch (error) {
      connection = undefined;
      throw error;
    }
  };
  return attempt().catch(attempt);
}

function asStored(entry: unknown): Stored {
  const whole = entry instanceof Object && 'value' in entry && 'revision' in entry;
  return whole && typeof entry.revision === 'string'
    ? { value: entry.value, revision: entry.revision }
    : { value: entry, revision: '' };
}

export async function fetchOne(key: string): Promise<Stored> {
  return asStored(await withDatabase((open) => open.get(shelf, key)));
}

/** All whose keys start so. */
export function fetchAll(prefix: string): Promise<Map<string, Stored>> {
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  return withDatabase(async (open) => {
    const { store, done } = open.transaction(shelf);
    const [keys, entries] = await Promise.all([store.getAllKeys(range), store.getAll(range), done]);
    return new Map(keys.map((key, i) => [key as string, asStored(entries[i])]));
  });
}

/** Stores all of a batch or none of it. Returns the keys that have changed since they were read. */
export function commit(batch: Batch): Promise<string[]> {
  return withDatabase(async (open) => {
    const transaction = open.transaction(shelf, 'readwrite');
    const { store, done } = transaction;
    const putAll = async () => {
      const entries = [...batch];
      const present: unknown[] = await Promise.all(entries.map(([key]) => store.get(key)));
      const stale = entries.filter(
        ([, { replaces }], i) =>
          replaces !== undefined && replaces !== asStored(present[i]).revision,
      );
      if (stale.length > 0) return stale.map(([key]) => key);
      const writing = entries.map(([key, { value, revision }]) =>
        value === undefined ? store.delete(key) : store.put({ value, revision }, key),
      );
      // Left to itself, it would first report each write and wait to hear of more.
      transaction.commit();
      await Promise.all(writing);
      return [];
    };
    return (await Promise.all([putAll(), done]))[0];
  });
}
