import { readdirSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { assemblyScript } from './scripts/assembly-plugin'
import { thirdPartyNotices } from './scripts/notices-plugin'

const notices = thirdPartyNotices()
// sav-reader names no entry for `import`.
const alias = { '@shared': resolve('shared'), 'sav-reader': resolve('node_modules/sav-reader/dist/index.js') }
const workers = readdirSync('electron/workers')
  .filter((file) => file.endsWith('.entry.ts'))
  .map((file) => [basename(file, '.entry.ts'), resolve('electron/workers', file)])
// CommonJS starts faster, and a sandboxed preload can be nothing else. One flat folder lets any chunk find a worker.
const output = { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' } as const

export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [assemblyScript(), notices],
    build: {
      rolldownOptions: {
        input: {
          index: resolve('electron/main/index.ts'),
          cli: resolve('electron/cli/index.ts'),
          command: resolve('electron/cli/command.ts'),
          ...Object.fromEntries(workers),
        },
        // Less to parse at each start. Names stay, for stack traces; the licences are in the notices file.
        output: { ...output, comments: false, minify: { mangle: false, compress: false } },
      },
    },
  },
  preload: {
    resolve: { alias },
    build: { rolldownOptions: { input: { index: resolve('electron/preload/index.ts') }, output } },
  },
  renderer: {
    root: 'renderer',
    resolve: { alias },
    plugins: [vue(), notices],
    build: { minify: true, chunkSizeWarningLimit: 2000, rolldownOptions: { input: resolve('renderer/index.html') } },
  },
})
