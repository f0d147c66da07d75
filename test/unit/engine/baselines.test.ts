import { compare } from '@electron/engine/analyses/compare'
import { baselineName } from '@shared/verdict'
import { describe, expect, test } from 'vitest'
import { executorWith, monthly, walks } from './dependent-tables'
import { seriesTable } from './series-tables'
import { randomness, specOf } from './support'

const { normal, times } = randomness(3)
const compared = (data, rest = {}) => compare(executorWith(data), specOf({ models: ['ridge'], ...rest }))

describe('the baseline in time order', () => {
  const BY_TIME = { validation: { by: 'time', column: 'a' } }
  const series = (rows, day, value) => ({ a: times(rows, day), x: times(rows, normal), y: times(rows, value) })

  test.each([
    [
      'drift',
      series(
        120,
        (i) => 7 * i,
        (i) => 3 * i,
      ),
    ],
    [
      'season',
      series(
        140,
        (i) => i,
        (i) => [5, 9, 1, 7, 3, 8, 2][i % 7],
      ),
    ],
    ['season', series(240, monthly, (i) => ((i % 12) * 5) % 12)],
  ])('is exact where %s is the whole story', async (rule, data) => {
    expect((await compared(data, BY_TIME)).baseline).toMatchObject({ rule, rmse: expect.closeTo(0, 9) })
  })

  test('repeats last year from the first fold on, though the rows span little over two', async () => {
    const errors = []
    for (let seed = 1; seed <= 8; seed++) {
      const season = (week) => 6 * Math.sin((2 * Math.PI * week) / 52 + seed)
      errors.push((await compared(seriesTable(seed, { periods: 110, series: 4, season }))).baseline.rmse)
    }
    // Two noises of 1, a year apart.
    expect(Math.max(...errors)).toBeLessThan(1.15 * Math.SQRT2)
  })

  test('says when its mean is each series’ own', async () => {
    const around = (step) => ({
      ...series(
        600,
        (i) => Math.floor(i / 20),
        (i) => step * (i % 20) + Math.sin(i * i),
      ),
      s: times(600, (i) => `s${i % 20}`),
    })
    const [apart, alike] = [await compared(around(100), BY_TIME), await compared(around(0), BY_TIME)]
    expect([apart, alike].map(baselineName)).toEqual(['Guessing each series’ mean', 'Guessing the mean'])
    // A sine's deviation is 0.71, while the series lie hundreds apart.
    expect(apart.baseline.rmse).toBeLessThan(1)
  })

  test('is kept for each series, which two columns may name', async () => {
    const data = {
      ...series(
        720,
        (i) => 7 * Math.floor(i / 6),
        (i) => 100 * (i % 6) + ((i % 6) - 1) * Math.floor(i / 6),
      ),
      p: times(720, (i) => `p${i % 2}`),
      s: times(720, (i) => `s${i % 3}`),
    }
    expect(await compared(data)).toMatchObject({
      split: { kind: 'time', series: ['p', 's'] },
      baseline: { rule: 'drift', rmse: expect.closeTo(0, 9) },
    })
  })

  test('knows last month when the model does, and no longer once that column is left out', async () => {
    const data = walks(2, { rows: 240 })
    const executor = executorWith({ ...data, before: [null, ...data.y.slice(0, -1)] })
    const knowing = await compare(executor, specOf({ models: ['ridge'] }))
    // The walk's steps have a standard deviation of 1.
    expect(knowing).toMatchObject({ recommended: null, baseline: { rmse: expect.closeTo(1, 0.5) } })
    expect((await compare(executor, specOf({ models: ['ridge'], exclude: ['before'] }))).baseline.rmse).toBeGreaterThan(
      2,
    )
  })

  test('does not see the block that it predicts', async () => {
    const data = walks(4)
    const errorWith = async (shift) =>
      (await compared({ ...data, y: data.y.map((value, i) => (i >= 110 ? value + shift : value)) }, BY_TIME)).baseline
        .rmse ** 2
    // Fixed guesses make the squared error a parabola in the shift, whose curvature is the block's share of the rows.
    expect(((await errorWith(50)) + (await errorWith(-50)) - 2 * (await errorWith(0))) / (2 * 50 ** 2)).toBeCloseTo(
      0.1,
      9,
    )
  })

  test('of a yes/no target is never sure', async () => {
    const { baseline } = await compared(
      series(240, monthly, (i) => Number(i < 10 || i === 239)),
      BY_TIME,
    )
    // One surprise in 200 rows. Were the guess sure, it would cost without bound.
    expect(baseline).toMatchObject({ rule: 'last' })
    expect(baseline.logLoss).toBeLessThan(0.1)
  })
})
