import { expect, test } from 'vitest'
import { nearest, stopsOf, textbookPenalties } from '@shared/penalty'

test('nearness is measured on a log scale', () => {
  expect(nearest([1, 100], 20)).toBe(1)
  expect(nearest([1, 0.1, 0], 0)).toBe(2)
})

test('the stops follow the chosen mix, by rising λ, and leave out λ = 0', () => {
  const point = (lambda, alpha, loss) => ({ params: { lambda, alpha }, loss, se: 7 })
  const stops = stopsOf({
    logLoss: null,
    params: { lambda: 1, alpha: 0.5 },
    curve: [point(10, 0.5, 16), point(1, 0.5, 9), point(0, 0.5, 25), point(1, 0.25, 36)],
    path: { lambdas: [10, 1, 0], intercepts: [5, 6, 7], featureCounts: [0, 2, 3], lines: [] },
  })
  expect(stops).toMatchObject([
    { lambda: 1, error: 3, high: 4, featureCount: 2, intercept: 6 },
    { lambda: 10, error: 4, low: 3, featureCount: 0, intercept: 5 },
  ])
})

test.each([
  ['ridge', {}, 0],
  ['lasso', {}, 1],
  ['elastic-net', { alpha: 0.25 }, 0.25],
])('the textbook’s objective for %s is 2n times Lariat’s', (name, params, alpha) => {
  const [rows, targetSd, lambda, b] = [50, 4, 0.3, 1.7]
  const { lambda1, lambda2 } = textbookPenalties({ rows, targetSd }, { name, params }, lambda)
  const penalty = lambda * (alpha * b + ((1 - alpha) / (2 * targetSd)) * b ** 2)
  expect(lambda1 * b + lambda2 * b ** 2).toBeCloseTo(2 * rows * penalty, 10)
})
