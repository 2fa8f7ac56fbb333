import { core } from '../core/core';
import type { Command, DungeonView, Hint, Outcome, Position } from '../core/dungeon_calls';
import { changed } from '../core/position_change';
import { Observable } from '../shell/observable';
import { Queue } from '../shell/queue';
import { adoptGame, gameChange, readGame } from '../storage/games';
import { enterInRecords, readRecords, recordsChange, type StoredRecords } from '../storage/records';
import { changesElsewhere, write } from '../storage/store';
import { guideAt, guideTo } from './guides/guides';
import { openRoute, resume, type Opened } from './opening';
import { PlayClock } from './play_clock';

/** What is on show: a position, and how it was reached. */
export interface Turn {
  view: DungeonView;
  outcome: Outcome;
  command?: Command;
  before?: DungeonView;
  /** It outlasts marks, so that its pits can be marked while it shows. */
  hint?: Hint & { reason: string };
}

const playedElsewhere =
  'This game has gone on in another tab or visit, and here it is as it stands.';

function titleOf(route: string, view: DungeonView): string {
  return guideAt(route)?.title ?? view.title;
}

const setbacks = { pit: 'a death', otyugh: 'a death', miss: 'a miss', none: 'an early exit' };

function asStored(route: string, { view, save }: Position) {
  const visited = view.map.places.filter((place) => place.visited).length;
  const progress = view.hunt
    ? `${view.otyughsLeft} left to slay`
    : `${visited} of ${view.map.rows * view.map.columns} places`;
  const isFinished = view.status === 'won' && view.puzzle?.solved !== false;
  const toUndo = setbacks[view.death?.cause ?? 'none'];
  return {
    save,
    title: titleOf(route, view),
    progress:
      view.status === 'playing' || isFinished ? progress : `${progress}, and ${toUndo} to undo`,
    finished: isFinished,
  };
}

/** A dungeon in play. Each turn is stored, with the records that it changes, before it is shown. */
export class Game {
  readonly route: string;
  readonly turn: Observable<Turn>;
  readonly clock: PlayClock;
  readonly #hasLearnt: boolean;
  readonly #opened = Date.now();
  #position: Position;
  #revision: string;
  #records: StoredRecords;
  #queue = new Queue();
  #timesOvertaken = 0;

  /** The game that is stored under a route, or else a new one of that code. */
  static async open(route: string, signal: AbortSignal): Promise<Game> {
    const changesSeen = changesElsewhere.value;
    const [opened, records] = await Promise.all([openRoute(route, signal), readRecords()]);
    const { view, save } = opened.position;
    const [entered, lesson] = await Promise.all([
      view.puzzle ? enterInRecords(records, save) : records,
      readGame(guideTo(view).route),
    ]);
    const game = new Game(opened, entered, !!lesson.game);
    // A deal takes time, and no screen was listening meanwhile.
    if (changesElsewhere.value !== changesSeen) await game.refresh();
    return game;
  }

  /** Stores a saved game from a file. */
  static async adopt(bytes: Uint8Array): Promise<{ route: string; tornLine: number | null }> {
    const position = await core.call('dungeon.import', { bytes });
    const { code } = position.view;
    return { route: await adoptGame(code, asStored(code, position)), tornLine: position.tornLine };
  }

  private constructor(
    { route, position, revision }: Opened,
    records: StoredRecords,
    hasLearnt: boolean,
  ) {
    const outcome = { accepted: true, text: position.caveat };
    this.route = route;
    this.turn = new Observable<Turn>({ view: position.view, outcome });
    this.clock = new PlayClock(route);
    this.#position = position;
    this.#revision = revision;
    this.#records = records;
    this.#hasLearnt = hasLearnt;
  }

  get title(): string {
    return titleOf(this.route, this.#position.view);
  }

  /** Whether neither a puzzle nor this kind's guide has been tried in this browser. */
  get hasNewPlayer(): boolean {
    return this.#records.text === null && !this.#hasLearnt;
  }

  get save(): string {
    return this.#position.save;
  }

  /** A command that was meant for a position which another tab has left behind is dropped. */
  play(command: Command): Promise<void> {
    const timesOvertaken = this.#timesOvertaken;
    return this.#queue.run(async () => {
      while (timesOvertaken === this.#timesOvertaken && !(await this.#tryToPlay(command))) {
        await this.#readAgain();
      }
    });
  }

  /** Takes up what other tabs have stored. */
  refresh(): Promise<void> {
    return this.#queue.run(() => this.#readAgain());
  }

  /** False if another tab wrote first. */
  async #tryToPlay(command: Command): Promise<boolean> {
    const { view: before, save, fingerprint } = this.#position;
    const { elapsed } = this.clock;
    const times = { elapsed, opened: this.#opened, now: Date.now() };
    const asked = { fingerprint, records: this.#records.text, command, ...times };
    const answer =
      (await core.call('dungeon.play', asked)) ??
      (await core.call('dungeon.play', { ...asked, save }));
    if (!answer) throw new Error('the game was not taken up');
    const { outcome, records } = answer;
    const game = answer.game && changed(this.#position, answer.game);
    if (game && game.fingerprint !== fingerprint) {
      const recorded = recordsChange(this.#records, records);
      const revision = await write(
        gameChange(this.route, asStored(this.route, game), this.#revision),
        ...recorded,
      );
      if (revision === undefined) return false;
      this.#revision = revision;
      if (records && recorded.length > 0) this.#records = { text: records, revision };
    }
    if (game) {
      this.#position = game;
      this.clock.handOver(elapsed);
    }
    const isMarking = command.kind === 'mark' || command.kind === 'cycleMark';
    const standing = isMarking ? this.turn.value.hint : undefined;
    const hint = outcome.hint ? { ...outcome.hint, reason: outcome.text } : standing;
    this.turn.set({ view: this.#position.view, outcome, command, before, hint });
    return true;
  }

  async #readAgain(): Promise<void> {
    this.#records = await readRecords();
    if ((await readGame(this.route)).revision === this.#revision) return;
    const { position, revision } = await resume(this.route);
    this.#revision = revision;
    if (!position || position.save === this.save) return;
    this.#position = position;
    this.#timesOvertaken++;
    this.clock.handOver(this.clock.elapsed);
    this.turn.set({ view: position.view, outcome: { accepted: false, text: playedElsewhere } });
  }
}
