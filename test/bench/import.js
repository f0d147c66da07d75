// How fast each format is imported, at two sizes ten times apart.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { utils, write } from '@e965/xlsx'
import { parquetWriteBuffer } from 'hyparquet-writer'
import { lariat, megabytes, seconds, times } from './measure.js'
import { startTable } from './results-table.js'

const NAMES = ['region', ...Array.from({ length: 9 }, (_, column) => `x${column}`)]
const REGIONS = ['North', 'South', 'East', 'West']

function rowsOf(count) {
  const number = (row, column) => Math.round(Math.sin(row * 9 + column) * 1e6) / 100
  return Array.from({ length: count }, (_, row) =>
    NAMES.map((_, column) => (column ? number(row, column) : REGIONS[row % 4])),
  )
}

const text = (cell, separator) => (rows) => [NAMES, ...rows].map((row) => row.map(cell).join(separator)).join('\n')
const workbook = (bookType) => (rows) =>
  write(utils.book_new(utils.aoa_to_sheet([NAMES, ...rows], { dense: true })), {
    type: 'buffer',
    bookType,
    compression: true,
  })
const parquet = (rows) =>
  Buffer.from(
    parquetWriteBuffer({
      columnData: NAMES.map((name, column) => ({
        name,
        data: rows.map((row) => row[column]),
        type: column ? 'DOUBLE' : 'STRING',
      })),
    }),
  )
const euros = (cell) => (typeof cell === 'number' ? `${String(cell).replace('.', ',')} €` : cell)

const FORMATS = [
  ['plain.csv', 200_000, text(String, ',')],
  ['euros.csv', 20_000, text(euros, ';')],
  ['table.parquet', 200_000, parquet],
  ['table.xlsx', 10_000, workbook('xlsx')],
  ['table.xls', 5000, workbook('xls')],
  ['table.ods', 5000, workbook('ods')],
]

const folder = mkdtempSync(join(tmpdir(), 'lariat-bench-'))

async function measure(name, rows, encode) {
  const file = join(folder, name)
  writeFileSync(file, encode(rowsOf(rows)))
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
  for (const [name, rows, encode] of FORMATS) {
    const runs = []
    for (const count of [3, rows, 10 * rows]) runs.push(await measure(name, count, encode))
    const [tiny, small, large] = runs.map(({ whole }) => whole)
    const growth = times((large - tiny) / (small - tiny))
    addRow(name, rows.toLocaleString('en'), seconds(small), seconds(large), growth, megabytes(runs[2].megabytes))
  }
  await save()
} finally {
  rmSync(folder, { recursive: true })
}
