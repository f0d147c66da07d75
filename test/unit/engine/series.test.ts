// What the model of a series promises.
import { screen } from '@electron/engine/analyses/screening/screen'
import { clockFor } from '@electron/engine/matrix/clock'
import { delayed } from '@electron/engine/solvers/series/delay'
import { Filter } from '@electron/engine/solvers/series/kalman'
import { momentAfter, periodOf } from '@shared/clock'
import { earnsPlace } from '@shared/drivers/standing'
import { keptBy } from '@shared/screening'
import { describeFindings } from '@shared/time-words'
import { CholeskyDecomposition, Matrix, solve } from 'ml-matrix'
import { describe, expect, test } from 'vitest'
import { executorWith } from './dependent-tables'
import { compareInTime, forecastsOf, rowsAt, rowsWhere, seriesTable, SPACINGS } from './series-tables'
import { randomness, specOf } from './support'

const rmseOf = (forecasts, actual) =>
  Math.hypot(...forecasts.map(({ value }, row) => value - actual[row])) / Math.sqrt(actual.length)
const widthOf = ({ low, high }) => high - low
const dayOf = (text) => Date.parse(text) / 86_400_000
const few = { validation: { folds: 3 } }

function shuffled(data, keep = 1) {
  const { uniform } = randomness(1)
  const draws = data.y.map(uniform)
  return rowsAt(
    data,
    [...draws.keys()].filter((row) => draws[row] < keep).sort((a, b) => draws[a] - draws[b]),
  )
}

function cut(data, from) {
  return [rowsWhere(data, (row) => data.a[row] < from), rowsWhere(data, (row) => data.a[row] >= from)]
}

test('the filter gives the likelihood and the smoothed noise that the whole covariance does', () => {
  const dynamics = { level: 0.3, slope: 0.05, slopeLife: 4, swing: 0.8, swingLife: 2, start: 5 }
  const [periods, weights] = [Float64Array.of(0, 1, 1, 2.5, 7, 8), Float64Array.of(1, 2, 0.5, 1, 3, 1)]
  const values = Float64Array.of(1, -2, 0.5, 3, 4, -1)
  // The covariance of the integral of an Ornstein-Uhlenbeck process.
  const integrated = (s, t) =>
    0.05 * 16 * (Math.min(s, t) / 2 - 1 + Math.exp(-s / 4) + Math.exp(-t / 4) - Math.exp(-Math.abs(s - t) / 4))
  const covariance = new Matrix(
    [...periods].map((s, i) =>
      [...periods].map(
        (t, j) =>
          5 * 2.1 +
          0.3 * Math.min(s, t) +
          integrated(s, t) +
          0.8 * Math.exp(-Math.abs(s - t) / 2) +
          (i === j ? 1 / weights[i] : 0),
      ),
    ),
  )
  const pulls = solve(covariance, Matrix.columnVector([...values])).to1DArray()
  const factor = new CholeskyDecomposition(covariance).lowerTriangularMatrix
  const filter = new Filter({ series: new Int32Array(6), periods }, weights).tune(dynamics)
  expect(filter.logDeterminant).toBeCloseTo(2 * Math.log(factor.diag().reduce((a, b) => a * b)), 9)
  expect(Math.hypot(...filter.whiten(values, new Float64Array(6))) ** 2).toBeCloseTo(
    pulls.reduce((total, pull, i) => total + pull * values[i], 0),
    9,
  )
  filter.noiseIn(values).forEach((noise, i) => expect(noise).toBeCloseTo(pulls[i] / weights[i], 9))
})

test('a delay follows the periods across a gap, and stays within its series', () => {
  const rows = { series: Int32Array.of(0, 0, 0, 1), periods: Float64Array.of(0, 1, 3, 4) }
  const values = Float64Array.of(8, 4, 2, 6)
  expect([...delayed(rows, values, { lag: 0, rate: 0.5 })]).toEqual([4, 4, 2, 3])
  expect([...delayed(rows, values, { lag: 1, rate: 0 })]).toEqual([0, 8, 0, 0])
  expect([...delayed(rows, values, { lag: 1, rate: 0.5 })]).toEqual([0, 4, 2, 0])
})

test.each([
  [
    'the ends of months',
    'date',
    ['2023-10-31', '2023-11-30', '2023-12-31', '2024-01-31'].map(dayOf),
    dayOf('2024-02-29'),
  ],
  ['working days', 'date', [...Array(40).keys()].filter((day) => day % 7 < 5).map(SPACINGS.day), SPACINGS.day(42)],
  [
    'the hours that a shop is open',
    'date',
    [...Array(34 * 24).keys()].filter((hour) => hour % 24 >= 9 && hour % 24 < 18).map(SPACINGS.hour),
    SPACINGS.hour(34 * 24 + 9),
  ],
  [
    'pay days, twice a month',
    'date',
    [-4, -3, -2, -1, 0].flatMap((month) =>
      [Date.UTC(2024, month + 1, 0), Date.UTC(2024, month + 1, 15)].map((ms) => ms / 864e5),
    ),
    dayOf('2024-02-29'),
  ],
  ['months as codes', 'number', [202309, 202310, 202311, 202312], 202401],
  ['weeks as codes', 'number', [202050, 202051, 202052, 202053], 202101],
])('a clock goes on from %s', (_, type, moments, next) => {
  const clock = clockFor(Float64Array.from(moments), { name: 'Period', type })
  expect(momentAfter(clock, moments.at(-1), 1)).toBe(next)
  expect(periodOf(clock, next) - periodOf(clock, moments.at(-1))).toBeCloseTo(1, 9)
})

describe.each([
  ['amount', {}, (value) => value],
  ['count', { countTarget: true }, (value, _, uniform) => Math.floor(uniform() * Math.exp((value - 100) / 4))],
  ['yes/no', {}, (value, _, uniform) => Number(value > 100 + 10 * uniform())],
])('%s', (_, spec, finish) => {
  test.each([undefined, 1, 4])('no later value reaches a forecast or its baseline, with ahead %s', async (ahead) => {
    const periods = 60
    const data = seriesTable(ahead ?? 9, { periods, series: 3, wander: 0.3, effect: 1, rate: 0.5, finish })
    const { uniform } = randomness(3)
    const known = async (own, before, from) => {
      const { result, model } = await compareInTime(own, { ...spec, validation: { folds: 3, ahead } })
      const isWanted = (row) => row % periods >= from && row % periods < before
      return {
        predicted: model.predicted.filter((_, at) => isWanted(result.sample.rows[at])),
        baseline: result.byDate.baseline[0].map((line) => line.slice(0, before - periods)),
      }
    }
    // Blocks are 12 periods. With `ahead`, a forecast's origin may lie within one.
    const origin = ahead ? 40 : 36
    const end = origin + (ahead ?? 12)
    const y = data.y.map((value, row) =>
      row % periods < origin ? value : data.y[Math.floor(uniform() * data.y.length)],
    )
    const spend = data.spend.map((value, row) => (row % periods < end ? value : 9 * uniform()))
    const before = await known(data, end, 0)
    expect(before.predicted).toHaveLength(3 * (end - 24))
    expect(before.baseline[1]).toHaveLength(end - 24)
    expect(await known({ ...data, y, spend }, end, 0)).toEqual(before)
    expect(await known({ ...data, y }, periods - 1, end)).not.toEqual(await known(data, periods - 1, end))
  })

  test('it beats the baseline, with weights and blanks', async () => {
    const data = seriesTable(2, { series: 4, wander: 0.1, effect: 2, finish })
    const spend = data.spend.map((value, row) => (row % 23 ? value : null))
    const { result } = await compareInTime(
      { ...data, spend, w: data.y.map((_, row) => 1 + (row % 3)) },
      { ...spec, weights: 'w' },
    )
    expect(result.recommended).toBe('time-series')
  })
})

test.each([
  ['hour', 700, 24, 'day'],
  ['day', 200, 7, 'week'],
  ['week', 200, 52.18, 'year'],
  ['month', 96, 12, 'year'],
])(
  'a trend and a season come from the %s alone, in shuffled rows with gaps',
  async (spacing, periods, length, name) => {
    const season = (i) => 10 * Math.sin((2 * Math.PI * i) / length)
    const { a, y } = seriesTable(4, { spacing, periods, trend: 0.05, season })
    const [known, later] = cut({ a, y }, SPACINGS[spacing](periods - 12))
    const { result, model } = await compareInTime(shuffled(known, 0.9), few)
    expect(model.findings.seasons).toEqual([name])
    // The noise alone is 1, and the season 7.
    expect(rmseOf(forecastsOf(result, later), later.y)).toBeLessThan(1.6)
  },
)

test('carry-over is found and worded, and goes on into a later file in any order and chunks', async () => {
  const [known, later] = cut(seriesTable(5, { series: 2, effect: 3, rate: 0.8 }), SPACINGS.week(140))
  const { result, model } = await compareInTime(known, few)
  expect(model.findings.delays).toEqual([{ column: 'spend', lag: 0, rate: 0.8, alsoAtOnce: false }])
  expect(describeFindings(result, model).join(' ')).toContain('halves about every 3 weeks')
  const forecasts = forecastsOf(result, later)
  expect(rmseOf(forecasts, later.y)).toBeLessThan(1.4)
  const mixed = shuffled(later)
  expect(forecastsOf(result, mixed, 3)).toEqual(mixed.y.map((value) => forecasts[later.y.indexOf(value)]))
})

test('a range widens with the distance, and for a new series, which starts from the others’ average', async () => {
  const finish = (value, shop) => value + 20 * shop
  const { result } = await compareInTime(seriesTable(6, { series: 5, wander: 1, finish }), few)
  const at = (k, period) => forecastsOf(result, { a: [SPACINGS.week(period)], k: [k], spend: [2], idle: [0] })[0]
  const shops = [0, 1, 2, 3, 4].map((shop) => at(`shop ${shop}`, 150).value)
  expect(widthOf(at('shop 0', 165))).toBeGreaterThan(2 * widthOf(at('shop 0', 150)))
  expect(at('new', 150).value / (shops.reduce((a, b) => a + b) / 5)).toBeCloseTo(1, 2)
  expect(widthOf(at('new', 150))).toBeGreaterThan(Math.max(...shops) - Math.min(...shops))
})

test('a driver shows under a wandering level, and a wanderer does not', async () => {
  const data = seriesTable(7, { wander: 1, effect: 3 })
  expect(keptBy(await screen(executorWith(data), specOf()))).toEqual(['spend'])
  const { result } = await compareInTime(data)
  expect(['spend', 'idle'].filter((column) => earnsPlace(result.standing, 'time-series', column))).toEqual(['spend'])
})

test('further ahead, the model and the baseline know less, and a recent value of the target is left out', async () => {
  const data = seriesTable(8, { wander: 2 })
  const before = data.y.map((_, row) => data.y[row - 1] ?? null)
  const [near, far] = await Promise.all(
    [1, 8].map((ahead) => compareInTime({ ...data, before }, { validation: { ahead } })),
  )
  expect(far.model.rmse).toBeGreaterThan(1.4 * near.model.rmse)
  expect(far.result.baseline.rmse).toBeGreaterThan(1.4 * near.result.baseline.rmse)
  expect([near, far].map(({ result }) => result.terms.some(({ column }) => column === 'before'))).toEqual([true, false])
  await expect(compareInTime(data, { validation: { ahead: 50 } })).rejects.toMatchObject({
    data: { key: 'fault.time.ahead', values: { most: 49 } },
  })
})

test('a shop that opens late does not swamp the scores, and its first rows are said to be unscored', async () => {
  const whole = seriesTable(1, { series: 12, effect: 1, finish: (value, own) => value + 500 * own })
  const data = rowsWhere(whole, (row) => whole.k[row] !== 'shop 11' || whole.a[row] >= SPACINGS.week(130))
  const { result, model } = await compareInTime(data)
  // The noise is 1, and a first row misses by thousands.
  expect(model.rmse).toBeLessThan(1.3)
  expect(result.notices).toContainEqual({ code: 'new-series', columns: ['k'], values: { rows: expect.any(Number) } })
})
