import { defineConfig } from '@playwright/test';

import { launchOptions } from './browser.ts';
import type { Options } from './fixtures.ts';

export default defineConfig<Options>({
  testMatch: '*_test.ts',
  outputDir: '../../build/web/test-results',
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  // No test is timed. These only end one that hangs, even on a busy machine.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  use: {
    launchOptions: launchOptions('chromium-headless-shell'),
    // It would fetch the whole site for every test.
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
    timezoneId: 'Europe/London',
    actionTimeout: 60_000,
  },
  // A test runs on a phone, unless its title has @desktop, or @both.
  projects: [
    {
      name: 'phone',
      grepInvert: /@desktop/,
      use: {
        viewport: { width: 360, height: 640 },
        hasTouch: true,
        isMobile: true,
        from: 'server',
      },
    },
    {
      name: 'desktop',
      grep: /@desktop|@both/,
      use: { viewport: { width: 1280, height: 800 }, from: 'disk' },
    },
  ],
});
