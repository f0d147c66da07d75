import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeEach, expect, test, vi } from 'vitest'
import { startTable } from '../bench/results-table.js'

const docs = mkdtempSync(join(tmpdir(), 'lariat-'))
const page = join(docs, 'speed.md')
const marked = (name, cell) => `<!-- bench: ${name} -->\n\n| Fit |\n| --- |\n| ${cell} |\n`
const pageWith = (cell) => `# Speed\n\n${marked('fits-wide', '9 s')}\nText.\n\n${marked('fits', cell)}\nThe end.\n`

afterAll(() => rmSync(docs, { recursive: true }))
beforeEach(() => {
  vi.spyOn(console, 'log').mockImplementation(() => undefined)
  vi.stubEnv('SEED', undefined)
  writeFileSync(page, pageWith('1 s'))
})

test('a benchmark rewrites its own table and nothing else, once it has finished', async () => {
  const { addRow, save } = startTable('fits', ['Fit'], docs)
  addRow('2 s')
  expect(readFileSync(page, 'utf8')).toBe(pageWith('1 s'))
  await save()
  expect(readFileSync(page, 'utf8')).toBe(pageWith('2 s'))
})

test('a run on another seed leaves the docs alone', async () => {
  vi.stubEnv('SEED', '2')
  await startTable('fits', ['Other'], docs).save()
  expect(readFileSync(page, 'utf8')).toBe(pageWith('1 s'))
})

test('a table with no mark is refused before anything is measured, and every benchmark has its mark', () => {
  expect(() => startTable('unmarked', ['Fit'], docs)).toThrow('bench: unmarked')
  const sources = readdirSync('test/bench').flatMap((file) =>
    file.endsWith('.js') ? readFileSync(join('test/bench', file), 'utf8') : [],
  )
  const names = sources.flatMap((source) => /startTable\('([\w-]+)'/.exec(source)?.[1] ?? [])
  expect(names).toContain('peers')
  for (const name of names) expect(() => startTable(name, [])).not.toThrow()
})
