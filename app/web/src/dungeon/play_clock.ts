import { clockNoteOf } from '../storage/games';
import { readNote, writeNote } from '../storage/notes';

/** Time is added up at each tick, so a longer gap than this means that the machine was asleep. */
const longestTick = 10_000;

/** The time for which a game has been in sight since its last turn, in milliseconds. */
export class PlayClock {
  readonly #note: string;
  #counted: number;
  #lastTick: number | undefined;
  #timer: number | undefined;

  constructor(route: string) {
    this.#note = clockNoteOf(route);
    const noted = Number(readNote(this.#note));
    this.#counted = Number.isSafeInteger(noted) && noted > 0 ? noted : 0;
  }

  get elapsed(): number {
    const sinceTick = this.#lastTick === undefined ? 0 : performance.now() - this.#lastTick;
    return this.#counted + (sinceTick < longestTick ? Math.round(sinceTick) : 0);
  }

  start(): void {
    if (this.#timer !== undefined) return;
    this.#timer = window.setInterval(this.#tick, 1000);
    document.addEventListener('visibilitychange', this.#tick);
    this.#tick();
  }

  stop(): void {
    if (this.#timer === undefined) return;
    this.#tick();
    clearInterval(this.#timer);
    document.removeEventListener('visibilitychange', this.#tick);
    this.#timer = this.#lastTick = undefined;
  }

  /** This much is now in a save, or belongs to none. */
  handOver(milliseconds: number): void {
    this.#counted -= milliseconds;
  }

  #tick = (): void => {
    this.#counted = this.elapsed;
    this.#lastTick = document.hidden ? undefined : performance.now();
    writeNote(this.#note, this.#counted > 0 ? String(this.#counted) : null);
  };

  /** For a game that is over. */
  reset(): void {
    this.stop();
    this.#counted = 0;
    writeNote(this.#note, null);
  }
}
