import { readFileSync } from 'node:fs';

import type { Locator, Page } from '@playwright/test';

const arrowKeys: Record<string, string> = {
  north: 'ArrowUp',
  south: 'ArrowDown',
  east: 'ArrowRight',
  west: 'ArrowLeft',
};
const headings: Record<string, [number, number]> = {
  north: [-1, 0],
  south: [1, 0],
  east: [0, 1],
  west: [0, -1],
};

/** Uses the page as a person does. A place is written "row,column". */
export class Player {
  readonly page: Page;
  readonly #address: string;
  readonly #hasTouch: boolean;

  constructor(page: Page, address: string, hasTouch: boolean) {
    this.page = page;
    this.#address = address;
    this.#hasTouch = hasTouch;
  }

  async inNewTab(): Promise<Player> {
    return new Player(await this.page.context().newPage(), this.#address, this.#hasTouch);
  }

  async visit(route = ''): Promise<void> {
    await this.page.goto(`${this.#address}#${route}`);
  }

  /** Loads the page afresh, and waits for the board. */
  async open(route: string): Promise<void> {
    await this.page.goto('about:blank');
    await this.visit(route);
    await this.places.first().waitFor();
  }

  get board(): Locator {
    return this.page.getByRole('application');
  }

  get places(): Locator {
    return this.page.locator('[data-place]');
  }

  get prompt(): Locator {
    return this.page.locator('.prompt');
  }

  get ending(): Locator {
    return this.page.locator('.ending');
  }

  /** What a screen reader was last told. */
  get announcement(): Locator {
    return this.page.locator('.notices [role=log]');
  }

  place(at: string): Locator {
    return this.page.locator(`[data-place="${at}"]`);
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  position(): Promise<string | null> {
    return this.page.locator('[aria-current=location]').getAttribute('data-place');
  }

  /** The label of each place on the board. */
  map(): Promise<(string | null)[]> {
    return this.places.evaluateAll((all) => all.map((place) => place.ariaLabel));
  }

  /** The places that have a ring of some kind. */
  ringed(kind: string): Promise<(string | undefined)[]> {
    return this.page
      .locator(`.ring.${kind}`)
      .evaluateAll((all) => all.map((ring) => ring.dataset.at));
  }

  async middleOf(at: string): Promise<{ x: number; y: number }> {
    const box = await this.place(at).locator('.target').boundingBox();
    if (!box) throw new Error(`${at} is not on the board`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  async press(target: Locator): Promise<void> {
    await (this.#hasTouch ? target.tap() : target.click());
  }

  /** Presses something, and waits until what was announced after that press is there. */
  async awaitingNews(act: () => Promise<unknown>): Promise<void> {
    await act();
    await this.page.evaluate(() => window.newsOfLastPress);
  }

  use(name: string | RegExp): Promise<void> {
    return this.awaitingNews(() => this.press(this.button(name)));
  }

  tap(at: string): Promise<void> {
    return this.awaitingNews(async () => {
      const { x, y } = await this.middleOf(at);
      await (this.#hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    });
  }

  type(key: string): Promise<void> {
    return this.awaitingNews(() => this.page.keyboard.press(key));
  }

  async stepInto(at: string): Promise<void> {
    await this.tap(at);
    if (await this.button('Step in').isVisible()) await this.use('Step in');
  }

  async beside(direction: string): Promise<string> {
    const size = (await this.board.getAttribute('aria-label'))?.match(/\d+/g) ?? [];
    const here = (await this.position())?.split(',') ?? [];
    const moved = (n: string, axis: number) =>
      (Number(n) + (headings[direction]?.[axis] ?? 0) + Number(size[axis])) % Number(size[axis]);
    return here.map(moved).join();
  }

  /** Carries out the terminal's commands by taps or clicks. */
  async tapOut(commands: string[]): Promise<void> {
    for (const command of commands) {
      const [verb, direction = '', distance = ''] = command.split(' ');
      if (verb === 'move') await this.stepInto(await this.beside(direction));
      else if (verb === 'shoot') {
        await this.use('Shoot');
        await this.tap(await this.beside(direction));
        if (distance !== '1') await this.use(distance);
        await this.use(`Fire ${direction}`);
      } else if (await this.button('Pick up').isVisible()) await this.use('Pick up');
    }
  }

  /** Carries them out by the keyboard alone. */
  async typeOut(commands: string[]): Promise<void> {
    for (const command of commands) {
      const [verb, direction = '', distance = ''] = command.split(' ');
      const arrow = arrowKeys[direction] ?? '';
      const keys =
        verb === 'move'
          ? [`Shift+${arrow}`]
          : verb === 'shoot'
            ? ['s', arrow, distance, 'Enter']
            : ['t'];
      for (const key of keys) await this.type(key);
    }
  }

  /** Presses a button that downloads a file. */
  async download(name: string): Promise<{ path: string; text: string }> {
    const started = this.page.waitForEvent('download');
    await this.press(this.button(name));
    const path = await (await started).path();
    return { path, text: readFileSync(path, 'utf8') };
  }

  /** Presses a button that asks for a file, and gives it one. */
  async upload(name: string, content: string | Buffer, fileName = 'picked.txt'): Promise<void> {
    const asked = this.page.waitForEvent('filechooser');
    await this.press(this.button(name));
    const chooser = await asked;
    if (!(await chooser.element().evaluate((input: Node) => input.isConnected))) {
      throw new Error('the file input is in no document');
    }
    await chooser.setFiles({ name: fileName, mimeType: '', buffer: Buffer.from(content) });
  }
}
