import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { compareInTime, forecastsOf, rowsWhere, seriesTable } from '../engine/series-tables'
import { expectClose, predicting } from './shops'
import { factorOf } from './uneven-noise'
import { BY_OLS, DATINGS, laterCases, wanderingSales } from './wandering-sales'

const { pathOf, predict, project, succeed } = predicting()

test('under a level that wanders, a straight line’s range still holds 13 periods ahead', async () => {
  const [tables, periods] = [150, 163]
  let held = 0
  for (let seed = 0; seed < tables; seed++) {
    const data = seriesTable(seed, { periods, wander: 1, effect: 2 })
    const known = rowsWhere(data, (row) => row < periods - 13)
    const { result } = await compareInTime(known, { models: ['ols'] })
    const last = rowsWhere(data, (row) => row === periods - 1)
    const [{ low, high }] = forecastsOf(result, last, undefined, 'ols')
    held += Number(low <= last.y[0] && last.y[0] <= high)
  }
  // 90%, within four standard errors. A range that does not widen holds about 68%.
  expect(Math.abs(held / tables - 0.9)).toBeLessThan(4 * Math.sqrt((0.9 * 0.1) / tables))
})

test.each(Object.entries(DATINGS))('the range widens by %s, as the JSON export says', (_, dated) => {
  const [name, cases] = [project(wanderingSales(dated), BY_OLS), laterCases(dated)]
  const { predictions } = predict(name, cases)
  const widths = predictions.map(({ low, high }) => high - low)
  expect(widths.slice(1).map((width, at) => width > widths[at])).toEqual([true, true, true])

  succeed('export', name, '--out', 'model.json', '--force')
  const { features, range } = JSON.parse(readFileSync(pathOf('model.json'), 'utf8'))
  expect(features.map(({ column }) => column)).toEqual(['Ads'])
  const { least, base, slope } = range.spread
  const ends = cases.flatMap(({ Opened, Year, Month }, at) => {
    const { value } = predictions[at]
    const size = Math.max(least, base + slope * value)
    const moment = Opened ? Date.parse(Opened) / 86_400_000 : 1000 * Year + Month
    const share = factorOf({ ...range.drift, factors: range.drift.shares }, moment)
    const reach = (share * (range.above - range.below) * size) / 2
    return [value - Math.hypot(range.below * size, reach), value + Math.hypot(range.above * size, reach)]
  })
  expectClose(
    ends,
    predictions.flatMap(({ low, high }) => [low, high]),
  )

  const undated = predict(name, [{ Ads: 0.5 }, { Ads: 1 }])
  expect(undated.notices.map(({ code }) => code)).toContain('range-column')
  expect(undated.predictions[0].high - undated.predictions[0].low).toBeGreaterThan(widths[1])
})

test('where the level is steady, the range needs no date', () => {
  const dated = DATINGS['a date']
  const name = project(wanderingSales(dated, 0), [...BY_OLS, '--order-by', 'Opened'])
  expect(new Set(predict(name, laterCases(dated)).predictions.map(({ high }) => high)).size).toBe(1)
  expect(predict(name, [{ Ads: 0.5 }, { Ads: 1 }]).notices).toEqual([])
})
