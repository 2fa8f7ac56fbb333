import { core, failedAs } from '../core/core';
import type { RecordsSummary, RecordsText } from '../core/records_calls';
import { causeOf, notify } from '../shell/notices';
import { today } from '../shell/today';
import { read, setAside, write, type Change } from './store';

export interface StoredRecords {
  text: RecordsText;
  summary: RecordsSummary;
  /** What stores new records in place of these. Nothing, if a later release wrote them. */
  changeTo: (text: string) => Change[];
}

const key = 'records';

function summarize(records: RecordsText): Promise<RecordsSummary> {
  return core.call('records.summary', { records, today: today() });
}

export async function readRecords(): Promise<StoredRecords> {
  const stored = await read(key);
  const { value = null, revision } = stored;
  const text = value === null || typeof value === 'string' ? value : JSON.stringify(value);
  try {
    const summary = await summarize(text);
    return { text, summary, changeTo: (changed) => [{ key, value: changed, replaces: revision }] };
  } catch (error) {
    if (text === null || !failedAs(error, 'refused', 'tooNew')) throw error;
    if (error.kind === 'tooNew') {
      notify({ topic: key, text: `Your games are not being recorded: ${causeOf(error)}.` });
      return { text: null, summary: await summarize(null), changeTo: () => [] };
    }
    await setAside(key, stored, `Your records were damaged, and are set aside: ${causeOf(error)}.`);
    return readRecords();
  }
}

export async function exportRecords(): Promise<string> {
  return core.call('records.export', { records: (await readRecords()).text });
}

/** Keeps the best of a file's records and of those that are here. */
export async function importRecords(bytes: Uint8Array): Promise<void> {
  const records = await readRecords();
  const merged = await core.call('records.merge', { records: records.text, bytes });
  const changes = records.changeTo(merged);
  if (changes.length === 0) throw new Error('the records here are from a later release');
  if ((await write(...changes)) === undefined) await importRecords(bytes);
}
