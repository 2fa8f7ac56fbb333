import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

/** Runs all of axe-core's default rules on the screen as it is, in both themes. */
export async function expectAccessible(page: Page): Promise<void> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    const { dataset } = document.documentElement;
    const found: string[] = [];
    for (const theme of dataset.theme === 'dark' ? ['light', 'dark'] : ['dark', 'light']) {
      dataset.theme = theme;
      const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
        resultTypes: ['violations'],
        preload: false,
      });
      for (const { id, nodes } of violations) {
        found.push(...nodes.map((node) => `${theme}: ${id}: ${node.html.slice(0, 200)}`));
      }
    }
    return found;
  });
  expect(faults).toEqual([]);
}
