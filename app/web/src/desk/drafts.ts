// An author's worlds, as they are being written.
import { isPassage } from '../adventure/stored_adventure';
import type { Passage } from '../core/adventure_calls';
import { core } from '../core/core';
import { notify } from '../shell/notices';
import { Queue } from '../shell/queue';
import { go, renameRoute } from '../shell/router';
import { readNote, writeNote } from '../storage/notes';
import { isAllStored, list, read, setAside, write, type Stored } from '../storage/store';
import { exampleWorld } from './example';

interface StoredDraft {
  version: 1;
  text: string;
  /** As it was when the text last loaded. */
  title: string;
  /** Of the file that it came from, without its ending. It stands in for a title. */
  fileName?: string;
  lastTest: Passage[];
  /** Milliseconds since 1970. */
  editedAt: number;
}

const prefix = 'draft/';

const untitled = 'Untitled';

const lastOpenNote = 'draft';

/** A note is written at once, so it holds the typing that a killed tab had yet to store. */
const typingNote = (id: string) => `typing/${id}`;

const newId = () => crypto.getRandomValues(new Uint32Array(1)).join();

function isDraft(value: unknown): value is StoredDraft {
  const { version, text, title, lastTest, editedAt } = Object(value) as Partial<StoredDraft>;
  const hasTest = Array.isArray(lastTest) && lastTest.every(isPassage);
  const hasTexts = typeof text === 'string' && typeof title === 'string';
  return version === 1 && hasTexts && hasTest && Number.isFinite(editedAt);
}

export class Draft {
  #id: string;
  #revision: string;
  #value: StoredDraft;
  #isStored = true;
  #writes = new Queue();

  /** It is not stored until it is changed. */
  static of(text: string, id = newId(), fileName?: string): Draft {
    const title = fileName ?? untitled;
    return new Draft(id, { version: 1, text, title, fileName, lastTest: [], editedAt: 0 }, '');
  }

  constructor(id: string, value: StoredDraft, revision: string) {
    this.#id = id;
    this.#value = value;
    this.#revision = revision;
  }

  get id(): string {
    return this.#id;
  }

  get route(): string {
    return `desk/${this.#id}`;
  }

  get value(): Readonly<StoredDraft> {
    return this.#value;
  }

  /** What it goes by while its world has no title. */
  get standInTitle(): string {
    return this.#value.fileName ?? untitled;
  }

  /** Changes that come while one is being stored are stored together. */
  change(fields: Partial<Pick<StoredDraft, 'text' | 'lastTest'>>): Promise<void> {
    this.#value = { ...this.#value, ...fields, editedAt: Date.now() };
    if (fields.text !== undefined) writeNote(typingNote(this.#id), fields.text);
    return this.#store();
  }

  async setTitle(title: string): Promise<void> {
    if (title === this.#value.title) return;
    this.#value = { ...this.#value, title };
    if (this.#value.editedAt > 0) await this.#store();
  }

  async remove(): Promise<void> {
    await write({ key: prefix + this.#id, value: undefined, replaces: this.#revision });
    writeNote(typingNote(this.#id), null);
  }

  #store(): Promise<void> {
    this.#isStored = false;
    return this.#writes.run(async () => {
      // Typing is shown before it is stored, and a page that closes drops the write under way.
      const askFirst = (leaving: Event) => leaving.preventDefault();
      addEventListener('beforeunload', askFirst);
      try {
        await this.#writeLatest();
      } finally {
        removeEventListener('beforeunload', askFirst);
      }
    });
  }

  async #writeLatest(): Promise<void> {
    while (!this.#isStored) {
      this.#isStored = true;
      const key = prefix + this.#id;
      const revision = await write({ key, value: this.#value, replaces: this.#revision });
      if (revision === undefined) this.#becomeCopy();
      else this.#revision = revision;
    }
    if (isAllStored()) writeNote(typingNote(this.#id), null);
  }

  /** Neither tab's work may be lost, so this one's goes beside the other's. */
  #becomeCopy(): void {
    const isShown = location.hash === `#${this.route}`;
    writeNote(typingNote(this.#id), null);
    [this.#id, this.#revision, this.#isStored] = [newId(), '', false];
    if (isShown) {
      renameRoute(this.route);
      writeNote(lastOpenNote, this.#id);
    }
    notify({
      topic: 'elsewhere',
      text: 'This draft was changed in another tab, so your changes here are kept as a second draft.',
    });
  }
}

async function draftIn(key: string, stored: Stored): Promise<Draft | undefined> {
  if (isDraft(stored.value))
    return new Draft(key.slice(prefix.length), stored.value, stored.revision);
  if (stored.value !== undefined)
    await setAside(key, stored, 'A draft was damaged, and is set aside.');
  return undefined;
}

/** The latest first. */
export async function listDrafts(): Promise<Draft[]> {
  const drafts = await Promise.all((await list(prefix)).map((one) => draftIn(one.key, one)));
  return drafts.filter((draft) => !!draft).sort((a, b) => b.value.editedAt - a.value.editedAt);
}

/** The draft with all its typing. `isUnknown` if the browser would not say whether it has one. */
async function findDraft(id: string): Promise<{ draft?: Draft; isUnknown?: true }> {
  const stored = await read(prefix + id);
  const found = await draftIn(prefix + id, stored);
  const typed = readNote(typingNote(id));
  if (typed === null) return { draft: found, isUnknown: stored.isUnknown };
  const draft = found ?? Draft.of(typed, id);
  void draft.change({ text: typed });
  return { draft };
}

/** With no id it is the one last open, or else the latest. Failing that, it is a new one. */
export async function openDraft(id: string): Promise<Draft> {
  const { draft, isUnknown } = await findDraft(id || (readNote(lastOpenNote) ?? ''));
  if (id && isUnknown) throw new Error('this browser’s storage cannot be read just now');
  const opened = draft ?? (id ? undefined : (await listDrafts())[0]) ?? Draft.of(exampleWorld);
  writeNote(lastOpenNote, opened.id);
  return opened;
}

/** The loader's text has no comments, and it gives none for a file with errors. */
function textOfFile(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

export async function openAsDraft(world: string | Uint8Array, fileName = ''): Promise<void> {
  // This refuses a file that is too large.
  if (typeof world !== 'string') await core.call('adventure.start', { bytes: world });
  const text = typeof world === 'string' ? world : textOfFile(world);
  const draft = Draft.of(text, newId(), fileName.replace(/\.json$/i, '') || undefined);
  await draft.change({ text });
  go(draft.route);
}
