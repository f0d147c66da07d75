import { resolve } from 'node:path'
import { defineConfig } from 'vitest/config'
import { assemblyScript } from './scripts/assembly-plugin.ts'

export default defineConfig({
  resolve: {
    alias: {
      '@shared': resolve('shared'),
      '@electron': resolve('electron'),
      'sav-reader': resolve('node_modules/sav-reader/dist/index.js'),
    },
  },
  plugins: [assemblyScript()],
  test: { include: ['test/unit/**/*.test.ts'], setupFiles: ['test/unit/seed.ts'], testTimeout: 120_000 },
})
