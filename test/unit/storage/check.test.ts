import { existsSync, readFileSync } from 'node:fs'
import { crc32 } from 'node:zlib'
import Sqlite from 'better-sqlite3'
import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { checkProject, importFile } from '@electron/services/import'
import { readDatabase } from '@electron/storage/database'
import { digest } from '@electron/storage/digest'
import { format2 } from '@electron/storage/format/2'
import { seal } from '@electron/storage/seal'
import { outcomeOf } from '@shared/fault'
import { defaultSettings } from '@shared/settings'
import { bytesOf } from '../../fixtures/released'
import { faultOf, fileOf, inspect, newPath, read } from '../reading/read'

const TABLE = 'town,x\nSète,1234.5\nLille,7\n'

async function refusalOf(source) {
  const [into, before] = [newPath(), readFileSync(source)]
  const fault = await faultOf(checkProject({ source, into }))
  expect([existsSync(into), readFileSync(source).equals(before)]).toEqual([false, true])
  return fault
}

test('a sound project is copied whole', async () => {
  const [{ file, cells }, into] = [await read(TABLE), newPath()]
  await checkProject({ source: file, into })
  expect(inspect(into).cells).toEqual(cells)
})

test.each([
  ['PRAGMA application_id = 1', /^not-a-project: .* not a Lariat project/],
  ['PRAGMA user_version = 999', /^newer-project/],
  ['CREATE VIEW more AS SELECT 1', /damaged/],
  ['DELETE FROM chunks WHERE id = 1', /damaged/],
  ['DELETE FROM words', /damaged/],
  [`REPLACE INTO settings VALUES (1, '${JSON.stringify({ ...defaultSettings, target: 'x' })}')`, /damaged/],
  ['DELETE FROM seal', /damaged/],
])('refuses a project after %s', async (change, message) => {
  const { file } = await read(TABLE)
  new Sqlite(file).exec(change).close()
  expect(await refusalOf(file)).toMatch(message)
})

/** With every checksum made good, so that only a check of the JSON can refuse it. */
async function forged(format, change) {
  let file = fileOf(bytesOf('long'))
  if (format === 'today') {
    const source = file
    file = newPath()
    await checkProject({ source, into: file })
  }
  const database = new Sqlite(file).function('crc32', (bytes) => crc32(bytes))
  database.exec(`${change}; UPDATE documents SET crc = crc32(bytes)`).close()
  await seal(file)
  return file
}

const inDocument = (name, path, value) =>
  `UPDATE documents SET bytes = CAST(json_set(CAST(bytes AS TEXT), '$.${path}', ${value}) AS BLOB) WHERE name = '${name}'`
const inColumn = (table, column, path, value) =>
  `UPDATE ${table} SET ${column} = json_set(${column}, '$.${path}', ${value})`

describe.each(['released', 'today'])('in the format of %s, with sound checksums', (format) => {
  test.each([
    ['settings', (value) => inColumn('settings', 'json', 'target', value)],
    ['a summary', (value) => inColumn('runs', 'summary', 'madeAt', value)],
    ['a result', (value) => inColumn('runs', 'result', 'target', value)],
    ['the dataset', (value) => inDocument('dataset', 'key', value)],
    ['the reading', (value) => inDocument('reading', 'file', value)],
  ])('a word is accepted in %s, and a number refused', async (_, change) => {
    await checkProject({ source: await forged(format, change("'word'")), into: newPath() })
    expect(await refusalOf(await forged(format, change(5)))).toMatch(/damaged/)
  })

  test.each([
    ['rows that its chunks do not hold', inDocument('dataset', 'rows', 5)],
    ['two columns of one name', inDocument('dataset', 'columns[0].name', "'Column 2'")],
    ['a slot that is no number', inDocument('layout', 'slots[0]', "json('null')")],
  ])('it is refused with %s', async (_, change) => {
    expect(await refusalOf(await forged(format, change))).toMatch(/damaged/)
  })
})

test('a file is held to the format that it claims, before it is migrated', async () => {
  const migrate = vi.spyOn(format2, 'migrate')
  // Later formats may have these; format 1 never did.
  for (const change of [
    inColumn('settings', 'json', 'models[0].name', "'boosting'"),
    inDocument('reading', 'format', "'spss'"),
  ])
    expect(await refusalOf(await forged('released', change))).toMatch(/damaged/)
  expect(migrate).not.toHaveBeenCalled()
  migrate.mockRestore()
})

test('refuses a project that is cut off, or has one bit changed in a value', async () => {
  const bytes = readFileSync((await read(TABLE)).file)
  expect(await refusalOf(fileOf(bytes.subarray(0, bytes.length / 2)))).toMatch(/damaged/)
  expect(await refusalOf(fileOf(bytes.subarray(0, -1)))).toMatch(/damaged/)
  expect(await refusalOf(fileOf(Buffer.concat([bytes, Buffer.of(0)])))).toMatch(/damaged/)
  bytes[bytes.indexOf(Buffer.from(Float64Array.of(1234.5).buffer))] ^= 1
  expect(await refusalOf(fileOf(bytes))).toMatch(/damaged/)
})

test('an import that fails or is cancelled leaves no file', async () => {
  const [into, controller] = [newPath(), new AbortController()]
  expect(await faultOf(importFile({ source: fileOf(`${TABLE}a,1,2\nb,1\n`), options: {}, into }))).toMatch(
    /^unreadable/,
  )
  const watch = { signal: controller.signal, onProgress: () => controller.abort() }
  expect(await faultOf(importFile({ source: fileOf(TABLE), options: {}, into }, watch))).toMatch(/^cancelled/)
  expect([into, `${into}-journal`].filter(existsSync)).toEqual([])
})

test('whichever bit of a saved project is changed, it is refused or holds the same', async () => {
  const bytes = readFileSync('test/fixtures/every-feature.lariat')
  function contentsOf(file) {
    const tables = ['documents', 'chunks', 'words', 'settings', 'runs']
    return readDatabase(file, (database) =>
      digest(tables.map((name) => database.prepare(`SELECT * FROM ${name}`).all())),
    )
  }
  // Opening migrates the copy, so the sound file goes the same way as the altered ones.
  const opened = newPath()
  await checkProject({ source: fileOf(bytes), into: opened })
  const sound = contentsOf(opened)
  // Most of the file is empty room, and the first bytes of each page say where its rows are.
  const used = [...bytes.keys()].filter((at) => bytes[at])
  const places = fc.oneof(
    fc.nat(used.length - 1).map((nth) => used[nth]),
    fc.tuple(fc.nat(bytes.length / 32_768 - 1), fc.nat(120)).map(([page, at]) => page * 32_768 + at),
  )
  const holds = fc.asyncProperty(places, fc.nat(7), async (place, bit) => {
    const [altered, into] = [Buffer.from(bytes), newPath()]
    altered[place] ^= 1 << bit
    const outcome = await outcomeOf(() => checkProject({ source: fileOf(altered), into }))
    if ('fault' in outcome) expect(outcome.fault.code).toMatch(/^(not-a|newer)-project$/)
    else expect(contentsOf(into)).toBe(sound)
  })
  await fc.assert(holds, { numRuns: 60 })
})
