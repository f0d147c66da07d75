import fc from 'fast-check'
import { expect, test } from 'vitest'
import { errorGroups, histogramOf, missesOf, quantilePlotOf, worstOf } from '@shared/misses'

const names = { blank: 'blank', range: (from, to) => `${from}..${to}` }

test('the errors of a model of the logarithm are on that scale', () => {
  const run = (kind) => ({ target: 'y', response: { kind }, sample: { actual: [20] } })
  const errors = ['amount', 'log'].map((kind) => missesOf(run(kind), { predicted: [10] }, null).errors)
  expect(errors).toEqual([[10], [Math.LN2]])
})

test('errors are of predictions within their bounds', () => {
  const [run, bounds] = [{ target: 'y', response: { kind: 'amount' }, sample: { actual: [1, 4] } }, { min: 0 }]
  expect(missesOf(run, { predicted: [-3, 6], bounds }, null)).toMatchObject({ predicted: [0, 6], errors: [1, -2] })
  const worst = [
    { row: 0, actual: 0, predicted: -20 },
    { row: 1, actual: 7, predicted: -8 },
    { row: 2, actual: 10, predicted: 2 },
    { row: 3, actual: 1, predicted: 6 },
  ]
  expect(worstOf({ worst, bounds })).toEqual([worst[2], { row: 1, actual: 7, predicted: 0 }, worst[3]])
})

test('a row counts by its weight in the histogram and in the Q-Q plot', () => {
  const errors = Array.from({ length: 12 }, (_, at) => at - 0.5)
  const weights = errors.map((error) => (error < 0 ? 110 : 10))
  const { bins } = histogramOf({ errors, weights })
  expect(bins.find(({ to }) => to === 0).rows).toBeCloseTo(6)
  // The first row holds half of the weight, so it stands at the first quartile.
  expect(quantilePlotOf({ errors, weights }).normal[0]).toBeCloseTo(-0.67449, 2)
})

test('the Q-Q plot is that of R’s qqnorm and qqline', () => {
  const { normal, sorted, line } = quantilePlotOf({ errors: [5, -1, 2, 9, 0] })
  expect(sorted).toEqual([-1, 0, 2, 5, 9])
  expect(normal).toEqual([-1.1797611, -0.4972006, 0, 0.4972006, 1.1797611].map((z) => expect.closeTo(z, 5)))
  expect(line[1][1]).toBeCloseTo(2.5 + (5 / 1.3489795) * 1.1797611, 4)
})

test('a histogram has a few bins, and accounts for every error', () => {
  const errors = fc.array(fc.integer({ min: -1e9, max: 1e9 }), { minLength: 1, maxLength: 300 })
  fc.assert(
    fc.property(errors, fc.constantFrom(1e-14, 0.37, 1e9), (whole, scale) => {
      const { bins, beyond } = histogramOf({ errors: whole.map((error) => error * scale) })
      expect(bins.length).toBeLessThanOrEqual(42)
      expect(bins.reduce((sum, { rows }) => sum + rows, beyond)).toBe(whole.length)
    }),
  )
})

test('errors are grouped by level, the commonest first and the blanks last', () => {
  expect(errorGroups([7, 1, 3, -2], [null, '__proto__', '__proto__', 'a'], names)).toEqual([
    { name: '__proto__', rows: 2, bias: 2, biasSe: 1, rmse: Math.sqrt(5) },
    { name: 'a', rows: 1, bias: -2, biasSe: null, rmse: 2 },
    { name: 'blank', rows: 1, bias: 7, biasSe: null, rmse: 7 },
  ])
})

test('numbers are cut into fifths, which never split equal values', () => {
  const groupsOf = (cells) => errorGroups(cells, cells, names).map(({ name, rows }) => [name, rows].join(' '))
  expect(groupsOf([9, 8, 7, 6, 5, 4, 3, 2, 1, 0])).toEqual(['0..1 2', '2..3 2', '4..5 2', '6..7 2', '8..9 2'])
  expect(groupsOf([0, 0, 0, 0, 0, 1, 2, 3, 4, 5])).toEqual(['0..0 5', '1..1 1', '2..3 2', '4..5 2'])
  expect(groupsOf([1, 0, 0, 0, 0, 0, 0, 0, 0, 0])).toEqual(['0..0 9', '1..1 1'])
})
