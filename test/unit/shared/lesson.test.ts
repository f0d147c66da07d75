import fc from 'fast-check'
import { expect, test } from 'vitest'
import { costOf, lambdaAt, lineFor, MIXES, PENALTIES, refit, spreadOf } from '@shared/lesson'

const points = { x: [1, 2, 4, 7, 8, 11, 12], y: [90, 70, 85, 40, 55, 10, 30] }
const spread = spreadOf(points)
const meanSquare = ({ x, y }, { slope, intercept }) =>
  x.reduce((sum, value, row) => sum + (y[row] - intercept - slope * value) ** 2, 0) / x.length

test('a row of weight 3 counts as three rows', () => {
  const thrice = spreadOf({ x: [1, 1, ...points.x], y: [90, 90, ...points.y] })
  const weighted = spreadOf({ ...points, weights: [3, 1, 1, 1, 1, 1, 1] })
  for (const figure in thrice) expect(weighted[figure]).toBeCloseTo(thrice[figure], 10)
})

test.each(PENALTIES)('%s’s line has the least error plus penalty, worked out from the rows', (penalty) => {
  const objective = (slope, lambda) => {
    const [b, alpha] = [slope * spread.sdX, MIXES[penalty]]
    const error = meanSquare(points, { slope, intercept: spread.meanY - slope * spread.meanX })
    return error / 2 + lambda * (alpha * Math.abs(b) + ((1 - alpha) / (2 * spread.sdY)) * b ** 2)
  }
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 100 }), fc.integer({ min: -100, max: 100 }), (lambda, tenths) => {
      const { slope } = lineFor(spread, penalty, lambda)
      const other = slope + tenths / 10
      expect(objective(slope, lambda)).toBeLessThanOrEqual(objective(other, lambda))
      expect(costOf(spread, penalty, lambda, other)).toBeCloseTo(objective(other, lambda) / objective(0, lambda), 9)
    }),
  )
})

test('Lasso reaches zero half way along the slider, and Ridge never does', () => {
  const slopeAt = (penalty, position) => lineFor(spread, penalty, lambdaAt(spread, position)).slope
  expect([slopeAt('lasso', 0.49), slopeAt('lasso', 0.5), slopeAt('ridge', 1)].map(Math.sign)).toEqual([-1, 0, -1])
})

test('a sample’s error is that of its line on the other rows', () => {
  const seen = spreadOf({ x: [0, 5, 9], y: [100, 40, 50] })
  const { lines, error } = refit([{ seen, unseen: spread }], 'ridge', 5)
  expect(error ** 2).toBeCloseTo(meanSquare(points, lines[0]), 8)
})

test('a sample in which the column never changes gives a flat line', () => {
  expect(lineFor(spreadOf({ x: [0.7, 0.7, 0.7], y: [1, 2, 6] }), 'ridge', 0)).toEqual({ slope: 0, intercept: 3 })
})
