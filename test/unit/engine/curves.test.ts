import { compare } from '@electron/engine/analyses/compare'
import { families } from '@electron/engine/families'
import { stateOfSum, sumOfState } from '@electron/engine/models/stored-curves'
import { fitCurves } from '@electron/engine/solvers/curves/fit'
import { effectOn, predictSum } from '@electron/engine/solvers/curves/sum'
import { describe, expect, test } from 'vitest'
import { bandCoverage, frameOf, mean, onNoise, onStraightLines, pairsOf, simulate, squaredGap } from './curves-support'
import { executorOf, randomness, specOf } from './support'

const { amount, count, 'yes-no': yesNo } = families
const over = (tables, measure) => Array.from({ length: tables }, (_, seed) => measure(seed))
const curveOf = ({ effects }, column) => effects.find(({ axes }) => axes.length === 1 && axes[0].column === column)
const gapOn = (sum, fresh) => Math.sqrt(squaredGap(predictSum(sum, fresh), fresh.truth))

describe('on simulated tables', () => {
  test.each([
    [200, 40],
    [100, 400],
  ])('noise of %i × %i is predicted by its mean', (rows, width) => {
    expect(mean(over(10, (seed) => onNoise(seed, rows, width)))).toBeLessThan(1.02)
  })

  test('straight lines are fitted as by least squares, with no pair', () => {
    const results = over(20, (seed) => onStraightLines(seed, 300, 8))
    expect(mean(results.map(({ ratio }) => ratio))).toBeLessThan(1.02)
    expect(mean(results.map(({ hasPair }) => hasPair))).toBeLessThanOrEqual(0.05)
  })

  test('a 90% band holds the truth about as often', () => {
    expect(Math.abs(mean(over(20, (seed) => bandCoverage(seed, 400))) - 0.9)).toBeLessThan(0.06)
  })

  test.each([30, 300])('two of %i columns that matter only together are found', (width) => {
    const { training, fresh } = simulate(1, 600, width, (x) => x(0) + x(7) * x(23))
    const sum = fitCurves(training, amount)
    expect(pairsOf(sum)).toEqual([[7, 23]])
    expect(gapOn(sum, fresh)).toBeLessThan(0.5)
    expect(pairsOf(fitCurves(training, amount, { withoutPairs: true }))).toEqual([])
  })

  test('a threshold within one group stays sharp', () => {
    const { normal, uniform, times } = randomness(2)
    const [x, group] = [times(1000, () => 50 * uniform()), times(1000, (row) => row % 2)]
    const y = x.map((value, row) => 10 * group[row] * Number(value > 30) + normal())
    const sum = fitCurves(frameOf([x, group], y, { levels: { 1: 2 } }), amount)
    const predicted = predictSum(
      sum,
      frameOf([
        [29, 31, 29, 31],
        [0, 0, 1, 1],
      ]),
    )
    expect(squaredGap(predicted, [0, 0, 0, 10])).toBeLessThan(0.2)
  })

  test.each([
    ['yes/no', yesNo, (eta, { uniform }) => Number(uniform() < yesNo.inverse(eta))],
    ['count', count, (eta, { uniform }) => over(200, () => uniform() < Math.exp(eta) / 200).filter(Boolean).length],
  ])('a %s target is fitted on the scale of its link', (_, family, respond) => {
    const { training, fresh } = simulate(3, 3000, 4, (x) => Math.cos(2 * x(0)) + 0.5 * x(1), respond)
    expect(gapOn(fitCurves(training, family), fresh)).toBeLessThan(0.2)
  })

  test('effects that multiply take the log link, and those that add do not', () => {
    const fit = (truthOf) => fitCurves(simulate(4, 500, 4, truthOf).training, amount)
    expect(fit((x) => 40 * Math.exp(0.3 * (x(0) + x(1) - x(2))))).toMatchObject({
      isLogarithm: true,
      intercept: expect.closeTo(Math.log(40), 1),
    })
    expect(fit((x) => 40 + 5 * (x(0) + x(1) - x(2))).isLogarithm).toBe(false)
  })
})

test.each([
  ['copies', 0],
  ['groups', 1],
])('%s of rows within a block count as one, so that their luck is not learnt', (_, ownNoise) => {
  const gaps = over(5, (seed) => {
    const { training, fresh } = simulate(seed, 120, 6, (x) => x(0))
    const { normal, times } = randomness(100 + seed)
    const repeat = (values) => times(1200, (row) => values[row % 120])
    const target = repeat(training.target).map((value) => value + ownNoise * normal())
    const frame = frameOf(
      training.columns.map(({ values }) => repeat(values)),
      target,
    )
    return gapOn(fitCurves({ ...frame, blocks: Int8Array.from(target, (_, row) => row % 8) }, amount), fresh)
  })
  // Least squares on the 120 rows would be off by √(7/120).
  expect(mean(gaps)).toBeLessThan(0.35)
})

test('thousands of levels are shrunk as well as by one who knew their variance', () => {
  const { normal, times } = randomness(6)
  const [levels, each] = [2000, 4]
  const effects = times(levels, normal)
  const codes = times(levels * each, (row) => row % levels)
  const y = codes.map((code) => effects[code] + normal())
  const sum = fitCurves(frameOf([codes], y, { levels: { 0: levels + 1 } }), amount)
  // With both variances 1, the posterior variance is 1 / (1 + rows).
  expect(squaredGap(predictSum(sum, frameOf([codes.slice(0, levels)])), effects) * (1 + each)).toBeCloseTo(1, 0.7)
  for (const unseen of predictSum(sum, frameOf([[levels, NaN]]))) expect(unseen).toBeCloseTo(mean(y), 1)
})

test('a blank has its own effect, and weights decide between rows that disagree', () => {
  const { normal, times } = randomness(7)
  const x = times(800, (row) => (row % 8 < 2 ? NaN : normal()))
  const y = x.map((value, row) => (Number.isNaN(value) ? 5 : (row % 2 ? 1 : -1) * value) + 0.1 * normal())
  const fit = (unit) => fitCurves(frameOf([x], y, { weights: times(800, (row) => unit * (row % 2 ? 9 : 1)) }), amount)
  const [predicted, scaled] = [1, 1000].map((unit) => predictSum(fit(unit), frameOf([[-1, 1, NaN]])))
  expect(squaredGap(predicted, [-0.8, 0.8, 5])).toBeLessThan(0.01)
  expect(squaredGap(predicted, scaled)).toBeLessThan(1e-16)
})

test('effects are centred, and their importance is their spread', () => {
  const { training } = simulate(8, 800, 4, (x) => x(0) ** 2 + x(1) * x(2))
  const sum = fitCurves(training, amount)
  expect(sum.intercept).toBeCloseTo(mean(training.target), 9)
  expect(pairsOf(sum)).toEqual([[1, 2]])
  for (const effect of sum.effects) {
    const shares = effectOn(effect, training)
    expect(mean(shares)).toBeCloseTo(0, 9)
    expect(Math.sqrt(mean(shares.map((share) => share ** 2)))).toBeCloseTo(effect.importance, 9)
  }
})

test('a straight line has the standard errors of least squares', () => {
  const { normal, times } = randomness(9)
  const x = times(400, (row) => row % 2)
  const y = x.map((value) => 3 * value + 2 * normal())
  // Each half differs from the mean by half their difference, whose standard error is 2σ/√n.
  expect(curveOf(fitCurves(frameOf([x], y), amount), 0).errors[0] / (2 / 20)).toBeCloseTo(1, 0.7)
})

describe('what the user knows', () => {
  test.each([
    [1, amount, undefined],
    [-1, amount, undefined],
    [1, yesNo, (eta, { uniform }) => Number(uniform() < yesNo.inverse(eta - 1))],
  ])(
    'a curve held to direction %i never turns back, and follows the side that agrees',
    (direction, family, respond) => {
      const { training } = simulate(10, 3000, 3, (x) => x(0) ** 2 + 0.3 * x(0) * x(1), respond)
      const sum = fitCurves(training, family, { directions: new Map([[0, direction]]) })
      const along = over(81, (i) => (direction * (i - 40)) / 10)
      const predicted = predictSum(sum, frameOf([along, along.map(() => 1), along.map(() => 0)]))
      predicted.slice(1).forEach((value, i) => expect(value).toBeGreaterThanOrEqual(predicted[i]))
      // The best rising fit to x² is flat up to about 0.9, and x² beyond.
      expect(predicted[40] - predicted[20]).toBeLessThan(0.2)
      expect(Math.abs(predicted[60] - predicted[40] - 3.2)).toBeLessThan(1)
    },
  )

  test('a column that is kept in has its unshrunk slope, however idle', () => {
    const { training } = simulate(11, 200, 300, () => 0)
    expect(curveOf(fitCurves(training, amount), 5)).toBeUndefined()
    const x = training.columns[5].values
    const centred = x.map((value) => value - mean(x))
    const slope =
      mean(centred.map((value, row) => value * training.target[row])) / mean(centred.map((value) => value ** 2))
    const kept = effectOn(curveOf(fitCurves(training, amount, { kept: new Set([5]) }), 5), training)
    expect(
      Math.sqrt(
        squaredGap(
          kept,
          centred.map((value) => slope * value),
        ),
      ),
    ).toBeLessThan(0.2 * Math.abs(slope))
  })

  const { training } = simulate(12, 300, 2, (x) => 3 * x(0) + 2 * x(0) * x(1))
  const [a, b] = training.columns.map(({ values }) => [...values])
  const data = { 'a, b': a, c: b, kind: a.map((_, row) => 'pq'[row % 2]), y: [...training.target] }
  const rmseWith = async (grid) =>
    (await compare(executorOf(data), { ...specOf(), models: [{ name: 'curves', grid }] })).models[0].rmse

  test('reaches the fit by name', async () => {
    expect(await rmseWith({})).toBeLessThan(1.3)
    expect(await rmseWith({ pairs: ['off'] })).toBeGreaterThan(1.6)
    expect(await rmseWith({ falling: ['a, b'] })).toBeGreaterThan(3)
  })

  test.each([
    [{ keep: ['absent'] }, 'unknown-column'],
    [{ rising: ['kind'] }, 'bad-option'],
    [{ rising: ['c'], falling: ['c'] }, 'bad-option'],
  ])('%j is refused', (grid, code) => expect(rmseWith(grid)).rejects.toMatchObject({ data: { code } }))
})

describe('a stored state', () => {
  const state = Object.fromEntries(
    Object.entries({
      ...{ intercept: [10], isLogarithm: [0], importances: [1] },
      ...{ '0.columns': [0, 1], '0.knots.0': [0, 4], '0.codes.1': [2] },
      ...{ '0.values': [1, 2, 5, 10, -1, -2], '0.errors': [0, 0, 0, 0, 0, 0] },
    }).map(([name, values]) => [name, Float64Array.from(values)]),
  )
  const frame = frameOf(
    [
      [1, 1, -9, 99, NaN],
      [2, 0, 2, NaN, 2],
    ],
    [],
    { levels: { 1: 3 } },
  )

  test('is read as tables: straight between knots, and flat beyond', () => {
    expect([...predictSum(sumOfState(state, frame.columns), frame)]).toEqual([12, 14, 11, 20, 9])
    expect(stateOfSum(sumOfState(state))).toEqual(state)
  })

  test.each([
    ['intercept', null],
    ['importances', [1, 1]],
    ['0.columns', [0, 2]],
    ['0.columns', [0.5, 1]],
    ['0.knots.0', [4, 4]],
    ['0.codes.1', [3]],
    ['0.values', [1, 2]],
    ['0.values', [1, 2, NaN, 4, 5, 6]],
  ])('is refused with %s as %j', (name, values) => {
    const damaged = { ...state, [name]: values ? Float64Array.from(values) : undefined }
    expect(() => sumOfState(damaged, frame.columns)).toThrow(
      expect.objectContaining({ data: expect.objectContaining({ code: 'not-a-project' }) }),
    )
  })
})
