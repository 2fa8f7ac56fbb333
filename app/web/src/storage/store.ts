// Keeps values in the browser. A write names the revisions that it was made from, so that one tab never
// overwrites what it has not seen. What the browser will not store stays in memory, and is tried again.
import { download } from '../shell/files';
import { causeOf, notify, withdraw } from '../shell/notices';
import { Observable } from '../shell/observable';
import { Queue } from '../shell/queue';
import { commit, fetchAll, fetchOne, type Batch, type Stored } from './database';

export type { Stored };

export interface Reading extends Stored {
  /** The browser would not say what it has, so there may be a value after all. */
  isUnknown?: true;
}

export interface Change {
  key: string;
  /** Undefined removes it. */
  value: unknown;
  /** The revision that was read. Without it, the last writer wins. */
  replaces?: string;
}

const writes = new Queue();
const otherTabs = new BroadcastChannel('dungeon');
/** Counts the times that another tab may have written. */
export const changesElsewhere = new Observable(0);
/** What stands in for the database while it cannot be read. */
const lastSeen = new Map<string, Stored>();
let unstored: Batch = new Map();
let isReported = false;
let hasAskedToKeep = false;

function report(error: unknown): void {
  if (isReported) return;
  const full = error instanceof DOMException && error.name === 'QuotaExceededError';
  const cause = full ? 'its storage is full' : causeOf(error);
  const hidden = full ? '' : ', and may not show what it has kept';
  notify({
    topic: 'storage',
    text: `This browser is not keeping your progress (${cause})${hidden}. You can play on, but download your game before you close the page.`,
  });
  isReported = true;
}

function askBeforeLeaving(leaving: Event): void {
  leaving.preventDefault();
}

function holdInMemory(batch: Batch): void {
  unstored = batch;
  if (batch.size > 0) addEventListener('beforeunload', askBeforeLeaving);
  else removeEventListener('beforeunload', askBeforeLeaving);
}

/** Whether all that was written has reached the browser's storage. */
export function isAllStored(): boolean {
  return unstored.size === 0;
}

/** It waits for this tab's writes, such as a turn of the screen that has just been left. */
export async function read(key: string): Promise<Reading> {
  await writes.settled;
  try {
    if (!unstored.has(key)) lastSeen.set(key, await fetchOne(key));
  } catch (error) {
    report(error);
  }
  return (
    unstored.get(key) ?? lastSeen.get(key) ?? { value: undefined, revision: '', isUnknown: true }
  );
}

/** All whose keys start so. */
export async function list(prefix: string): Promise<(Stored & { key: string })[]> {
  await writes.settled;
  try {
    const found = await fetchAll(prefix);
    for (const key of lastSeen.keys()) if (key.startsWith(prefix)) lastSeen.delete(key);
    for (const [key, stored] of found) lastSeen.set(key, stored);
  } catch (error) {
    report(error);
  }
  return [...new Map<string, Stored>([...lastSeen, ...unstored])]
    .filter(([key, { value }]) => key.startsWith(prefix) && value !== undefined)
    .map(([key, { value, revision }]) => ({ key, value, revision }));
}

/** The player has seen this work, so it goes beside what was stored meanwhile, as `key~TIME`. */
function moveBeside(key: string): void {
  const waiting = unstored.get(key);
  unstored.delete(key);
  if (waiting?.value === undefined) return;
  unstored.set(`${key}~${Date.now()}`, { ...waiting, replaces: undefined });
  notify({
    topic: 'elsewhere',
    text: 'Storage is back. What you did without it differs from what it held, so both are kept.',
  });
}

/** Otherwise a browser clears a site's storage when it sees fit. Not every one can be asked. */
function askToKeep(): void {
  if (IS_SITE && 'storage' in navigator && !hasAskedToKeep) void navigator.storage.persist();
  hasAskedToKeep = true;
}

async function writeNow(changes: Change[]): Promise<string | undefined> {
  const revision = crypto.getRandomValues(new BigUint64Array(1)).join();
  const batch = new Map(unstored);
  for (const { key, value, replaces } of changes) {
    const waiting = unstored.get(key);
    if (waiting && replaces !== undefined && replaces !== waiting.revision) return undefined;
    batch.set(key, { value, revision, replaces: waiting ? waiting.replaces : replaces });
  }
  const stale = await commit(batch).catch(report);
  if (!stale) {
    holdInMemory(batch);
    return revision;
  }
  if (stale.length > 0) {
    stale.forEach(moveBeside);
    if (!changes.some(({ key }) => stale.includes(key))) return writeNow(changes);
    if (unstored.size > 0) await writeNow([]);
    return undefined;
  }
  if (isReported) withdraw('storage');
  isReported = false;
  for (const [key, stored] of batch) lastSeen.set(key, stored);
  holdInMemory(new Map());
  otherTabs.postMessage(null);
  askToKeep();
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

function noteChangeElsewhere(): void {
  changesElsewhere.set(changesElsewhere.value + 1);
}

async function catchUp(): Promise<void> {
  if (!isAllStored()) await write();
  noteChangeElsewhere();
}

otherTabs.addEventListener('message', noteChangeElsewhere);
// Storage may be back. And pages that are opened from disk may share it, and yet not hear each other.
addEventListener('focus', () => void catchUp());

/** Calls back when another tab may have written. Returns what stops it. */
export function onChangeElsewhere(changed: () => void): () => void {
  return changesElsewhere.observe(changed);
}
