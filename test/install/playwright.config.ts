import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: '.',
  outputDir: '../../test-results',
  timeout: 900_000,
  expect: { timeout: 60_000 },
  workers: 1,
  reporter: 'list',
})
