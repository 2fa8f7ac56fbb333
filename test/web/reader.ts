import { expect, type Locator, type Page } from '@playwright/test';

import type { Player } from './player.ts';

/** Plays an adventure in the page as a person does. */
export class Reader {
  readonly #player: Player;
  readonly #page: Page;

  constructor(player: Player) {
    this.#player = player;
    this.#page = player.page;
  }

  get passages(): Locator {
    return this.#page.locator('.passage');
  }

  get commandLine(): Locator {
    return this.#page.getByLabel('Your command');
  }

  get roomsOnMap(): Locator {
    return this.#page.locator('.adventure [data-room] > title');
  }

  get ending(): Locator {
    return this.#page.locator('.the-end');
  }

  async open(route: string): Promise<void> {
    await this.#player.visit(route);
    await expect(this.passages.first()).toBeVisible();
  }

  async type(...lines: string[]): Promise<void> {
    for (const line of lines) {
      await this.commandLine.fill(line);
      await this.awaitingAnswer(() => this.commandLine.press('Enter'));
    }
  }

  /** Presses the buttons that make one command, such as "key", "Use with…", "north". */
  tap(...buttons: (string | RegExp)[]): Promise<void> {
    return this.awaitingAnswer(async () => {
      for (const name of buttons) await this.#player.press(this.#player.button(name));
    });
  }

  async awaitingAnswer(act: () => Promise<unknown>): Promise<void> {
    const before = await this.passages.count();
    await act();
    await expect(this.passages).toHaveCount(before + 1);
  }
}

export async function dropFile(page: Page, name: string, text: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.locator('main').dispatchEvent('drop', { dataTransfer });
}

/** Two rooms, of which the second wins. */
export function smallWorld(first: object = {}, whole: object = {}): string {
  const rooms = [
    { name: 'Porch', directions: [{ directionName: 'in', room: 'Hall' }], ...first },
    { name: 'Hall' },
  ];
  return JSON.stringify(
    { startingRoom: rooms[0]?.name, endingRoom: 'Hall', rooms, ...whole },
    null,
    1,
  );
}
