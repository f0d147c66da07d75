import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { read, utils } from '@e965/xlsx'
import { beforeAll, expect, test } from 'vitest'
import { commandLine } from '../cli/support'
import { randomness } from '../engine/support'

const { folder, run, json, write } = commandLine()
const { uniform, normal, times } = randomness(1)
const adverts = times(120, () => (uniform() < 0.4 ? Math.round(100 * uniform()) : 0))
const table = write('sales.csv', {
  Month: times(120, (i) => new Date(Date.UTC(2019, i % 60, 1)).toISOString().slice(0, 10)),
  Shop: times(120, (i) => (i < 60 ? 'North' : '=South')),
  Adverts: adverts,
  Sales: adverts.map((advert, i) => 500 + 100 * (i < 60) + 2 * advert + normal()),
})
const inTime = ['--target', 'Sales', '--order-by', 'Month']
beforeAll(() => void run('compare', table, ...inTime, '--models', 'ols', '--save', 'sales.lariat'))

test('forecast takes a plan, and saves the same numbers', () => {
  const command = ['forecast', 'sales.lariat', '--periods', '2', '--set', 'adverts=0,50']
  const { forecast } = json(...command, '--out', 'next.xlsx')
  expect(forecast.map(({ period, series, value }) => [period, series, 5 * Math.round(value / 5)])).toEqual([
    ['2024-01-01', '=South', 500],
    ['2024-02-01', '=South', 600],
    ['2024-01-01', 'North', 600],
    ['2024-02-01', 'North', 700],
  ])
  const [sheet] = Object.values(read(readFileSync(join(folder, 'next.xlsx'))).Sheets)
  const { value, low, high } = forecast[1]
  expect(utils.sheet_to_json(sheet, { header: 1, raw: true })[2].slice(1)).toEqual(['=South', value, low, high, 50])
  expect(sheet.A3.w).toBe('2024-02-01')
  expect(run(...command, '--out', 'next.csv').stdout).toMatch(/^Sales should average 600 over the next 2 months/)
  expect(readFileSync(join(folder, 'next.csv'), 'utf8')).toContain(`2024-02-01,'=South,${value},`)
  expect(json(...command, '--out', 'next.csv').error.message).toContain('--force')
  run('forecast', 'sales.lariat', '--periods', '1', '--out', 'next.csv', '--force')
  expect(readFileSync(join(folder, 'next.csv'), 'utf8')).not.toContain('2024-02-01')
})

test.each([
  [['--set', 'Price=3'], 'This model takes Adverts'],
  [['--set', 'Adverts=lots'], 'takes a number'],
  [['--set', 'Adverts=1,2,3', '--periods', '2'], '3 values for 2 periods'],
  [['--series', 'East'], 'no series “East”'],
])('forecast refuses %j', (flags, words) => {
  expect(json('forecast', 'sales.lariat', ...flags)).toMatchObject({
    status: 2,
    error: { message: expect.stringContaining(words) },
  })
})

test('contributions and lags have their commands, for rows in time alone', () => {
  const { parts } = json('contributions', 'sales.lariat', '--series', 'north')
  expect(parts[1].total / adverts.slice(0, 60).reduce((a, b) => a + b)).toBeCloseTo(2, 1)
  expect(run('correlate', table, ...inTime, '--lags').stdout).toMatch(/Delay, in months[^]*Adverts +1\.00 .* At once/)
  expect(json('correlate', table, '--target', 'Sales', '--shuffle', '--lags').error.message).toMatch(
    /not follow a date/,
  )
})

test('a forecast works out formulas, reads a joined calendar, and takes its own answers for the target’s past', () => {
  const month = (i) => new Date(Date.UTC(2010, i, 1)).toISOString().slice(0, 10)
  const [fair, price] = [
    times(203, (i) => Number(i === 201 || (i < 200 && uniform() < 0.2))),
    times(200, () => 1 + uniform()),
  ]
  const sales = [500]
  for (let i = 1; i < 200; i++) sales.push(100 + 0.8 * sales[i - 1] + 50 * fair[i] - 10 * price[i] ** 2 + normal())
  write('fairs.csv', { Month: times(203, month), Fair: fair })
  write('echo.csv', { Month: times(200, month), Price: price, Sales: sales })
  const steps = ['--join', 'fairs.csv', '--add', 'Before=LAG(Sales,1)', '--add', 'Square=Price*Price']
  const { models } = json(
    'compare',
    'echo.csv',
    ...inTime,
    ...steps,
    '--features',
    'Before,Square,Fair',
    '--models',
    'ols',
    '--save',
    'echo.lariat',
  )
  const by = Object.fromEntries(models[0].coefficients.map(({ name, estimate }) => [name, estimate]))
  const { forecast } = json('forecast', 'echo.lariat', '--periods', '3', '--set', 'Price=1.5')
  let before = sales[199]
  for (const [ahead, { value }] of forecast.entries()) {
    before = by['(Intercept)'] + by.Before * before + by.Fair * fair[200 + ahead] + by.Square * 2.25
    expect(value).toBeCloseTo(before, 6)
  }
  // Three periods of an autoregression: √(1 + 0.8² + 0.8⁴) = 1.43 times as wide.
  const [first, , third] = forecast.map(({ low, high }) => high - low)
  expect(Math.abs(third / first - 1.43)).toBeLessThan(0.2)
})
