import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll } from 'vitest'
import { importFile } from '@electron/services/import'
import { readDatabase } from '@electron/storage/database'
import { readDocument } from '@electron/storage/documents'
import { openTable } from '@electron/storage/table'
import { isoDate } from '@shared/dataset'
import { toFaultData } from '@shared/fault'
import { describeNotice } from '@shared/notice'
import { t } from '@shared/wording'

const folder = mkdtempSync(join(tmpdir(), 'lariat-test-'))
afterAll(() => rmSync(folder, { recursive: true }))
let files = 0

export const newPath = (name = 'work.db') => join(folder, `${files++}-${name}`)

export function fileOf(content, name = 'table.csv') {
  const path = newPath(name)
  writeFileSync(path, content)
  return path
}

/** A table's cells by column name: numbers, ISO dates and words, with null for a blank. */
export function cellsOf(ref) {
  const table = openTable(ref)
  const entries = table.columns.map(({ name, type }, column) => {
    const words = table.levels(column)
    const show = (value) => (type === 'number' ? value : type === 'date' ? isoDate(value) : words[value])
    const values = table.chunkSizes.flatMap((_, chunk) => [...table.read(column, chunk)])
    return [name, values.map((value) => (Number.isNaN(value) ? null : show(value)))]
  })
  table.close()
  return Object.fromEntries(entries)
}

export function inspect(file) {
  const [dataset, reading] = readDatabase(file, (db) => [readDocument(db, 'dataset'), readDocument(db, 'reading')])
  return {
    ...dataset,
    file,
    reading,
    cells: cellsOf({ file }),
    types: dataset.columns.map(({ type }) => type),
    codes: dataset.notices.map(({ code }) => code),
    messages: dataset.notices.map(describeNotice),
  }
}

export async function read(content, options = {}, name?) {
  const into = newPath()
  await importFile({ source: fileOf(content, name), options, into })
  return inspect(into)
}

/** The code and the message of the fault that some work ends in. */
export function faultOf(work) {
  return work.then(
    () => null,
    (error) => {
      const { code, key, values } = toFaultData(error)
      return `${code}: ${t(key, values)}`
    },
  )
}
