// On Electron's own Node: compares the models on a small table, and keeps the code that V8 compiled for it.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { root } from './setup/shell.js'

const folder = mkdtempSync(join(tmpdir(), 'lariat-build-'))
const table = join(folder, 'table.csv')
const rows = Array.from({ length: 60 }, (_, row) => {
  const [a, b, noise] = [1, 2, 3].map((k) => Math.sin(k * row * row))
  return [a.toFixed(3), b.toFixed(4), 'xyz'[row % 3], (a + b + noise).toFixed(2)].join()
})
writeFileSync(table, ['a,b,c,y', ...rows].join('\n'))

process.argv.splice(2, Infinity, 'compare', table, '--target', 'y', '--folds', '3', '--threads', '1')
const { saveCodeCache } = createRequire(import.meta.url)(join(root, 'out', 'main', 'cli.cjs'))
process.on('exit', () => {
  saveCodeCache()
  rmSync(folder, { recursive: true })
})
