import { readFileSync, utimesSync, writeFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { zipSync } from 'fflate'
import { parquetWriteBuffer } from 'hyparquet-writer'
import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { memoryInput } from '@electron/formats/input'
import { openSource } from '@electron/formats/open'
import { importInto } from '@electron/reading/import'
import { importFile } from '@electron/services/import'
import { faultOf, fileOf, inspect, newPath, read } from '../reading/read'

const fixture = (name) => readFileSync(new URL(`../../fixtures/formats/${name}`, import.meta.url))
const CSV = 'town,size\nSète,1.5\nLille,\nSète,7\n'
const CLEAN = { town: ['Sète', 'Lille', 'Sète'], size: [1.5, null, 7] }
const RECORDS = [{ town: 'Sète', size: 1.5 }, { town: 'Lille' }, { size: 7, town: 'Sète' }]
const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])))
const PAGE = `<html><style>td{}</style><table><tr><td>Menu</table><table><tr><th>town<th>size
  <tr><td><b>S&egrave;te</b><td>1,5<tr><td>Lille<td>&nbsp;<tr><td>Sète<td x:num="7">7,0</table>`

test.each(
  Object.entries({
    gzip: gzipSync(CSV),
    zip: zip({ 'README.txt': CSV.repeat(3), '__MACOSX/._a.csv': CSV.repeat(4), 'out/a.csv': CSV }),
    'JSON records': JSON.stringify(RECORDS, null, 1),
    'JSON in an envelope': JSON.stringify({ tags: [{ a: 1 }], result: { count: 3, items: RECORDS } }),
    'JSON lines': RECORDS.map((record) => JSON.stringify(record)).join('\r\n'),
    'packed JSON lines': gzipSync(RECORDS.map((record) => `${JSON.stringify(record)}\n`).join('')),
    'JSON by columns': JSON.stringify(CLEAN),
    'pandas’ JSON': JSON.stringify({ town: { ...CLEAN.town }, size: { ...CLEAN.size } }).replace('null', 'NaN'),
    'JSON rows': JSON.stringify([
      ['town', 'size'],
      ['Sète', 1.5],
      ['Lille', null],
      ['Sète', 7],
    ]),
    'a web page': PAGE,
    'a web page in Windows-1252': iconv.encode(PAGE, 'windows-1252'),
    'a web page in UTF-16': iconv.encode(PAGE, 'utf16'),
  }),
)('%s gives the clean table, also from the project’s copy', async (_, content) => {
  const { cells, file, reading } = await read(content, {}, 'any.xls')
  const into = newPath()
  await importFile({ source: file, kept: true, options: reading.options, into })
  expect([cells, inspect(into).cells]).toEqual([CLEAN, CLEAN])
})

test('a zip’s largest table is read, and the others can be chosen', async () => {
  const archive = zip({ 'small.csv': 'a,b\n1,5\n4,2\n', 'large.csv': CSV })
  expect(await read(archive)).toMatchObject({ cells: CLEAN, messages: [expect.stringContaining('small.csv')] })
  expect((await read(archive, { sheet: 'small.csv' })).cells).toEqual({ a: [1, 4], b: [5, 2] })
})

test('JSON keeps nested values and long identifiers', async () => {
  const { cells } = await read('[{"id":9007199254740993,"at":{"x":1.5}},{"id":9007199254740995,"at":{"x":4}}]')
  expect(cells).toEqual({ id: ['9007199254740993', '9007199254740995'], 'at.x': [1.5, 4] })
})

test('a web page’s merged cells', async () => {
  const { cells } = await read(`<table><tr><th rowspan=2>Year<th colspan=2>Web<tr><th>In<th>Out
    <tr><td rowspan=2>2020<td>5<td>1<tr><td>7<td>3<tr><td>2021<td>2<td>9</table>`)
  expect(cells).toEqual({ Year: [2020, 2020, 2021], 'Web In': [5, 7, 2], 'Web Out': [1, 3, 9] })
})

describe('SPSS', () => {
  test.each(['plain.sav', 'compressed.sav'])('%s keeps its labels, missing codes, dates and accents', async (name) => {
    expect((await read(fixture(name))).cells).toEqual({
      Âge: [34, 51.5, null, null],
      sex: ['Homme', 'Féminin', 'Féminin', null],
      rating: [1, 4, 7, 10],
      town: ['Città', 'Besançon-lès-Évry', null, 'Città'],
      seen: ['2024-03-25', '1969-12-31', null, '2024-01-01'],
    })
  })

  test('that is cut off anywhere is refused', async () => {
    const whole = fixture('compressed.sav')
    for (let length = 10; length < whole.length - 8; length += 37)
      expect(await faultOf(read(whole.subarray(0, length)))).toMatch(/cut off or damaged/)
  })
})

test('Parquet’s zoned times keep their clock, and two columns may share a name', async () => {
  expect((await read(fixture('zoned.parquet'))).cells.at).toEqual([
    '2024-01-01 00:30',
    '2024-03-31 03:30',
    '2024-07-01 00:30',
  ])
  const columnData = [
    { name: 'aa', data: [1.5, 2] },
    { name: 'ab', data: [7.5, 4] },
  ].map((one) => ({ ...one, type: 'DOUBLE' }))
  const twins = Buffer.from(
    Buffer.from(parquetWriteBuffer({ columnData })).toString('latin1').replaceAll('\x02ab', '\x02aa'),
    'latin1',
  )
  expect((await read(twins)).cells).toEqual({ aa: [1.5, 2], 'aa (2)': [7.5, 4] })
})

test('a run from before zones were read still gets its times in UTC', async () => {
  const { head } = await openSource(memoryInput(fixture('zoned.parquet'), 'zoned'), {}, { utcTimes: true })
  expect(head[1].cells[0]).toEqual({ day: Date.UTC(2023, 11, 31, 23, 30) / 86_400_000, offset: 0 })
})

test.each([
  ['<stata_dta><header>', /Stata format/],
  ['\x72\x02\x01\0\x03\0', /Stata format/],
  [gzipSync('X\n\0\0\0\x03\0'), /R format/],
  ['$FL3@(#)', /zsav/],
  ['%PDF-1.7', /PDF format/],
  ['<?xml version="1.0"?><rows/>', /XML format/],
  ['<html><body>Sign in</body></html>', /web page without a table/],
  [zip({ '[Content_Types].xml': '<a/>', 'word/document.xml': '<a/>' }), /Word format/],
  [zip({ 'a.dta': '<stata_dta>' }), /Stata format/],
  ['BZh91AY&SY', /packed as bzip2/],
  [gzipSync(CSV).subarray(0, 30), /cut off/],
  [PAGE.slice(0, -8), /cut off/],
  ['{"a":1}\n{"a":2}\n{"a":', /Line 3 .* not valid JSON/],
])('refusal %# names its cause', async (content, cause) => {
  expect(await faultOf(read(typeof content === 'string' ? Buffer.from(content, 'latin1') : content))).toMatch(cause)
})

test.each([false, true])(
  'a source that is rewritten while it is read is refused; its time put back: %s',
  async (putBack) => {
    const version = (digit) => `a,b\n${`${digit}.5,${digit}\n`.repeat(400_000)}`
    const source = fileOf(version(1))
    utimesSync(source, 1e9, 1e9)
    const rewrite = (share) => {
      if (share > 0) writeFileSync(source, version(2))
      if (putBack) utimesSync(source, 1e9, 1e9)
    }
    expect(await faultOf(importInto({ source, options: {}, into: newPath() }, rewrite))).toMatch(
      /changed while it was being read/,
    )
  },
)
