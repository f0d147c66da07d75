import { readdirSync, readFileSync } from 'node:fs'
import { read, utils, write } from '@e965/xlsx'
import { parquetWriteBuffer } from 'hyparquet-writer'
import iconv from 'iconv-lite'
import Papa from 'papaparse'
import { beforeAll, describe, expect, test } from 'vitest'
import { predicting, shops, STEPS, TOWN } from './shops'

const { folder, json, pathOf, predict, preparedProject, project, save, setSteps } = predicting()
const USED = ['Floor area', 'Rent', TOWN, 'Postcode']
const rows = shops(2, 12).map((row) => Object.fromEntries(USED.map((name) => [name, row[name]])))
const csv = `${Papa.unparse(rows)}\r\n`
const changed = (change) => rows.map((row) => ({ ...row, ...change(row) }))
const renamed = (rename) =>
  rows.map((row) =>
    Object.fromEntries(
      Object.entries(row)
        .map(([name, cell]) => [rename(name), cell])
        .reverse(),
    ),
  )
const european = (rows) =>
  Papa.unparse(
    rows.map((row) => ({ ...row, Rent: String(row.Rent ?? '').replace('.', ',') })),
    { delimiter: ';' },
  )

function workbook(sheets, bookType = 'xlsx') {
  const book = utils.book_new()
  for (const sheet of sheets) utils.book_append_sheet(book, utils.json_to_sheet(sheet))
  return write(book, { type: 'buffer', bookType })
}
const columnData = USED.map((name, at) => ({
  name,
  data: rows.map((row) => row[name]),
  type: at < 2 ? 'DOUBLE' : 'STRING',
}))
const parquet = Buffer.from(parquetWriteBuffer({ columnData }))

let name, clean
beforeAll(() => {
  name = project(shops(1, 200), ['--target', 'Sales', '--features', USED.join(), '--models', 'ols'])
  clean = predict(name, rows).predictions
}, 60_000)

describe('a file as people save it', () => {
  test.each(
    Object.entries({
      'names in capitals and another order': renamed((name) => ` ${name.toUpperCase()} `),
      'names with underscores': renamed((name) => name.replace(' ', '_')),
      'names with points, as R writes them': renamed((name) => name.replace(' ', '.')),
      'other columns': rows.map((row, at) => ({ Id: at, Remark: at % 2 ? 'a, "b"\nc' : '', ...row })),
      'levels in capitals': changed((row) => ({ [TOWN]: row[TOWN]?.toUpperCase() })),
      'codes that lost their zeros': changed((row) => ({ Postcode: Number(row.Postcode) })),
      'blanks written as N/A': changed((row) => ({ Rent: row.Rent ?? 'N/A' })),
      'thousands and currencies': changed((row) => ({ 'Floor area': `$${row['Floor area'].toLocaleString('en')}` })),
      'decimal commas in Windows-1252': iconv.encode(european(rows), 'windows-1252'),
      'tabs in UTF-16': iconv.encode(Papa.unparse(rows, { delimiter: '\t' }), 'utf-16le', { addBOM: true }),
      'a title and a note': `New shops\r\n\r\n${csv}\r\nSource: our survey\r\n`,
      xlsx: workbook([rows]),
      xls: workbook([rows], 'biff8'),
      ods: workbook([rows], 'ods'),
      'a sheet behind another table': workbook([rows.map((_, at) => ({ a: at, b: 2, c: 3 })), rows]),
      parquet,
    }),
  )('%s', (_, content) => expect(predict(name, content).predictions).toEqual(clean))

  test('one row alone, where only the training rows tell what 1.250 is', () => {
    const row = { ...rows[0], 'Floor area': 1250, Rent: 20, Postcode: '75001' }
    const expected = predict(name, [row]).predictions
    for (const [area, delimiter] of [
      ['1.250', '\t'],
      ['1.250', ','],
      ['1,250', ';'],
    ])
      expect(predict(name, Papa.unparse([{ ...row, 'Floor area': area }], { delimiter })).predictions).toEqual(expected)
  })

  test('a few alike cases are all predicted, whatever they are called, and their total is not', () => {
    const cases = (grades) => grades.map((Grade, at) => ({ Grade, Area: 100 + (at % 7), Sales: at }))
    const graded = project(cases('Good Poor Average Total '.repeat(8).trim().split(' ')), ['--target', 'Sales'])
    for (const last of ['Average', 'Total', 'Total Fitness', 'Mean Street'])
      expect(predict(graded, `Grade,Area\nGood,100\n${last},100\n`).rows, last).toBe(2)
    expect(predict(graded, 'Grade,Area\nGood,100\nPoor,104\nSum,204\n').rows).toBe(2)
    expect(predict(graded, 'Grade,Area\nSum,204\nGood,100\nPoor,104\n').rows).toBe(2)
  })

  test('a column that is absent, doubled or unreadable is named', () => {
    expect(json('predict', name, save(csv.replace('Rent', 'Lease')))).toMatchObject({
      status: 2,
      error: { code: 'unknown-column', message: expect.stringContaining('uses: Rent.') },
    })
    const noticesOf = (content) => predict(name, content).notices
    const doubled = Papa.unparse(changed(() => ({ Other: 1 }))).replace('Other', 'Rent')
    expect(noticesOf(doubled)).toMatchObject([{ code: 'repeated-column', columns: ['Rent'] }])
    expect(noticesOf(changed(() => ({ Rent: 'ask' })))).toMatchObject([{ code: 'stray-words', columns: ['Rent'] }])
  })
})

test('dates to predict from may be spelled in any way', async () => {
  const dated = await preparedProject(
    shops(1, 200),
    ['--features', 'month of Opened,year of Opened', '--models', 'ols'],
    STEPS,
  )
  const predictionsFor = (...days) => predict(dated, ['Opened', ...days, ''].join('\n')).predictions
  const expected = predictionsFor('2021-03-25', '2022-11-04')
  expect(expected[0].value).not.toBe(expected[1].value)
  for (const days of [
    ['25/03/2021', '04/11/2022'],
    ['3/25/21', '11/4/22'],
    ['25.03.2021', '04.11.2022'],
    ['25 mars 2021', '4 novembre 2022'],
    ['"Mar 25, 2021"', '"Nov 4, 2022"'],
    ['2021-03-25T10:00:00Z', '2022-11-04 23:30'],
    ['20210325', '20221104'],
    ['44280', '44869'],
  ])
    expect(predictionsFor(...days), days[0]).toEqual(expected)
}, 60_000)

test('a column that is left out takes with it those worked out from it', async () => {
  const prepared = project(shops(1, 60), ['--target', 'Sales', '--models', 'ols'])
  await setSteps(prepared, STEPS)
  const columns = json('correlate', prepared, '--exclude', 'rent').features.map(({ name }) => name)
  expect(columns.filter((column) => /Rent|Floor/.test(column)).sort()).toEqual(['Floor area', 'log of Floor area'])
})

describe('the scored file', () => {
  const HEADINGS = ['Predicted Sales', 'Low end of 90% range', 'High end of 90% range', 'Flags']
  const sheetOf = (file) => read(readFileSync(pathOf(file))).Sheets.Predictions

  test('keeps each line, the encoding and the decimal mark', () => {
    const lines = ['Liste', '', ...european(rows).split('\r\n'), '', 'Source: enquête']
    predict(name, iconv.encode(lines.join('\r\n'), 'windows-1252'), '--out', 'european.csv')
    const written = iconv.decode(readFileSync(pathOf('european.csv')), 'windows-1252').split('\r\n')
    lines.forEach((line, at) => expect(written[at].replace("'=1+1", '=1+1').slice(0, line.length)).toBe(line))
    expect(written[2].split(';').slice(-4)).toEqual(HEADINGS)
    expect(written.slice(3, 15).map((line) => line.split(';').at(-4))).toEqual(
      clean.map(({ value }) => String(value).replace('.', ',')),
    )
    expect(written[16]).toContain('Not predicted')
  })

  test.each(Object.entries({ csv, xlsx: workbook([rows]), parquet }))('holds the rows of %s', (format, content) => {
    const expected = rows.map((row, at) => [row['Floor area'], row.Postcode, clean[at].value, clean[at].high])
    const picked = (row) => [
      Number(row['Floor area']),
      row.Postcode,
      Number(row[HEADINGS[0]]),
      Number(row[HEADINGS[2]]),
    ]
    for (const out of ['xlsx', 'tsv']) predict(name, content, '--out', `from ${format}.${out}`)
    expect(utils.sheet_to_json(sheetOf(`from ${format}.xlsx`)).map(picked)).toEqual(expected)
    const text = readFileSync(pathOf(`from ${format}.tsv`), 'utf8')
    expect(Papa.parse(text, { header: true, delimiter: '\t', skipEmptyLines: true }).data.map(picked)).toEqual(expected)
  })

  test('puts the names over their columns when R left the first one out', () => {
    const numbered = csv.replace(/\r\n(?=.)/g, '\n#,').replace(/#/g, (_, at) => `shop ${at}`)
    for (const out of ['r.csv', 'r.xlsx']) {
      expect(predict(name, numbered, '--out', out).notices.map(({ code }) => code)).not.toContain('repeated-column')
      expect(predict(name, readFileSync(pathOf(out))).predictions).toEqual(clean)
    }
  })

  test('keeps formulas as text, flags odd rows, and can be scored again', () => {
    const odd = [{ Remark: '=1+1', Debt: -3.5, ...rows[0], 'Floor area': 1e6, [TOWN]: '@SUM(A1)' }]
    for (const file of ['odd.csv', 'odd.xlsx']) predict(name, odd, '--out', file)
    const [, cells] = Papa.parse(readFileSync(pathOf('odd.csv'), 'utf8')).data
    expect([cells[0], cells[1], cells[4]]).toEqual(["'=1+1", '-3.5', "'@SUM(A1)"])
    expect(cells.at(-1)).toBe(`Floor area: outside the training range; ${TOWN}: level not seen in training`)
    expect(sheetOf('odd.xlsx').A2).toEqual(expect.objectContaining({ t: 's', v: '=1+1' }))
    expect(sheetOf('odd.xlsx').A2.f).toBeUndefined()
    json('predict', name, 'odd.xlsx', '--out', 'again.csv')
    expect(readFileSync(pathOf('again.csv'), 'utf8')).toContain('Flags,Predicted Sales (2),')
  })

  test('keeps the order of many chunks of rows', () => {
    const many = Array.from({ length: 150_000 }, (_, at) => rows[(at * 7) % rows.length])
    const { predictions } = predict(name, many, '--out', 'many.csv')
    const written = Papa.parse(readFileSync(pathOf('many.csv'), 'utf8').trim()).data.slice(1)
    expect([predictions.length, written.length]).toEqual([many.length, many.length])
    expect(written.findIndex((cells, at) => Number(cells[4]) !== clean[(at * 7) % rows.length].value)).toBe(-1)
  })

  test('replaces neither its source nor, unasked, any file, and a failure leaves nothing', () => {
    const [source, mine] = [save(csv), save('mine')]
    const tooLong = save([...rows, { ...rows[0], [TOWN]: 'a'.repeat(40_000) }])
    save('mine', 'mine.xlsx')
    const before = readdirSync(folder)
    expect(json('predict', name, source, '--out', source, '--force').error.message).toContain('being read')
    expect(json('predict', name, source, '--out', mine).error.message).toContain('--force')
    expect(json('predict', name, tooLong, '--out', 'mine.xlsx', '--force').error.message).toContain('Save it as CSV')
    expect([source, mine, 'mine.xlsx'].map((file) => readFileSync(pathOf(file), 'utf8'))).toEqual([csv, 'mine', 'mine'])
    expect(readdirSync(folder)).toEqual(before)
  })
})
