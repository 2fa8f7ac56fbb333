import { expect, type Locator, type Page } from '@playwright/test';

import type { Player } from './player.ts';

/** Uses the desk as a person does. */
export class Author {
  readonly #player: Player;
  readonly #page: Page;

  constructor(player: Player) {
    this.#player = player;
    this.#page = player.page;
  }

  get editor(): Locator {
    return this.#page.getByRole('textbox', { name: 'The world’s text' });
  }

  get verdict(): Locator {
    return this.#page.locator('.verdict');
  }

  async open(): Promise<void> {
    await this.#player.visit('desk');
    await expect(this.verdict).toContainText('can be won');
  }

  async paste(text: string): Promise<void> {
    await this.editor.press('Control+a');
    await this.#page.keyboard.insertText(text);
  }

  /** Finds a text with the editor's own search, and types over it. */
  async retype(found: string, typed: string): Promise<void> {
    const { keyboard } = this.#page;
    await this.editor.press('Control+Home');
    await keyboard.press('Control+f');
    await this.#page.getByRole('textbox', { name: 'Find' }).clear();
    await keyboard.type(found);
    await keyboard.press('Enter');
    await keyboard.press('Escape');
    await keyboard.press('Backspace');
    await keyboard.type(typed);
  }

  async add(kind: string, fields: Record<string, string>): Promise<void> {
    await this.#player.press(this.#player.button(`Add ${kind}`));
    for (const [name, value] of Object.entries(fields)) {
      const field = this.#page.locator(`dialog [name=${name}]`);
      const isList = await field.evaluate((element) => element instanceof HTMLSelectElement);
      await (isList ? field.selectOption(value) : field.fill(value));
    }
    await this.#player.press(this.#player.button(`Add the ${kind}`));
  }

  /** The whole of it. The editor shows only what is in view. */
  async text(): Promise<string> {
    return (await this.#player.download('Download the text')).text;
  }
}
