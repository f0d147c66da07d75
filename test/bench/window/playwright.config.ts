import { defineConfig } from '@playwright/test'

const QUARTER_HOUR = 900_000

export default defineConfig({
  testDir: '.',
  outputDir: '../../../test-results',
  timeout: QUARTER_HOUR,
  expect: { timeout: QUARTER_HOUR },
  workers: 1,
  reporter: 'dot',
})
