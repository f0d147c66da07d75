import { resolve } from 'node:path'
import { defineConfig } from 'vitest/config'
import { assemblyScript } from './scripts/assembly-plugin.ts'

export default defineConfig({
  resolve: { alias: { '@shared': resolve('shared'), '@electron': resolve('electron') } },
  plugins: [assemblyScript()],
  test: { include: ['test/unit/**/*.test.ts'], setupFiles: ['test/unit/seed.ts'], testTimeout: 120_000 },
})
