import type { Story, Wish } from '../core/adventure_calls';
import { core } from '../core/core';
import { download, fileNameFor } from '../shell/files';
import { Observable } from '../shell/observable';
import { asTurn } from '../shell/presses';
import { Queue } from '../shell/queue';

/** Where a game is kept between turns. */
export interface Keeper {
  /** Returns the story to show, which is another one if the game has gone on elsewhere. */
  keep(story: Story): Promise<Story>;
  /** Nothing unless the game has gone on elsewhere. */
  newer(): Promise<Story | undefined>;
}

/** An adventure in play. Each turn is kept before it is shown. */
export class AdventureGame {
  readonly story: Observable<Story>;
  readonly isBusy = new Observable(false);
  #keeper: Keeper;
  #queue = new Queue();

  constructor(story: Story, keeper: Keeper) {
    this.story = new Observable(story);
    this.#keeper = keeper;
  }

  get #save(): string {
    return this.story.value.position.save;
  }

  /** Returns what the player asked of the page. */
  play(lines: string[]): Promise<Wish | undefined> {
    return this.#inTurn(async () => {
      const { save, memory } = this.story.value.position;
      const turn = await core.call('adventure.play', { save, memory, lines });
      const passages = [...this.story.value.passages, ...turn.passages];
      this.story.set(await this.#keeper.keep({ position: turn.position, passages }));
      if (turn.saveAs) download(turn.saveAs, this.#save);
      return turn.wish ?? undefined;
    });
  }

  restart(): Promise<void> {
    return this.#inTurn(async () => {
      const story = await core.call('adventure.restart', { save: this.#save });
      this.story.set(await this.#keeper.keep(story));
    });
  }

  /** Takes up what other tabs have stored. */
  refresh(): Promise<void> {
    return this.#queue.run(async () => {
      const story = await this.#keeper.newer();
      if (story) this.story.set(story);
    });
  }

  completions(typed: string): Promise<string[]> {
    return this.#queue.run(() => core.call('adventure.completions', { save: this.#save, typed }));
  }

  worldText(): Promise<string> {
    return this.#queue.run(() => core.call('adventure.world', { save: this.#save }));
  }

  downloadSave(): void {
    download(fileNameFor(this.story.value.position.title, 'jsonl'), this.#save);
  }

  #inTurn<Value>(task: () => Promise<Value>): Promise<Value> {
    return asTurn(
      this.#queue.run(() => {
        this.isBusy.set(true);
        return task().finally(() => this.isBusy.set(false));
      }),
    );
  }
}
