import { Matrix, solve } from 'ml-matrix'
import { describe, expect, test } from 'vitest'
import { lagCorrelations } from '@electron/engine/analyses/over-time/lags'
import { targetOverTime } from '@electron/engine/analyses/over-time/target'
import { describeLags, lagsBeyondLuck, strongestLag } from '@shared/time-views/over-time'
import { randomness } from '../engine/support'
import { dated, dayOf, IN_TIME, mean, shuffled } from './support'

const choice = { target: 'y', positive: null, validation: IN_TIME }
const viewOf = (rows, asked = {}) => targetOverTime(dated(rows), { ...choice, series: null, latest: false, ...asked })
const lagsOf = (rows) => lagCorrelations(dated(rows), { ...choice, features: null, exclude: [] })

describe('the target over time', () => {
  test('is each series in order, whatever the order of the rows, with a gap where a row is missing', () => {
    const rows = ['b', 'a'].flatMap((shop, s) =>
      Array.from({ length: 20 }, (_, week) => ({ date: 7 * week, shop, y: 100 * s + week })),
    )
    const view = viewOf(shuffled(rows.toSpliced(3, 1)))
    expect(view.periods).toMatchObject({ step: { unit: 'week', count: 1 }, isBinned: false })
    expect(view.lines.map(({ name, values }) => [name, values.slice(2, 5)])).toEqual([
      ['a', [102, 103, 104]],
      ['b', [2, null, 4]],
    ])
    expect(view.mean.slice(2, 5)).toEqual([52, 103, 54])
  })

  test('of many series is their mean, their deciles and the one asked for', () => {
    const rows = Array.from({ length: 11 * 12 }, (_, i) => ({ date: i % 12, shop: `s${Math.floor(i / 12)}` })).map(
      (row) => ({ ...row, y: Number(row.shop.slice(1)) ** 2 + row.date }),
    )
    const { mean: all, band, lines, names } = viewOf(rows, { series: 's3' })
    expect([all[5], band.low[5], band.high[5]].map((value) => Number(value.toFixed(9)))).toEqual([40, 6, 86])
    expect(lines.map(({ name, values }) => [name, values[5]])).toEqual([['s3', 14]])
    expect(names.slice(-2)).toEqual(['s9', 's10'])
  })

  test.each([
    ['day', 1 / 24, 24 * 40, (date) => date.toISOString().slice(0, 10)],
    ['week', 1, 900, (date) => new Date(date - ((date.getUTCDay() + 6) % 7) * 864e5).toISOString().slice(0, 10)],
    ['month', 1, 6000, (date) => `${date.toISOString().slice(0, 7)}-01`],
  ])('when long is the weighted mean of each %s of the calendar', (unit, spacing, count, startOf) => {
    const { uniform, times } = randomness(1)
    const rows = times(count, (i) => ({ date: dayOf('2001-03-15') + i * spacing, y: uniform(), w: 1 + uniform() }))
    const bins = [...Map.groupBy(rows, ({ date }) => startOf(new Date(Math.round(date * 864e5))))]
    const view = viewOf(rows, { weights: 'w' })
    expect(view.periods).toMatchObject({ step: { unit }, isBinned: true, starts: bins.map(([start]) => dayOf(start)) })
    bins.forEach(([, own], at) =>
      expect(view.mean[at]).toBeCloseTo(mean(own.map(({ y, w }) => y * w)) / mean(own.map(({ w }) => w)), 10),
    )
    expect(viewOf(rows, { latest: true }).mean.slice(-3)).toEqual(rows.slice(-3).map(({ y }) => y))
  })
})

describe('correlation by lag', () => {
  function walk({ normal, times }, length, drift = 0) {
    let level = 0
    return times(length, () => (level += drift + normal()))
  }

  test('is the correlation of the residuals that the other lags leave, once both are filtered', async () => {
    const random = randomness(2)
    const [x, level] = [walk(random, 40), walk(random, 40)]
    const y = level.map((value, i) => value + (x[i - 1] ?? 0))
    const { columns } = await lagsOf(y.map((value, i) => ({ date: 7 * i, x: x[i], y: value })))

    const centred = (values) => values.map((value) => value - mean(values))
    const fit = (target, inputs) => solve(new Matrix(inputs).transpose(), Matrix.columnVector(target)).to1DArray()
    const less = (target, inputs, slopes = fit(target, inputs)) =>
      target.map((value, i) => slopes.reduce((rest, slope, k) => rest - slope * inputs[k][i], value))
    const past = (values) => [1, 2, 3].map((lag) => centred(values).slice(3 - lag, -lag))
    const filter = fit(centred(y).slice(3), past(y))
    const [newX, newY] = [x, y].map((values) => centred(less(centred(values).slice(3), past(values), filter)))
    const lagged = Array.from({ length: 8 }, (_, lag) => newX.map((_, i) => newX[i - lag] ?? 0))
    const product = (a, b) => mean(a.map((value, i) => value * b[i]))
    expect(columns[0].correlations).toHaveLength(6)
    columns[0].correlations.forEach((r, lag) => {
      const [a, b] = [lagged[lag], newY].map((values) => less(values, lagged.toSpliced(lag, 1)))
      expect(r).toBeCloseTo(product(a, b) / Math.sqrt(product(a, a) * product(b, b)), 5)
    })
  })

  test('finds a delay under a wandering level, across gaps and in unsorted rows', async () => {
    const random = randomness(3)
    const rows = ['a', 'b'].flatMap((shop) => {
      const [level, idle] = [walk(random, 150), walk(random, 150)]
      const x = random.times(153, () => (random.uniform() < 0.3 ? 'yes' : 'no'))
      return level.map((own, i) => ({ date: 7 * i, shop, x: x[i + 3], idle: idle[i], y: own - 4 * (x[i] === 'yes') }))
    })
    const { columns, step } = await lagsOf(shuffled(rows.filter(({ date }) => date % 161 !== 7)))
    expect(columns.map((own) => [own.name, own.level, lagsBeyondLuck(own)])).toEqual([
      ['x', 'yes', [3]],
      ['idle', null, []],
    ])
    expect(strongestLag(columns[0])).toBe(3)
    expect(describeLags(columns[0], step)).toBe('When it rises, the target falls 3 weeks later.')
  })

  test.each([
    ['one series', 1, 0],
    ['series that drift', 1, 0.5],
    ['series that all share their shocks', 8, 0],
  ])('of unrelated wanderers passes luck in about one table of twenty: %s', async (_, shops, drift) => {
    let alarms = 0
    for (let seed = 0; seed < 200; seed++) {
      const random = randomness(seed)
      const [y, a, b] = random.times(3, () => walk(random, 100, drift))
      const rows = random.times(100 * shops, (i) => {
        const date = i % 100
        return { date, shop: `s${Math.floor(i / 100)}`, a: a[date], b: b[date], y: y[date] + 0.5 * random.normal() }
      })
      alarms += (await lagsOf(rows)).columns.some((own) => lagsBeyondLuck(own).length)
    }
    expect(alarms).toBeGreaterThan(1)
    expect(alarms).toBeLessThan(20)
  })
})
