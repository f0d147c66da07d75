import { readFileSync } from 'node:fs'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { BENT } from '../unit/scoring/bent-shops'
import { expectClose, KINDS, newShops, predicting, shops, STEPS } from '../unit/scoring/shops'
import { channels, NEW_CHANNELS } from '../unit/scoring/uneven-noise'
import { BY_OLS, DATINGS, laterCases, wanderingSales } from '../unit/scoring/wandering-sales'
import { firstSheetOf, recalculated } from './libre-office'

const { pathOf, predict, preparedProject, project, save, succeed } = predicting()

/** The workbook with a case typed into its cells, and with no stored result for LibreOffice to fall back on. */
function withCase(file, row) {
  const parts = unzipSync(readFileSync(pathOf(file)))
  const sheet = firstSheetOf(pathOf(file))
  const path = 'xl/worksheets/sheet1.xml'
  const xml = strFromU8(parts[path])
    .replace(/<\/f><v>[^<]*<\/v>/g, '</f>')
    .replace(/<c r="B(\d+)"( s="\d+")[^>]*?(\/>|>.*?<\/c>)/g, (whole, line, style) => {
      const name = sheet[`A${line}`]?.v
      if (!(name in row)) return whole
      const value = name === 'Opened' && row[name] ? Date.parse(row[name]) / 86_400_000 + 25_569 : row[name]
      const start = `<c r="B${line}"${style}`
      if (value === null) return `${start}/>`
      if (typeof value === 'number') return `${start}><v>${value}</v></c>`
      return `${start} t="inlineStr"><is><t xml:space="preserve">${value}</t></is></c>`
    })
  return zipSync({ ...parts, [path]: strToU8(xml) })
}

test.each(Object.keys({ ...KINDS, ...BENT }))('LibreOffice works out the predictions and ranges: %s', async (kind) => {
  const name = await preparedProject(
    BENT[kind]?.rows() ?? shops(1, 300),
    BENT[kind]?.options ?? KINDS[kind],
    BENT[kind] ? STEPS.slice(0, 1) : STEPS,
  )
  const rows = newShops()
  succeed('export', name, '--out', `${kind}.xlsx`)
  const sheets = recalculated(
    pathOf,
    rows.map((row, at) => save(withCase(`${kind}.xlsx`, row), `${kind} ${at}.xlsx`)),
  )
  predict(name, rows).predictions.forEach(({ value, low, high, flags }, at) => {
    const { B4, B5, B6, C4 } = sheets[at]
    if (low === null) expectClose([B4.v], [value])
    else expectClose([B4.v, B5.v, B6.v], [value, low, high])
    expect(Boolean(C4?.v), `warning on row ${at}`).toBe(flags.length > 0)
  })
})

test('LibreOffice keeps the range of a count whole and above 0', () => {
  const training = Array.from({ length: 300 }, (_, row) => ({
    Age: row / 50,
    Claims: Math.floor((Math.exp(row / 100) * ((row % 5) + 1)) / 4),
  }))
  const name = project(training, ['--target', 'Claims', '--count-target', '--models', 'ols'])
  const rows = [0.1, 3, 5.9].map((Age) => ({ Age }))
  succeed('export', name, '--out', 'claims.xlsx')
  const sheets = recalculated(
    pathOf,
    rows.map((row, at) => save(withCase('claims.xlsx', row), `claims ${at}.xlsx`)),
  )
  const lows = predict(name, rows).predictions.map(({ low }) => low)
  expect([lows[0], lows[2] > 0]).toEqual([0, true])
  expect(sheets.map(({ B5 }) => B5.v)).toEqual(lows)
})

test('LibreOffice runs nothing in a scored file', () => {
  const name = project(shops(1, 100), KINDS.amount)
  const rows = shops(2, 3).map((row) => ({ '=2+2': '=1+1', ...row }))
  for (const file of ['workbook.xlsx', 'text.csv']) predict(name, rows, '--out', file)
  for (const { A1, A2 } of recalculated(pathOf, ['workbook.xlsx', 'text.csv']))
    expect([A1.f, A2.f, A1.v, A2.v]).toEqual([
      undefined,
      undefined,
      expect.stringContaining('=2+2'),
      expect.stringContaining('=1+1'),
    ])
})

test('LibreOffice follows the columns of a range, and its bounds', () => {
  const name = project(channels(), ['--target', 'Sales', '--models', 'lasso', '--param', 'lambda=8'])
  const rows = [...NEW_CHANNELS, { ...NEW_CHANNELS[1], Ads: -30 }]
  succeed('export', name, '--out', 'channels.xlsx')
  const sheets = recalculated(
    pathOf,
    rows.map((row, at) => save(withCase('channels.xlsx', row), `channels ${at}.xlsx`)),
  )
  const expected = predict(name, rows).predictions.map(({ value, low, high }) => [value, low, high])
  expect(expected.at(-1).slice(0, 2)).toEqual([0, 0])
  expect(sheets.map(({ B4, B5, B6 }) => [B4.v, B5.v, B6.v])).toEqual(
    expected.map((figures) => figures.map((figure) => expect.closeTo(figure, 6))),
  )
})

test.each(Object.entries(DATINGS))('LibreOffice widens a range by %s', (dating, dated) => {
  const [name, rows] = [project(wanderingSales(dated), BY_OLS), laterCases(dated)]
  succeed('export', name, '--out', `${dating}.xlsx`)
  const sheets = recalculated(
    pathOf,
    rows.map((row, at) => save(withCase(`${dating}.xlsx`, row), `${dating} ${at}.xlsx`)),
  )
  expect(new Set(sheets.map(({ B6 }) => B6.v)).size).toBe(rows.length)
  expectClose(
    sheets.flatMap(({ B4, B5, B6 }) => [B4.v, B5.v, B6.v]),
    predict(name, rows).predictions.flatMap(({ value, low, high }) => [value, low, high]),
  )
})
