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

  get #dialog(): Locator {
    return this.#page.getByRole('dialog');
  }

  /** On a wide screen it shows the text beside the forms. */
  async open(): Promise<void> {
    await this.#player.visit('desk');
    await expect(this.verdict).toContainText('can be won');
    if (await this.#player.button('Both').isVisible()) await this.press('Both');
  }

  async paste(text: string): Promise<void> {
    if (await this.editor.isHidden()) await this.press('Text');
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

  /** Presses buttons in turn. One that leads to a form is named by the start of its words. */
  async press(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) {
      const area = (await this.#dialog.count()) > 0 ? this.#dialog : this.#page.locator('main');
      const button = area.getByRole('button', { name, exact: true });
      await this.#player.press(button.and(this.#page.locator(':not([data-room])')));
    }
  }

  /** Fills in the dialog, or else the form, by its labels. */
  async fill(fields: Record<string, string | boolean>): Promise<void> {
    const area = (await this.#dialog.count()) > 0 ? this.#dialog : this.#page.locator('.forms');
    for (const [label, value] of Object.entries(fields)) {
      const field = area.getByLabel(label, { exact: true });
      if (typeof value === 'boolean') await field.setChecked(value);
      else if (await field.evaluate((element) => element instanceof HTMLSelectElement))
        await field.selectOption({ label: value });
      else {
        await field.fill(value);
        await field.blur();
      }
    }
  }

  /** Presses a button that opens a dialog, fills that in, and sends it. */
  async add(button: string, fields: Record<string, string | boolean>): Promise<void> {
    await this.press(button);
    await this.#dialog.waitFor();
    await this.fill(fields);
    await this.press(/^Add the /);
    await expect(this.#dialog).toBeHidden();
  }

  /** The whole of it. The editor shows only what is in view. */
  async text(): Promise<string> {
    return (await this.#player.download('Download the text')).text;
  }
}
