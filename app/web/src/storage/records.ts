import { core, failedAs } from '../core/core';
import type { RecordsSummary, RecordsText } from '../core/records_calls';
import { causeOf, notify } from '../shell/notices';
import { today } from '../shell/today';
import { list, read, setAside, write, type Change } from './store';

export interface StoredRecords {
  text: RecordsText;
  /** Undefined if a later release wrote them, so that they must be left alone. */
  revision: string | undefined;
}

const key = 'records';

/** What stores new records in place of these. */
export function recordsChange({ revision }: StoredRecords, text: string | undefined): Change[] {
  return revision === undefined || text === undefined
    ? []
    : [{ key, value: text, replaces: revision }];
}

function summarize(records: RecordsText): Promise<RecordsSummary> {
  return core.call('records.summary', { records, today: today() });
}

async function readChecked(): Promise<StoredRecords & { summary: RecordsSummary }> {
  const stored = await read(key);
  const { value = null, revision } = stored;
  const text = value === null || typeof value === 'string' ? value : JSON.stringify(value);
  try {
    return { text, revision, summary: await summarize(text) };
  } catch (error) {
    if (text === null || !failedAs(error, 'refused', 'tooNew')) throw error;
    if (error.kind === 'tooNew') {
      notify({ topic: key, text: `Your games are not being recorded: ${causeOf(error)}.` });
      return { text: null, revision: undefined, summary: await summarize(null) };
    }
    await setAside(key, stored, `Your records were damaged, and are set aside: ${causeOf(error)}.`);
    return readChecked();
  }
}

/** Any that were made while storage was away lie beside the others, and are merged first. */
export async function readRecords(): Promise<StoredRecords & { summary: RecordsSummary }> {
  const [records, [stray]] = await Promise.all([readChecked(), list(`${key}~`)]);
  if (!stray || records.revision === undefined) return records;
  const bytes = new TextEncoder().encode(String(stray.value));
  const merged = await core.call('records.merge', { records: records.text, bytes });
  await write(...recordsChange(records, merged), { key: stray.key, value: undefined });
  return readRecords();
}

/** Records follow from saves, so a game that was won elsewhere counts here once it is opened. */
export async function enterInRecords(records: StoredRecords, save: string): Promise<StoredRecords> {
  // Records that are full must not keep a game from opening.
  const text = await core
    .call('records.enter', { records: records.text, save })
    .catch((error: unknown) => {
      if (failedAs(error, 'refused')) return null;
      throw error;
    });
  if (text === null || records.revision === undefined) return records;
  const revision = await write(...recordsChange(records, text));
  return revision === undefined ? enterInRecords(await readRecords(), save) : { text, revision };
}

export async function exportRecords(): Promise<string> {
  return core.call('records.export', { records: (await readRecords()).text });
}

/** Keeps the best of a file's records and of those that are here. */
export async function importRecords(bytes: Uint8Array): Promise<void> {
  const records = await readRecords();
  if (records.revision === undefined) throw new Error('the records here are from a later release');
  const merged = await core.call('records.merge', { records: records.text, bytes });
  if ((await write(...recordsChange(records, merged))) === undefined) await importRecords(bytes);
}
