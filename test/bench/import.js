// How fast each format is imported, at two sizes ten times apart.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { utils, write } from '@e965/xlsx'
import { parquetWriteBuffer } from 'hyparquet-writer'
import { lariat, megabytes, seconds, times } from './measure.js'
import { startTable } from './results-table.js'

const REGIONS = ['North', 'South', 'East', 'West']
const number = (row, column) => Math.round(Math.sin(row * 9 + column) * 1e6) / 100
const region = (row, column) => REGIONS[(row + column) % 4]
const note = (row, column) => `Note ${column} on order ${(row * 7_654_321) % 1_000_000_007}`
const day = (row, column) => new Date((15_000 + ((row * 37 + column) % 4500)) * 86_400_000)
const NUMBERS = [region, ...Array(9).fill(number)]
const MIXED = [region, region, note, note, day, day, ...Array(4).fill(number)]
const NAMES = NUMBERS.map((_, column) => `x${column}`)

const rowsOf = (count, columns) =>
  Array.from({ length: count }, (_, row) => columns.map((cellAt, column) => cellAt(row, column)))

const text = (cell, separator) => (rows) => [NAMES, ...rows].map((row) => row.map(cell).join(separator)).join('\n')
const workbook = (bookType, copies) => (rows) => {
  const [book, sheet] = [utils.book_new(), utils.aoa_to_sheet([NAMES, ...rows], { dense: true })]
  for (let copy = 0; copy < copies; copy++) utils.book_append_sheet(book, sheet)
  return write(book, { type: 'buffer', bookType, bookSST: copies > 1, compression: true })
}
const parquet = (rows) =>
  Buffer.from(
    parquetWriteBuffer({
      columnData: NAMES.map((name, column) => ({
        name,
        data: rows.map((row) => row[column]),
        type: { number: 'DOUBLE', string: 'STRING', object: 'TIMESTAMP' }[typeof rows[0][column]],
      })),
    }),
  )
const euros = (cell) => (typeof cell === 'number' ? `${String(cell).replace('.', ',')} €` : cell)
const inFrench = new Intl.NumberFormat('fr')
const french = (cell) => (typeof cell === 'number' ? inFrench.format(cell) : cell)
const dayFirst = (cell) =>
  cell instanceof Date ? cell.toISOString().slice(0, 10).split('-').reverse().join('/') : cell

const FORMATS = [
  ['plain.csv', 200_000, NUMBERS, text(String, ',')],
  ['french.csv', 100_000, NUMBERS, text(french, ';')],
  ['euros.csv', 20_000, NUMBERS, text(euros, ';')],
  ['mixed.csv', 200_000, MIXED, text(dayFirst, ',')],
  ['table.parquet', 200_000, NUMBERS, parquet],
  ['mixed.parquet', 100_000, MIXED, parquet],
  ['table.xlsx', 10_000, NUMBERS, workbook('xlsx', 1)],
  ['mixed.xlsx', 10_000, MIXED, workbook('xlsx', 2)],
  ['table.xls', 5000, NUMBERS, workbook('xls', 1)],
  ['table.ods', 5000, NUMBERS, workbook('ods', 1)],
]

const folder = mkdtempSync(join(tmpdir(), 'lariat-bench-'))

async function measure(name, rows, columns, encode) {
  const file = join(folder, name)
  writeFileSync(file, encode(rowsOf(rows, columns)))
  const run = await lariat('profile', file)
  if (run.rows !== rows) throw new Error(`${name}: read ${run.rows} rows of ${rows}`)
  return run
}

try {
  const { addRow, save } = startTable('import', [
    'File',
    'Rows',
    'Time',
    'Ten times the rows',
    'Growth past start-up',
    'Memory',
  ])
  for (const [name, rows, columns, encode] of FORMATS) {
    const runs = []
    for (const count of [3, rows, 10 * rows]) runs.push(await measure(name, count, columns, encode))
    const [tiny, small, large] = runs.map(({ whole }) => whole)
    const growth = times((large - tiny) / (small - tiny))
    addRow(name, rows.toLocaleString('en'), seconds(small), seconds(large), growth, megabytes(runs[2].megabytes))
  }
  await save()
} finally {
  rmSync(folder, { recursive: true })
}
