import { expect } from '@playwright/test';

import type { Player } from './player.ts';

/** "b3" as the board's "2,1". */
export function square(name: string): string {
  return `${Number(name.slice(1)) - 1},${name.charCodeAt(0) - 97}`;
}

/** Plays a hunt as a person does. Places are named as on a chessboard. */
export class Hunter {
  readonly #player: Player;

  constructor(player: Player) {
    this.#player = player;
  }

  enter(name: string): Promise<void> {
    return this.#player.stepInto(square(name));
  }

  async mark(name: string, mark: 'Pit' | 'Otyugh'): Promise<void> {
    await this.#player.tap(square(name));
    await this.#player.use(mark);
  }

  async aim(from: string, direction: string, landing: string): Promise<void> {
    await this.#player.tap(square(from));
    await this.#player.use(`Shoot ${direction}`);
    await this.#player.use(landing);
  }

  async shoot(from: string, direction: string, landing: string): Promise<void> {
    await this.aim(from, direction, landing);
    await this.#player.use('Fire');
  }

  /** Presses for each stage of a hint, and does as it says. */
  async followHint(): Promise<void> {
    const player = this.#player;
    await player.use('Hint');
    while (await player.button(/^Show the/).isVisible()) await player.use(/^Show the/);
    await player.use(/^Do it/);
  }

  async winByHints(): Promise<void> {
    while (await this.#player.prompt.isVisible()) await this.followHint();
    await expect(this.#player.ending).toContainText('Solved');
  }
}
