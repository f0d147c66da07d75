import { readFileSync } from 'node:fs'
import Sqlite from 'better-sqlite3'
import { expect, test } from 'vitest'
import * as XLSX from '@e965/xlsx'
import { listTables } from '@electron/storage/documents'
import { readDatabase } from '@electron/storage/database'
import { expectClose, predicting } from '../scoring/shops'

const { json, succeed, save, pathOf, project, predict, setSteps } = predicting()
const stores = Array.from({ length: 9 }, (_, at) => ({
  Code: `s${at} `,
  Area: 100 + ((at * at * 17) % 91),
  Kind: ['Mall', 'Street'][at % 2],
}))
const profitOf = (Ads, { Area, Kind }) => 20 + 3 * Ads + 0.5 * Area + (Kind === 'Mall' ? 7 : 0)
/** The last store has no sales yet. */
const sales = Array.from({ length: 96 }, (_, row) => {
  const Ads = 1 + ((row * 13) % 29)
  return { Store: `S${row % 8}`, Ads, Profit: profitOf(Ads, stores[row % 8]) }
})
const meanOf = (values) => values.reduce((sum, value) => sum + value) / values.length
const columnOf = ({ columns }, name) => columns.find((column) => column.name === name)
const valuesOf = ({ predictions }) => predictions.map(({ value }) => value)
const MODEL = ['--target', 'Profit', '--features', 'Ads,Area,Kind', '--models', 'ols']

test('the key is found under another name and spelling, and those that find nothing are counted', () => {
  const profile = succeed('profile', save(sales), '--join', save(stores.slice(2)))
  expect(profile.rows).toBe(96)
  expect(columnOf(profile, 'Area').missing).toBe(24)
  expectClose([columnOf(profile, 'Area').mean], [meanOf(stores.slice(2, 8).map(({ Area }) => Area))])
  expect(columnOf(profile, 'Kind').type).toBe('category')
  expect(profile.notices.find(({ code }) => code === 'guessed-key').message).toContain('Store = Code')
  expect(profile.notices.find(({ code }) => code === 'unmatched').message).toMatch(/^24 rows.*“S0” and “S1”/)
})

test('a repeated key is refused, or summed, averaged or counted; a second key tells its rows apart', () => {
  const left = save('Shop,Day,Y\n001,2024-01-01,5\n002,2024-01-02,6\n003,2024-01-01,8\n001,2024-01-02,1\n')
  const right = save('Shop,Day,Spend\n1,2024-01-01,10\n1,2024-01-02,30\n2,2024-01-02,500\n,2024-01-02,9\n')
  const joined = (...options) => json('profile', left, '--join', right, ...options)
  expect(joined('--on', 'Shop').error.code).toBe('bad-option')
  const spend = (...options) => columnOf(joined(...options), 'Spend')
  expect(spend('--on', 'Shop', '--repeats', 'sum')).toMatchObject({ mean: expect.closeTo(580 / 3), missing: 1 })
  expect(spend('--on', 'Shop', '--repeats', 'mean')).toMatchObject({ mean: 180, missing: 1 })
  expect(spend('--on', 'Shop', '--repeats', 'sum', '--missing-in', 'Spend=30').mean).toBeCloseTo(520 / 3)
  expect(spend('--on', 'Shop,Day')).toMatchObject({ mean: 180, missing: 1 })
  expect(spend()).toMatchObject({ mean: 180, missing: 1 })
  expect(columnOf(joined('--on', 'Shop', '--repeats', 'count'), `Rows in ${right}`)).toMatchObject({
    missing: 0,
    mean: 1.25,
  })
  expect(joined('--on', 'Shop=Nope').error.code).toBe('unknown-column')
  expect(json('profile', left, '--on', 'Shop').error.code).toBe('bad-option')
})

test('a workbook is joined to its other sheet', () => {
  const book = XLSX.utils.book_new()
  for (const rows of [sales, stores]) XLSX.utils.book_append_sheet(book, XLSX.utils.json_to_sheet(rows))
  const file = save(XLSX.write(book, { type: 'buffer' }), 'both.xlsx')
  expect(columnOf(succeed('profile', file, '--join', file), 'Area').missing).toBe(0)
})

test('new rows need only the key, may bring their own facts, and a run outlives its step', async () => {
  const name = project(sales, ['--join', save(stores, 'stores.csv'), '--on', 'Store=Code', ...MODEL])
  const own = { Area: 150, Kind: 'Mall' }
  const mixed = 'Store,Ads,Area,Kind\nS8,4,,\nNew,5,150,Mall\nS1,6,150,\n'
  const expected = [profitOf(4, stores[8]), profitOf(5, own), profitOf(6, { ...stores[1], Area: 150 })]
  expectClose(valuesOf(predict(name, mixed)), expected)
  expect(predict(name, mixed).notices.map(({ code }) => code)).not.toContain('unmatched')
  expectClose(valuesOf(predict(name, [{ Ads: 5, ...own }])), [expected[1]])
  expect(predict(name, 'Store,Ads\nNew,5\n').notices.map(({ code }) => code)).toContain('unmatched')
  expect(json('predict', name, save('Ads,Area\n5,150\n')).error.message).toContain('Store')

  succeed('export', name, '--out', 'joined.sql')
  const sql = readFileSync(pathOf('joined.sql'), 'utf8')
  expect(sql).toMatch(/-- .*Area.* came from stores.csv, by Store/)
  const query = `SELECT ${sql.replace(/^--.*\n/gm, '')} FROM (SELECT 5 AS Ads, 150 AS Area, 'Mall' AS Kind)`
  expectClose([new Sqlite(':memory:').prepare(query).pluck().get()], [expected[1]])
  succeed('export', name, '--out', 'joined.xlsx')
  succeed('export', name, '--out', 'joined.json')
  expect(JSON.parse(readFileSync(pathOf('joined.json'), 'utf8')).lookups[0].keys[0].cells).toHaveLength(9)

  await setSteps(name, [])
  expectClose(valuesOf(predict(name, 'Store,Ads\nS8,4\n')), [expected[0]])
  succeed('compare', name, '--features', 'Ads', '--models', 'ols', '--save', name)
  expect(readDatabase(pathOf(name), listTables)).toEqual([0])
})

test('a key may be a formula or come from another join, and what is brought may be tidied', () => {
  const tickets = sales.map(({ Store, ...rest }, row) => ({ Ticket: `${Store}-${row}`, ...rest }))
  const kinds = 'Kind,Bonus\nMall,7\nStreet,0\n'
  const name = project(tickets, [
    ...['--add', 'Shop=LEFT(Ticket, 2)', '--join', save(stores), '--on', 'Shop=Code', '--join', save(kinds)],
    ...['--rename', 'Area=Floor', '--merge', 'Kind:Mall=Centre'],
    ...['--target', 'Profit', '--features', 'Ads,Floor,Bonus', '--models', 'ols'],
  ])
  expectClose(valuesOf(predict(name, 'Ticket,Ads\nS8-1,4\nS3-9,2\n')), [profitOf(4, stores[8]), profitOf(2, stores[3])])
})

test('a joined column takes the type that it is given, and the report’s method lists a join and an append', () => {
  const zoned = stores.map(({ Code }, at) => ({ Store: Code, Zone: [10, 30, 20][at % 3] }))
  const rows = sales.map(({ Store, Ads }, row) => ({ Store, Ads, Profit: 3 * Ads + [0, 5, 40][(row % 8) % 3] }))
  const steps = ['--join', save(zoned, 'zones.csv'), '--join-type', 'Zone=category']
  const more = ['--append', save(rows.slice(80), 'may.csv')]
  const name = project(rows.slice(0, 80), [...steps, ...more, ...MODEL.with(3, 'Ads,Zone')])
  expectClose(valuesOf(predict(name, 'Store,Ads\nS8,4\nS1,1\n')), [52, 8])
  expect(json('profile', save(rows), ...steps.with(3, 'Zone=colour')).error.code).toBe('bad-option')

  succeed('report', name, '--out', 'joined.html')
  const report = readFileSync(pathOf('joined.html'), 'utf8')
  expect(report).toContain('Join zones.csv on Store, for Zone (as a category)')
  expect(report).toContain('Append 16 rows from may.csv')
})

test('a word among numbered stores is a key too, and a typed key finds its header in any case', () => {
  const left = Array.from({ length: 100 }, (_, row) => ({ Store: row < 3 ? 'WEB' : 1 + (row % 2), Y: row }))
  const profile = succeed('profile', save(left), '--join', save('STORE,Area\n1,10\n2,10\nWEB,110\n'), '--on', 'Store')
  expect([columnOf(profile, 'Area').mean, profile.notices]).toEqual([13, []])
})

test('a lookup’s doubtful dates are read as the table’s are, or else the doubt is told', () => {
  const right = save('Day,Spend\n03/04/2024,10\n04/03/2024,500\n')
  const joined = (left, ...options) => succeed('profile', save(left), ...options, '--join', right, '--on', 'Day')
  expect(columnOf(joined('Day,Y\n03/04/2024,1\n25/04/2024,2\n'), 'Spend').mean).toBe(10)
  const iso = 'Day,Y\n2024-04-03,1\n2024-04-25,2\n'
  expect(columnOf(joined(iso, '--date-order', 'day-first'), 'Spend').mean).toBe(10)
  expect(joined(iso).notices.map(({ code }) => code)).toContain('ambiguous-date')
})
