// The page drops a press that comes too soon after the last. A test does not wait, as a person would:
// it gives each press the time at which that person would have made it.
import type { BrowserContext, Page } from '@playwright/test';

declare global {
  interface Window {
    /** If it is set, every press bears this time. */
    hastyPressAt?: number;
  }
}

export async function pressAtLeisure(context: BrowserContext): Promise<void> {
  await context.addInitScript(() => {
    Object.defineProperty(PointerEvent.prototype, 'timeStamp', {
      configurable: true,
      get: () => window.hastyPressAt ?? performance.now() + 1000,
    });
  });
}

/** The presses of `act` bear a time, by the page's clock. */
export async function pressAt(page: Page, time: number, act: () => Promise<void>): Promise<void> {
  await page.evaluate((at) => (window.hastyPressAt = at), time);
  await act();
  await page.evaluate(() => delete window.hastyPressAt);
}
