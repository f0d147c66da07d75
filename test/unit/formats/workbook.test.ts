import { readFileSync } from 'node:fs'
import { inflateSync } from 'node:zlib'
import { CFB, utils, write } from '@e965/xlsx'
import { expect, test } from 'vitest'
import { importFile } from '@electron/services/import'
import { readDatabase } from '@electron/storage/database'
import { readSourceCopy } from '@electron/storage/documents'
import { faultOf, inspect, newPath, read } from '../reading/read'

function workbook(sheets, bookType = 'xlsx', date1904 = false) {
  const book = utils.book_new()
  for (const [name, rows] of Object.entries(sheets)) utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name)
  book.Workbook = { WBProps: { date1904 } }
  return write(book, { type: 'buffer', bookType, compression: true })
}
const formatted = (v, z) => ({ t: 'n', v, z })
const TABLE = [
  ['a', 'b'],
  [5, 2],
  [3, 4],
]

test.each([
  ['xlsx', false],
  ['xlsx', true],
  ['xls', false],
  ['xls', true],
  ['ods', false],
])('%s, with 1904 dates: %s', async (type, date1904) => {
  // 1 January 2024 in each system.
  const day = formatted(date1904 ? 43_830 : 45_292, 'yyyy-mm-dd')
  const row = [day, { t: 'n', v: 7.125, f: '1+1' }, formatted(0.12, '0%'), '01200', true]
  const { cells } = await read(
    workbook({ S: [['day', 'sum', 'share', 'zip', 'open'], row, row] }, type, date1904),
    {},
    'any.bin',
  )
  expect(Object.values(cells).map(([first]) => first)).toEqual(['2024-01-01', 7.125, 0.12, '01200', 'TRUE'])
})

test('formats give units and padded codes, and errors are missing', async () => {
  const row = (last) => [formatted(1200, '00000'), formatted(5, '#,##0.00 [$€-40C]'), last]
  const { cells, columns } = await read(workbook({ S: [['zip', 'cost', 'ratio'], row({ t: 'e', v: 7 }), row(2)] }))
  expect([cells.zip[0], columns[1].unit, cells.ratio]).toEqual(['01200', '€', [null, 2]])
})

test('a format that pads with zeros rounds no measure', async () => {
  const rows = [12.5, 33.25, 40].map((weight, at) => [formatted(weight, '00'), 5 * at])
  expect((await read(workbook({ S: [['weight', 'n'], ...rows] }))).cells.weight).toEqual([12.5, 33.25, 40])
})

test('the first sheet that holds a table is read, and the others can be chosen', async () => {
  const cover = [['Sales report'], ['Author', 'Finance'], ['Date', '2024-01-31'], ['Version', 2]]
  const bytes = workbook({
    Cover: cover,
    Empty: [],
    Data: TABLE,
    More: [
      ['c', 'd'],
      [1, 2],
      [7, 4],
      [3, 3],
      [9, 1],
    ],
  })
  expect((await read(bytes)).reading).toMatchObject({ sheet: 'Data', sheets: ['Cover', 'Data', 'More'] })
  expect((await read(bytes, { sheet: 'more' })).rows).toBe(4)
  expect(await faultOf(read(bytes, { sheet: 'Nope' }))).toMatch(/^bad-option: .* no sheet called Nope/)
})

test('a project keeps the chosen sheet alone, and can read it again', async () => {
  const { file } = await read(
    workbook({
      Data: TABLE,
      Pay: [
        ['who', 'pay'],
        ['confidential', 9],
      ],
    }),
  )
  expect(inflateSync(readDatabase(file, readSourceCopy)).includes('confidential')).toBe(false)
  expect(readFileSync(file).includes('lariat-test-')).toBe(false)
  const into = newPath()
  await importFile({ source: file, kept: true, options: { types: [{ column: 'a', type: 'category' }] }, into })
  expect(inspect(into).cells).toEqual({ a: ['5', '3'], b: [2, 4] })
})

test('a cut-off or locked workbook is named', async () => {
  const bytes = workbook({ Data: TABLE })
  expect(await faultOf(read(bytes.subarray(0, bytes.length - 100)))).toMatch(/^unreadable: .* cut off/)

  const locked = CFB.utils.cfb_new()
  for (const stream of ['EncryptionInfo', 'EncryptedPackage']) CFB.utils.cfb_add(locked, `/${stream}`, Buffer.alloc(64))
  expect(await faultOf(read(CFB.write(locked, { type: 'buffer' })))).toMatch(/^unreadable: .* password/)
})

test('only the sheet that is read counts towards the limit on size', async () => {
  const bytes = workbook({ Data: TABLE, Archive: TABLE })
  // The unpacked size, in the archive's directory.
  bytes.writeUInt32LE(600_000_000, bytes.lastIndexOf('xl/worksheets/sheet2.xml') - 22)
  expect((await read(bytes)).reading).toMatchObject({ sheet: 'Data', sheets: ['Data', 'Archive'] })
  expect(await faultOf(read(bytes, { sheet: 'Archive' }))).toMatch(/^too-large: .* 500 MB/)
})
