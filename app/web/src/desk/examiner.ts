import type { Diagnostic } from '../core/adventure_calls';
import { Core, core, failedAs } from '../core/core';
import type { Check, Finding, Outline } from '../core/desk_calls';
import { causeOf } from '../shell/notices';
import { Observable } from '../shell/observable';

/** The loader's, or with more to it the check's. */
export type Message = Diagnostic & Partial<Pick<Finding, 'code' | 'rooms' | 'fix'>>;

export interface Report {
  /** `reading` means that the rest is about an earlier text. */
  stage: 'reading' | 'broken' | 'checking' | 'checked' | 'failed';
  /** The gravest first. */
  messages: Message[];
  /** Of the latest text that loaded, so that the map stays while a word is half typed. */
  outline?: Outline;
  check?: Check;
  failure?: string;
}

const pauseInTyping = 300;
const mostMessages = 200;

/** A finding that names no room is shown in the one that it is written in. */
function roomsOf({ code, rooms, path, line, column }: Finding, outline: Outline): string[] {
  if (rooms.length > 0 || !code || !path?.startsWith('$.rooms') || !line || !column) return rooms;
  const home = outline.rooms.findLast((room) => (room.line - line || room.column - column) <= 0);
  return home ? [home.name] : [];
}

function messagesOf({ report }: Check, outline: Outline): Message[] {
  const rank = ({ severity, code }: Finding) =>
    code === 'cannot_be_won' ? 0 : severity === 'note' ? 2 : 1;
  return report.diagnostics
    .toSorted((one, other) => rank(one) - rank(other))
    .slice(0, mostMessages)
    .map((one) => ({
      ...one,
      rooms: roomsOf(one, outline),
      place: one.path ?? '',
      line: one.line ?? 0,
      column: one.column ?? 0,
    }));
}

/** A check can take seconds, so it has a worker of its own, which can be stopped. */
const checkingCore = new Core();

/** Loads and then checks each text that the author pauses at. */
export class Examiner {
  readonly report = new Observable<Report>({ stage: 'reading', messages: [] });
  #timer: ReturnType<typeof setTimeout> | undefined;
  #edits = 0;

  /** Drops the work on any earlier text. */
  examine(text: string, delay = pauseInTyping): void {
    this.stop();
    const edit = this.#edits;
    const tell = (news: Partial<Report>) => {
      if (edit === this.#edits) this.report.set({ ...this.report.value, ...news });
    };
    if (this.report.value.stage !== 'reading') tell({ stage: 'reading' });

    const run = async () => {
      const { diagnostics: messages, outline } = await core.call('desk.load', { text });
      if (!outline) {
        tell({ stage: 'broken', messages, check: undefined });
        return;
      }
      tell({ stage: 'checking', messages, outline, check: undefined });
      if (edit !== this.#edits) return;
      const check = await checkingCore.call('desk.check', { text });
      tell({ stage: 'checked', check, messages: messagesOf(check, outline) });
    };
    this.#timer = setTimeout(() => {
      run().catch((error: unknown) => {
        if (failedAs(error, 'cancelled')) return;
        tell({ stage: 'failed', failure: causeOf(error), messages: [], check: undefined });
      });
    }, delay);
  }

  stop(): void {
    this.#edits++;
    clearTimeout(this.#timer);
    checkingCore.cancel();
  }
}
