// How fast each format is imported, at two sizes ten times apart: node test/bench/import.js
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { utils, write } from '@e965/xlsx'
import { parquetWriteBuffer } from 'hyparquet-writer'

const COMMAND = join(import.meta.dirname, '..', '..', 'scripts', 'lariat.js')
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
  ['plain.csv', 50_000, text(String, ',')],
  ['euros.csv', 10_000, text(euros, ';')],
  ['table.parquet', 50_000, parquet],
  ['table.xlsx', 5000, workbook('xlsx')],
  ['table.xls', 2000, workbook('xls')],
  ['table.ods', 2000, workbook('ods')],
]

const folder = mkdtempSync(join(tmpdir(), 'lariat-bench-'))

/** The best of three runs of `lariat profile`. */
function measure(name, rows, encode) {
  const file = join(folder, name)
  writeFileSync(file, encode(rowsOf(rows)))
  const runs = [1, 2, 3].map(() => {
    const start = performance.now()
    const read = JSON.parse(execFileSync(process.execPath, [COMMAND, 'profile', file, '--json'])).rows
    if (read !== rows) throw new Error(`${name}: read ${read} rows of ${rows}`)
    return (performance.now() - start) / 1000
  })
  return { seconds: Math.min(...runs), megabytes: statSync(file).size / 1e6 }
}

try {
  const results = FORMATS.map(([name, rows, encode]) => {
    const [tiny, small, large] = [3, rows, rows * 10].map((count) => measure(name, count, encode))
    return {
      file: name,
      rows: `${rows} / ${rows * 10}`,
      MB: +large.megabytes.toFixed(1),
      'start-up s': +tiny.seconds.toFixed(2),
      'small s': +small.seconds.toFixed(2),
      'large s': +large.seconds.toFixed(2),
      'growth past start-up': +((large.seconds - tiny.seconds) / (small.seconds - tiny.seconds)).toFixed(1),
    }
  })
  console.table(results)
} finally {
  rmSync(folder, { recursive: true })
}
