import { appendFileSync } from 'node:fs'
import { join, parse } from 'node:path'
import Papa from 'papaparse'
import { isoDate, type Column } from '@shared/dataset'
import type { Notice } from '@shared/notice'
import type { ReadingOptions } from '@shared/reading'
import type { Recipe } from '@shared/recipe'
import { holdsWords } from '../engine/compute/table'
import { openTable } from '../storage/table'
import { scratchFolder } from './scratch'
import { openSource, type OpenedData } from './source'

const WRITTEN: ReadingOptions = { separator: ',', decimal: '.', headerRow: 1, encoding: 'utf-8' }

/** A number keeps its currency, so that another than the model's is still noticed. */
function textOf(value: number, { type, unit }: Column): string {
  return type === 'date' ? isoDate(value) : /^(\p{Sc}|[A-Z]{3})$/u.test(unit ?? '') ? `${value} ${unit}` : String(value)
}

function writeTable({ ref }: OpenedData, path: string): void {
  const table = openTable(ref)
  const write = (rows: string[][]): void => appendFileSync(path, `${Papa.unparse(rows, { quotes: true })}\r\n`)
  try {
    write([table.columns.map(({ name }) => name)])
    table.chunkSizes.forEach((size, chunk) => {
      const cells = table.columns.map((column, place) =>
        Array.from(table.read(place, chunk), (value) =>
          Number.isNaN(value) ? '' : holdsWords(column) ? table.word(place, value) : textOf(value, column),
        ),
      )
      write(Array.from({ length: size }, (_, row) => cells.map((column) => column[row])))
    })
  } finally {
    table.close()
  }
}

/** A file to predict, after the command's own steps, as a plain file. What is in doubt is read as in training. */
export async function preparedRows(
  path: string,
  given: ReadingOptions,
  { reading, missing }: Recipe,
  prepare: (source: OpenedData) => Promise<OpenedData>,
): Promise<{ path: string; options: ReadingOptions; notices: Notice[] }> {
  const options = { ...given, missing: [...missing, ...(given.missing ?? [])] }
  const first = await openSource(path, options)
  const has = (code: Notice['code']): boolean => first.dataset.notices.some((notice) => notice.code === code)
  const habits = {
    ...(has('ambiguous-date') && { dateOrder: reading.dateOrder }),
    ...(has('ambiguous-number') && { decimal: reading.decimal }),
  }
  const source = await prepare(Object.keys(habits).length ? await openSource(path, { ...options, ...habits }) : first)
  const written = join(scratchFolder(), `${parse(path).name}.csv`)
  writeTable(source, written)
  return { path: written, options: { ...WRITTEN, anyUnit: given.anyUnit }, notices: source.dataset.notices }
}
