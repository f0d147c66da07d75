import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { afterAll } from 'vitest'

/** A scratch folder, and the built command run inside it. */
export function commandLine() {
  const folder = mkdtempSync(join(tmpdir(), 'lariat-test-'))
  afterAll(() => rmSync(folder, { recursive: true }))
  const run = (...args) =>
    spawnSync(process.execPath, [resolve('scripts/lariat.js'), ...args], {
      cwd: folder,
      encoding: 'utf8',
      maxBuffer: 1 << 28,
    })
  return {
    folder,
    run,
    json(...args) {
      const { status, stdout } = run(...args, '--json')
      return { status, ...JSON.parse(stdout) }
    },
    /** Writes arrays by column name as a CSV file. */
    write(name, data) {
      const columns = Object.values(data)
      const rows = columns[0].map((_, i) => columns.map((column) => column[i] ?? ''))
      const header = Object.keys(data).map((column) => `"${column}"`)
      writeFileSync(join(folder, name), [header, ...rows].map((row) => `${row.join(',')}\n`).join(''))
      return name
    },
  }
}
