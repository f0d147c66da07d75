// Rows in time, through the built command.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { expect, test } from 'vitest'
import { randomness } from '../engine/support'
import { commandLine } from './support'

const { folder, json, write } = commandLine()
const weekOf = (week) => new Date(Date.UTC(2021, 0, 4 + 7 * week)).toISOString().slice(0, 10)
const columnsOf = (rows) => Object.fromEntries(Object.keys(rows[0]).map((name) => [name, rows.map((row) => row[name])]))

test('earlier values follow the dates of each series, across a gap, whatever the order of the rows', () => {
  const rows = [
    [3, 'a', 8],
    [1, 'b', 100],
    [0, 'a', 1],
    [5, 'a', 16],
    [2, 'a', 4],
    [0, 'b', 200],
    [1, 'a', 2],
  ]
  const file = write('earlier.csv', columnsOf(rows.map(([week, Shop, x]) => ({ Date: weekOf(week), Shop, x }))))
  const formulas = ['l=LAG(x, 1)', 'm=MOVINGMEAN(x, 2)', 'c=CARRYOVER(x, 0.5)', 'n=LAG(LAG(x, 1) * 2, 1)']
  const { columns } = json(
    'profile',
    file,
    '--order-by',
    'Date',
    '--group-by',
    'Shop',
    ...formulas.flatMap((one) => ['--add', one]),
  )
  expect(columns.slice(3).map(({ missing, mean }) => [missing, (7 - missing) * mean])).toEqual([
    [3, expect.closeTo(1 + 2 + 4 + 200)],
    [2, expect.closeTo(1.5 + 3 + 6 + 16 + 150)],
    [0, expect.closeTo(1 + 2.5 + 5.25 + 10.625 + (16 + 10.625 / 4) + 200 + 200)],
    [5, expect.closeTo(2 + 4)],
  ])
})

test('a later file carries on from the project’s rows, and an export says that it cannot', () => {
  const { uniform, normal, times } = randomness(1)
  const rows = ['North', 'South'].flatMap((Shop) => {
    const spends = times(70, () => Math.round(100 * uniform()))
    let stock = 0
    return spends.map((Spend, week) => {
      stock = Spend + 0.5 * stock
      return { Date: weekOf(week), Shop, Spend, Sales: 2 * stock + (spends[week - 2] ?? 50) + 0.1 * normal() }
    })
  })
  const [known, later] = [rows.filter((row) => row.Date < weekOf(64)), rows.filter((row) => row.Date >= weekOf(64))]
  const files = [write('known.csv', columnsOf(known.slice(2))), write('later.csv', columnsOf(later.toReversed()))]
  const compare = ['compare', files[0], '--target', 'Sales', '--order-by', 'Date']
  json(
    ...compare,
    '--add',
    'c=CARRYOVER(Spend, 0.5)',
    '--add',
    'l=LAG(Spend, 2)',
    '--known',
    'c,l',
    '--models',
    'ols',
    '--save',
    'formulas.lariat',
  )
  // Without the history, the first weeks would be off by 100.
  expect(json('predict', 'formulas.lariat', files[1]).test.rmse).toBeLessThan(5)
  json(...compare, '--models', 'time-series', '--save', 'series.lariat')
  for (const project of ['formulas.lariat', 'series.lariat'])
    expect(json('export', project, '--out', 'model.sql').error.message).toContain('cannot hold that history')
})

test.each(['blank', 'absent'])('a lag of the target takes earlier predictions, where later outcomes are %s', (how) => {
  const { normal, times } = randomness(2)
  let level = 0
  const rows = times(126, (week) => {
    const x = week < 120 ? Number(normal().toFixed(2)) : 3
    return { Date: weekOf(week), x, Sales: 100 + (level = 0.8 * level + 5 * x + normal()) }
  })
  const later = rows.slice(120).map(({ Date, x }) => ({ Date, x, ...(how === 'blank' && { Sales: null }) }))
  const files = [write('own.csv', columnsOf(rows.slice(0, 120))), write('next.csv', columnsOf(later))]
  const fitted = ['--add', 'Last=LAG(Sales, 1)', '--models', 'ols', '--save', `${how}.lariat`]
  json('compare', files[0], '--target', 'Sales', '--order-by', 'Date', ...fitted)
  const { predictions } = json('predict', `${how}.lariat`, files[1])
  let expected = rows[119].Sales - 100
  for (const { value } of predictions) expect(Math.abs(value - 100 - (expected = 0.8 * expected + 15))).toBeLessThan(6)
  // Six noises, each 0.8 of the next, have 1.6 times the deviation of one.
  const widths = predictions.map(({ low, high }) => high - low)
  expect(widths[5] / widths[0]).toBeGreaterThan(1.3)
})

test('in a fiscal year, January follows December, for a lag and for the next periods', () => {
  const { normal, times } = randomness(3)
  const rows = times(68, (t) => ({ FY: 2019 + Math.floor(t / 12), Month: 1 + ((t + 3) % 12), Sales: 9 * t + normal() }))
  const file = write('fiscal.csv', columnsOf(rows))
  const step = json('profile', file, '--add', 'Step=Sales - LAG(Sales, 1)').columns.at(-1)
  expect([step.missing, step.mean]).toEqual([1, expect.closeTo(9, 0)])
  expect(json('profile', file, '--add', 'Last=LAG(Sales, 1)', '--where', 'Last < Sales').rows).toBe(67)
  json('compare', file, '--target', 'Sales', '--models', 'time-series', '--save', 'fiscal.lariat')
  const { forecast } = json('forecast', 'fiscal.lariat', '--periods', '5')
  expect(forecast.map(({ period }) => period)).toEqual(['2024/12', '2024/1', '2024/2', '2024/3', '2025/4'])
  forecast.forEach(({ value }, at) => expect(Math.abs(value - 9 * (68 + at))).toBeLessThan(6))
})

test('months and fiscal years in words date the rows as numbers do, in any order, and SQL knows the words', () => {
  const { normal, times } = randomness(4)
  const names = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ')
  let level = 100
  const rows = times(48, (t) => ({
    Year: 2019 + Math.floor(t / 12),
    Month: 1 + (t % 12),
    Sales: (level += 1 + normal()),
  }))
  const worded = rows.map((row) => ({ ...row, Year: `FY${row.Year}`, Month: names[row.Month - 1] }))
  worded.sort((a, b) => a.Month.localeCompare(b.Month))
  const [plain, inWords] = [rows, worded].map((own, at) =>
    json(
      'compare',
      write('months.csv', columnsOf(own)),
      '--target',
      'Sales',
      '--models',
      'ols',
      '--save',
      `${at}.lariat`,
    ),
  )
  expect(inWords.split).toMatchObject({ kind: 'time', subperiod: 'Month' })
  expect(inWords.baseline.rmse).toBeCloseTo(plain.baseline.rmse, 9)
  json('export', '1.lariat', '--out', 'months.sql')
  const sql = readFileSync(join(folder, 'months.sql'), 'utf8')
  const inSql = new Sqlite(':memory:').prepare(`SELECT\n${sql}FROM (SELECT ? AS Year, ? AS Month)`).pluck()
  const [{ value }] = json('predict', '1.lariat', 'months.csv').predictions
  expect([inSql.get('FY2019', 'Apr'), inSql.get(2019, 4)]).toEqual(times(2, () => expect.closeTo(value, 9)))
})
