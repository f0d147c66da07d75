import { utils, write } from '@e965/xlsx'
import { describe, expect, test } from 'vitest'
import { faultOf, read } from './read'

const lines = (count, line) => Array.from({ length: count }, (_, row) => `${line(row)}\n`).join('')
const visits = (row) => 10 + ((row * 37) % 23)
const ROWS = lines(10, (row) => `P${row},${visits(row)},${row % 4}.5`)
const TABLE = `page,visits,rate\n${ROWS}`
const SUM = Array.from({ length: 10 }, (_, row) => visits(row)).reduce((a, b) => a + b)
const namesOf = ({ columns }) => columns.map(({ name }) => name)

function workbook(rows, extras, bookType = 'xlsx') {
  const book = utils.book_new()
  utils.book_append_sheet(book, Object.assign(utils.aoa_to_sheet(rows), extras))
  return write(book, { type: 'buffer', bookType, cellStyles: true })
}

describe('a second table', () => {
  test.each(
    Object.entries({
      'under the same header, after a title': `\nYearly\n${TABLE}`,
      'under the same header, after a title alone': `Yearly,,\n${TABLE}`,
      'under the same header, after a gap': `\n${TABLE}`,
      'that is wider and longer': `\n# Vans\nvan,km,litres,stops,age\n${lines(40, (row) => `V${row},${row},3,4,5`)}`,
      'that is narrower': `\nvan,km\n${lines(5, (row) => `V${row},${row}`)}`,
    }),
  )('%s is set aside', async (_, second) => {
    expect(await read(TABLE + second)).toMatchObject({
      cells: (await read(TABLE)).cells,
      codes: ['other-table', 'rows-set-aside'],
    })
  })

  test('is found past the first rows too', async () => {
    const long = `shop,sales\n${lines(500, (row) => `S${row},${visits(row)}`)}`
    expect((await read(`${long}\nVans\nvan,km\nV1,5\nV2,7\n`)).rows).toBe(500)
  })

  test('is not a new page, nor one that the user says is the same', async () => {
    expect((await read(`${TABLE}\nPage 2\n${TABLE}`)).rows).toBe(20)
    expect((await read(`Report\n${TABLE}\nReport\n${TABLE}`)).rows).toBe(20)
    expect((await read(`${TABLE}\nSouth\n${TABLE}\nWest\n${TABLE}`, { keepRows: [14] })).rows).toBe(30)
  })
})

test.each([`,${SUM},1.9`, `World,${SUM},18`, `France,${SUM},1.9`, `Total,${SUM},1.9`, `Total,${3 * SUM},50`])(
  'a total in the first row: %s',
  async (first) => expect((await read(`page,visits,rate\n${first}\n${ROWS}`)).cells).toEqual((await read(TABLE)).cells),
)

test('a first row that merely lacks its label is data', async () => {
  expect((await read(`page,visits,rate\n,40,1.9\n${ROWS}`)).rows).toBe(11)
})

test.each([
  'Unit:,Percent,Percent\nMultiplier:,1,1\nKey:,A/1,A/2\n',
  'Units,Percent,Percent\n\nSource,Bank,Exchange\nSeries ID,A1,A2\n',
  'Decimals,1,1\nUnit,Percent,Percent\nSeries Start,Jan-1990,Jan-1990\nNo. Obs,400,400\nSeries ID,A1,A2\n',
])('a block of labels under the header: %j', async (block) => {
  const table = await read(
    `Series,short,long\n${block}${lines(10, (row) => `2019-${10 + (row % 3)},${row}.5,${visits(row)}`)}`,
  )
  expect([table.rows, table.types, table.columns[1].unit]).toEqual([10, ['date', 'number', 'number'], 'Percent'])
})

describe('two header rows', () => {
  const BODY = lines(6, (row) => `B${row},${visits(row)},${row},${visits(row + 3)},${row % 4},${row}.5`)
  const NAMES = ['Branch', 'Web Orders', 'Web Returns', 'Counter Orders', 'Counter Returns', 'Profit']
  test.each([
    'Branch,Web,,Counter,,Profit\n,Orders,Returns,Orders,Returns,',
    ',Web,,Counter,,\nBranch,Orders,Returns,Orders,Returns,Profit',
    'Branch,Web,Web,Counter,Counter,Profit\n,Orders,Returns,Orders,Returns,',
    'Report,,,,,\n\nBranch,Web,,Counter,,Profit\nBranch,Orders,Returns,Orders,Returns,Profit',
  ])('%j', async (header) => {
    const table = await read(`${header}\n${BODY}`)
    expect([namesOf(table), table.rows]).toEqual([NAMES, 6])
    expect(namesOf(await read(`${header}\n${BODY}`, { headerRow: table.reading.headerRow }))).toEqual(NAMES)
  })

  test('with years on either', async () => {
    expect(namesOf(await read(`B,Sales,,Cost,,P\n,2023,2024,2023,2024,\n${BODY}`))[3]).toBe('Cost 2023')
    expect(namesOf(await read(`,2023,,2024,,\nB,Sales,Cost,Sales,Cost,P\n${BODY}`))[3]).toBe('2024 Sales')
  })

  test('merged cells say where a group ends', async () => {
    const rows = [
      [null, 'Web', null, 'Counter'],
      ['Branch', 'Orders', 'Returns', 'Sales', 'Staff', 'Profit'],
      ['A', 1, 2, 3, 4, 5],
      ['B', 7, 5, 3, 9, 2],
    ]
    const table = await read(workbook(rows, { '!merges': ['B1:C1', 'D1:E1'].map(utils.decode_range) }))
    expect(namesOf(table)).toEqual(['Branch', 'Web Orders', 'Web Returns', 'Counter Sales', 'Counter Staff', 'Profit'])
  })

  test('a survey’s options complete its questions, and its filler goes', async () => {
    const header = 'Who,Move?,Rate us,,Why?\n,Response,Speed,Price,Open-Ended Response\n'
    const table = await read(header + lines(6, (row) => `R${row},${row % 2 ? 'Yes' : 'No'},Good,Bad,as ${row} said`))
    expect([namesOf(table), table.rows]).toEqual([['Who', 'Move?', 'Rate us Speed', 'Rate us Price', 'Why?'], 6])
  })

  test('ticked options may repeat their names', async () => {
    const body = lines(8, (row) => `${1147 + 7 * row},${row % 2 ? 'Car' : ''},${row % 3 ? 'Bus' : ''}`)
    const table = await read(`ID,Which?,\n,Car,Bus\n${body}`)
    expect([namesOf(table), table.rows]).toEqual([['ID', 'Which? Car', 'Which? Bus'], 8])
  })

  test('questions in full are no respondent', async () => {
    const body = lines(8, (row) => `R${row},${row % 2 ? 'Yes' : 'No'}`)
    expect((await read(`Id,Q1\nResponse ID,Do you work from home?\n${body}`)).rows).toBe(8)
  })

  test('pandas names its row labels in a third row', async () => {
    const table = await read(`,a,a,b,b,b\n,min,max,min,max,sd\nshop,,,,,\n${BODY}`)
    expect([namesOf(table).slice(0, 3), table.rows]).toEqual([['shop', 'a min', 'a max'], 6])
  })

  test('a missing name does not make the first row a header', async () => {
    expect((await read('town,,size\nSète,South,4\nLille,North,7\nLyon,South,2\n')).rows).toBe(3)
  })
})

test('in aligned text, units and short rows go by their place, and a remark is named', async () => {
  const body = lines(8, (row) => `  ${1990 + row}   ${visits(row)}.5   ${row}.25`)
  const table = await read(
    `  year   wind   rain\n         km/h     mm\n${body}  1998          9.75\n  1999   12.5   3.25  Moved to a new site\n`,
  )
  expect([table.cells.wind.slice(-2), table.cells.rain.slice(-2)]).toEqual([
    [null, 12.5],
    [9.75, 3.25],
  ])
  expect([table.columns.map(({ unit }) => unit), table.codes]).toEqual([
    [null, 'km/h', 'mm'],
    ['remarks', 'rows-set-aside'],
  ])
})

test('a cell out of place is no remark', async () => {
  expect(await faultOf(read(`${TABLE}New, York,4,2.5\n${ROWS}`))).toMatch(/Line 12 .* 4 cells/)
})

test('whole lines in quotes, unlike one column of names', async () => {
  const { cells } = await read(TABLE)
  expect((await read(TABLE.replace(/^(\w+)(.*)$/gm, '"""$1""$2";'))).cells).toEqual(cells)
  expect((await read(TABLE.replace(/^(P[35])(.*)$/gm, '"""$1""$2"'))).cells).toEqual(cells)
  expect(namesOf(await read('Name\n"Smith, John"\n"Doe, Jane"\n"Poe, Ed"\n"Roe, Al"\n'))).toEqual(['Name'])
})

test('a merged figure belongs to each of its rows', async () => {
  const rows = [
    ['year', 'size'],
    [2000, 5],
    [null, 7],
    [2001, 2],
    [null, 4],
  ]
  const { cells } = await read(workbook(rows, { '!merges': ['A2:A3', 'A4:A5'].map(utils.decode_range) }))
  expect(cells.year).toEqual([2000, 2000, 2001, 2001])
})

test.each(['xlsx', 'xlsb'])('hidden rows of %s are read and named, or left out', async (type) => {
  const book = workbook(
    [
      ['a', 'b'],
      [5, 2],
      [3, 4],
      [9, 1],
    ],
    { '!rows': [null, null, { hidden: true }] },
    type,
  )
  expect(await read(book)).toMatchObject({ cells: { a: [5, 3, 9] }, codes: ['hidden-rows'] })
  expect(await read(book, { skipHidden: true })).toMatchObject({
    cells: { a: [5, 9] },
    messages: ['1 row that the sheet hides was left out.'],
  })
})
