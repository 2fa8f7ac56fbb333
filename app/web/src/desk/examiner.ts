import type { Diagnostic } from '../core/adventure_calls';
import { Core, core, failedAs } from '../core/core';
import type { Findings, Outline } from '../core/desk_calls';
import { causeOf } from '../shell/notices';
import { Observable } from '../shell/observable';

export interface Report {
  /** `reading` means that the rest is about an earlier text. */
  stage: 'reading' | 'broken' | 'checking' | 'checked' | 'failed';
  diagnostics: Diagnostic[];
  /** Of the latest text that loaded, so that the map stays while a word is half typed. */
  outline?: Outline;
  findings?: Findings;
  failure?: string;
}

const pauseInTyping = 300;

/** A check can take seconds, so it has a worker of its own, which can be stopped. */
const checkingCore = new Core();

/** Loads and then checks each text that the author pauses at. */
export class Examiner {
  readonly report = new Observable<Report>({ stage: 'reading', diagnostics: [] });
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
      const { diagnostics, outline } = await core.call('desk.load', { text });
      if (!outline) {
        tell({ stage: 'broken', diagnostics, findings: undefined });
        return;
      }
      tell({ stage: 'checking', diagnostics, outline, findings: undefined });
      if (edit !== this.#edits) return;
      const findings = await checkingCore.call('desk.check', { text });
      tell({ stage: 'checked', findings, diagnostics: findings.diagnostics });
    };
    this.#timer = setTimeout(() => {
      run().catch((error: unknown) => {
        if (failedAs(error, 'cancelled')) return;
        tell({ stage: 'failed', failure: causeOf(error), diagnostics: [], findings: undefined });
      });
    }, delay);
  }

  stop(): void {
    this.#edits++;
    clearTimeout(this.#timer);
    checkingCore.cancel();
  }
}
