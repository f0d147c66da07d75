import { describe, expect, test } from 'vitest'
import { namesIdentifier } from '@electron/reading/identifier'
import { read } from './read'

/** A table whose column `v` holds these cells. */
const withCells = (cells, options?, separator = '\t') =>
  read([`k${separator}v`, ...cells.map((cell, row) => `r${row}${separator}${cell}`)].join('\n'), options)
const many = (count, cell) => Array.from({ length: count }, (_, row) => cell(row))

describe('numbers', () => {
  test.each([
    ['1 250,50 €', 1250.5],
    ['1\u202f250,5', 1250.5],
    ['$1,200.00', 1200],
    ['1.234,5', 1234.5],
    ['(300.50)', -300.5],
    ['($1,300.50)', -1300.5],
    ['-$5.25', -5.25],
    [' $ -   ', 0],
    [' -   € ', 0],
    ['\u200e4.5\u200b', 4.5],
    ['12%', 0.12],
    ['7,3 %', 0.073],
    ['−4', -4],
    ['+4', 4],
    ['45-', -45],
    ["CHF 1'250.75", 1250.75],
    ['1,23,456.5', 123456.5],
    ['.5', 0.5],
    ['5.', 5],
    ['1.5E-3', 0.0015],
    ['1,5e3', 1500],
    ['1.234.567', 1234567],
    ['0.1234567890123456789', Number('0.1234567890123456789')],
  ])('%s is %d', async (text, value) => {
    expect((await withCells([text, '1', text])).cells.v).toEqual([value, 1, value])
  })

  test('1,250 is settled by its column, then by the file, and otherwise named', async () => {
    expect(await withCells(['1,250', '3,5'])).toMatchObject({ cells: { v: [1.25, 3.5] }, codes: [] })
    expect(await withCells(['1,250', '2,000,500'])).toMatchObject({ cells: { v: [1250, 2000500] }, codes: [] })
    expect(await read('a\tb\n1.250\t0,5\n2.500\t7')).toMatchObject({ cells: { a: [1250, 2500] }, codes: [] })
    expect(await withCells(['1,250', '3'])).toMatchObject({ cells: { v: [1250, 3] }, codes: ['ambiguous-number'] })
    expect(await withCells(['1,250', '3'], { decimal: ',' })).toMatchObject({ cells: { v: [1.25, 3] }, codes: [] })
    expect(await withCells(['1.250', '3'], {}, ',')).toMatchObject({ cells: { v: [1.25, 3] }, codes: [] })
  })

  test('between semicolons, points group digits where other numbers have no decimals', async () => {
    expect((await withCells(['1.250', '980', '12.400', '7'], {}, ';')).cells.v).toEqual([1250, 980, 12400, 7])
    expect((await withCells(['1.250', '9.801', '12.400', '7.000'], {}, ';')).cells.v).toEqual([1.25, 9.801, 12.4, 7])
  })

  test('the last of many rows settles the first', async () => {
    const { cells, codes } = await withCells([...many(40_000, () => '1.250'), '2,5'])
    expect([cells.v[0], cells.v.at(-1), codes]).toEqual([1250, 2.5, []])
  })

  test('spellings of missing are counted, and a few other words are named', async () => {
    const spellings = ['NA', 'N/A', '?', '-', '#DIV/0!', 'traces', '< 0,5', '< 1E-6']
    const { cells, reading } = await withCells(['5', ...spellings, '', '7', 'NA'])
    expect(cells.v).toEqual([5, ...many(9, () => null), 7, null])
    expect(reading.missingSpellings).toEqual(spellings.map((text) => ({ text, count: text === 'NA' ? 2 : 1 })))
    const strays = (count) => withCells(many(100, (row) => (row % 10 === 3 && row < count * 10 ? 'later' : row % 7)))
    expect((await strays(5)).messages).toEqual([expect.stringContaining('“later”')])
    expect(await strays(6)).toMatchObject({ types: ['text', 'category'], codes: ['mostly-numbers'] })
  })

  test('the user’s own spellings of missing, in any notation', async () => {
    const { cells } = await withCells(['-200', '4,5', '-200,0', 'VOID'], { missing: ['-200', 'void'] })
    expect(cells.v).toEqual([null, 4.5, null, null])
  })

  test('units come from cells, headers and a row of units', async () => {
    const { columns } = await read('a,Rent (k€),CO(GT),d,e\n,,,kg,\n$5,2,3,4,5%\n$7,4,1,8,9%')
    expect(columns.map(({ unit }) => unit)).toEqual(['$', 'k€', null, 'kg', '%'])
    expect((await withCells(['5%', '7 €'])).codes).toEqual(['mixed-units'])
  })
})

describe('words', () => {
  test('one padded code, however late, keeps a column words', async () => {
    const { cells } = await withCells([...many(30_000, () => '75001'), '01200'])
    expect([cells.v[0], cells.v.at(-1)]).toEqual(['75001', '01200'])
  })

  test('a level has its most frequent spelling, and NA is one', async () => {
    const { cells, types } = await withCells(['paris ', 'Paris', 'NA', 'PARIS', 'Paris', ''])
    expect([cells.v, types[1]]).toEqual([['Paris', 'Paris', 'NA', 'Paris', 'Paris', null], 'category'])
  })

  test.each([
    [200, 'category'],
    [400, 'category'],
    [501, 'text'],
  ])('%d levels are a %s', async (levels, type) => {
    expect((await withCells(many(1000, (row) => `w${row % levels}`))).types[1]).toBe(type)
  })

  test('more words than memory holds keep their identity', async () => {
    const { columns, cells } = await read(['w,n', ...many(620_000, (row) => `w${row % 610_000},5`)].join('\n'))
    expect([columns[0].levelCount, cells.w[609_999], cells.w.at(-1)]).toEqual([610_000, 'w609999', 'w9999'])
  })
})

describe('dates', () => {
  test.each([
    '2024-03-25',
    '2024/3/25',
    '25/03/2024',
    '3/25/2024',
    '25.03.24',
    '25-Mar-24',
    'March 25, 2024',
    '25 mars 2024',
    '25. März 2024',
    '2024-03-25T00:00:00Z',
    '3/25/2024 12:00 AM',
    'Monday, 25 March 2024',
    '2024-03-25 00:00:00+01:00',
  ])('%s', async (text) => {
    expect((await withCells([text, text])).cells.v).toEqual(['2024-03-25', '2024-03-25'])
  })

  test('the order is settled by the column, and otherwise named', async () => {
    expect(await withCells(['03/04/2024', '03/25/2024'])).toMatchObject({
      cells: { v: ['2024-03-04', '2024-03-25'] },
      codes: [],
    })
    expect((await withCells(['03/04/2024', '03/05/2024'])).codes).toEqual(['ambiguous-date'])
    expect((await withCells(['03/04/2024'], { dateOrder: 'month-first' })).cells.v).toEqual(['2024-03-04'])
  })
})

describe('codes for missing', () => {
  const around = (low, high) => many(60, (row) => low + ((row * 37) % 60) * ((high - low) / 59))
  test.each([
    [-200, around(0, 2000), true],
    [-999, around(-5, 30), true],
    [9999, around(10, 90), true],
    [-1, around(1, 400), true],
    [-200, around(-190, 300), false],
    [99, around(18, 95), false],
    [999, around(100, 900), false],
    [-1, many(60, (row) => row % 2), false],
    [-1, many(60, (row) => row % 12), false],
    [999, many(60, (row) => [99, 199, 499][row % 3]), false],
    [99.99, many(60, (row) => [9.99, 19.99, 49.99][row % 3]), false],
    [99, many(60, (row) => [9, 19, 29][row % 3]), false],
    [999, many(60, (row) => [199, 249, 299][row % 3]), false],
    [-9900, many(60, (row) => row), true],
    [9999, many(60, (row) => [99, 199, 499][row % 3]), true],
  ])('%d, case %#', async (code, rest, suspected) => {
    const { codes, cells } = await withCells([...rest, code, code, code], {}, ',')
    expect([codes.includes('sentinel'), cells.v.at(-1)]).toEqual([suspected, code])
  })

  test.each([
    [[-999, -998], around(0, 50)],
    [[-9999, -999], around(-5, 30)],
    [[97, 98, 99], many(60, (row) => 1 + (row % 5))],
    [[77, 88, 99], many(60, (row) => 1 + (row % 5))],
    [[-9, -8], around(0, 40)],
    [[-999, 999], around(18, 90)],
  ])('%j do not hide each other', async (own, rest) => {
    const { notices } = await withCells([...rest, ...own, ...own], {}, ',')
    expect(notices.map(({ values }) => values.value).sort((a, b) => a - b)).toEqual(own)
  })
})

test('one column’s codes are no codes where they go on from the other values, nor among prices', async () => {
  const rows = Array.from({ length: 80 }, (_, row) => [
    [1, 2, 3, 4, 5, 97, 98, 99][row % 8],
    95 + (row % 5),
    `$${[10, 25, 99][row % 3]}`,
  ])
  const { notices } = await read(['Answer,Uptime,Plan', ...rows].join('\n'))
  expect(notices.map(({ columns }) => columns)).toEqual([['Answer'], ['Answer'], ['Answer']])
})

test('identifiers', async () => {
  const yes = ['id', 'CustomerID', 'customer_id', 'Code client', 'N° facture', 'ref', 'Order No.', 'customerid']
  const no = ['Humidity', 'paid', 'Valid', 'Width', 'No of rooms', 'Lines of code', 'Reference price', 'Refunds']
  expect([...yes, ...no].filter((name) => namesIdentifier(name, []))).toEqual(yes)
  const { columns } = await read('n,id,code,paid,pad\n0,71,5,71,007\n1,13,5,13,012\n2,44,6,44,020')
  expect(columns.map(({ identifier }) => identifier)).toEqual([true, true, false, false, true])
})
