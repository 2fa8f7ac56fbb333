// The page drops a press that comes too soon after the last. A test does not wait, as a person would:
// it gives each press the time at which that person would have made it.
import type { BrowserContext, Page } from '@playwright/test';

declare global {
  interface Window {
    /** If it is set, every press bears this time. */
    hastyPressAt?: number;
    newsOfLastPress?: Promise<void>;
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

/**
 * A screen announces itself as it opens, and a press may have been waiting for that. So news is
 * listened for from the moment of the press, and not from when the test set out to make it.
 */
export async function listenForNews(context: BrowserContext): Promise<void> {
  await context.addInitScript(() => {
    const listen = (press: UIEvent) => {
      // A click that a pointer made is the end of a press, and not another.
      if (press.type === 'click' && press.detail > 0) return;
      window.newsOfLastPress = new Promise((resolve) => {
        new MutationObserver((_, observer) => {
          observer.disconnect();
          resolve();
        }).observe(document.querySelector('.notices [role=log]') as Node, { childList: true });
      });
    };
    for (const kind of ['pointerdown', 'keydown', 'click'] as const) {
      addEventListener(kind, listen, { capture: true });
    }
  });
}
