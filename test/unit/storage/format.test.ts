import { crc32 } from 'node:zlib'
import Sqlite from 'better-sqlite3'
import { expect, test } from 'vitest'
import { checkProject } from '@electron/services/import'
import { BlockReader, BlockWriter } from '@electron/storage/blocks'
import { listTables, readDocument, writeDocument } from '@electron/storage/documents'
import { readProject, readRuns } from '@electron/storage/format/1'
import { applyUpgrades } from '@electron/storage/format/2'
import { renameNotices } from '@electron/storage/format/2/renamed-notices'
import { seal } from '@electron/storage/seal'
import { openTable } from '@electron/storage/table'
import { bytesOf } from '../../fixtures/released'
import { faultOf, fileOf, newPath, read } from '../reading/read'

test('upgrades change each kind of JSON in turn, and a run sees the project as it was', () => {
  const database = new Sqlite(bytesOf('shops'))
  applyUpgrades(database, [
    {
      project({ dataset, reading, settings }) {
        dataset.mark = reading.mark = 1
        delete settings.target
      },
      run: ({ summary, result }, { settings }) => void (summary.mark = result.mark = settings.target),
    },
    { project: ({ dataset }) => void dataset.mark++ },
  ])
  const { dataset, reading, settings } = readProject(database)
  expect([dataset.mark, reading.mark, settings.target]).toEqual([2, 1, undefined])
  expect([...readRuns(database)].map(({ id, summary, result }) => [id, summary.mark, result.mark])).toEqual(
    [1, 2, 4, 5, 6, 7, 8].map((id) => [id, 'Sales', 'Sales']),
  )
  for (const { crc, bytes } of database.prepare('SELECT * FROM documents').all()) expect(crc32(bytes)).toBe(crc)
})

test('a renamed notice takes its new key and values, and its namesakes are left alone', () => {
  const database = new Sqlite(bytesOf('troubles'))
  const noticesOf = (id) => [...readRuns(database)].find((run) => run.id === id).result.notices
  const [[rare], few] = [noticesOf(6), noticesOf(7)]
  applyUpgrades(database, [renameNotices({ 'few-rows.outcome': { key: 'rare', values: { rows: 'rarer' } } })])
  expect(noticesOf(6)[0]).toEqual({ code: 'rare', columns: ['rare'], values: { rarer: rare.values.rows } })
  expect(noticesOf(7)).toEqual(few)
})

test('migrating leaves the chunks and words as they are', async () => {
  const into = newPath()
  await checkProject({ source: fileOf(bytesOf('shops')), into })
  const [before, after] = [bytesOf('shops'), into].map((source) => {
    const database = new Sqlite(source)
    const blocks = database.prepare('SELECT * FROM chunks UNION ALL SELECT * FROM words').all()
    database.close()
    return blocks
  })
  expect(after).toEqual(before)
})

test('a second table has its own blocks and documents, and is checked too', async () => {
  const { file } = await read('town,x\nSète,1\nLille,7\n')
  const database = new Sqlite(file)
  for (const name of ['dataset', 'layout', 'reading']) writeDocument(database, name, readDocument(database, name), 3)
  const writer = new BlockWriter(database, undefined, 3)
  writer.allWords(0, ['Metz', 'Pau'])
  for (const slot of [0, 1]) writer.chunk(slot, 0, Float64Array.of(1, 0))
  expect(listTables(database)).toEqual([0, 3])
  await seal(file)

  const into = newPath()
  await checkProject({ source: file, into })
  const seen = [undefined, 3].map((table) => {
    const opened = openTable({ file: into, table })
    const cells = [opened.levels(0), [...opened.read(1, 0)]]
    opened.close()
    return cells.flat()
  })
  expect(seen).toEqual([
    ['Sète', 'Lille', 1, 7],
    ['Metz', 'Pau', 1, 0],
  ])

  writer.clear()
  expect(new BlockReader(database).allWords(0)).toEqual(['Sète', 'Lille'])
  database.close()
  expect(await faultOf(checkProject({ source: file, into: newPath() }))).toMatch(/damaged/)
})
