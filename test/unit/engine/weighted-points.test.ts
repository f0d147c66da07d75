import { copyOf, scoped } from '@electron/engine/compute/workspace'
import { families } from '@electron/engine/families'
import { cartLearner } from '@electron/engine/models/cart'
import { knnLearner } from '@electron/engine/models/knn'
import { neuralNetLearner } from '@electron/engine/models/neural-net'
import { unpack } from '@electron/engine/models/points'
import { svrLearner } from '@electron/engine/models/svr'
import { expect, test } from 'vitest'
import { randomness } from './support'

function predictions(learner, x, y, weights, fixed, value, at, family = families.amount) {
  const pointsOf = (rows) => unpack(Float64Array.from(rows.flat()), rows.length, rows[0].length)
  return scoped(() => {
    const training = { points: pointsOf(x), target: copyOf(y), weights: weights && copyOf(weights) }
    const states = learner.fit(training, { fixed, values: [value] }, 'scored', 1, family)
    return [...learner.predict(states, pointsOf(at))[0]]
  })
}
const near = (values, digits) => values.map((value) => expect.closeTo(value, digits))

test.each([
  [cartLearner, { minLeaf: 1 }, 3],
  [svrLearner, { epsilon: 0.1, gamma: 0.5 }, 1],
])('a row’s weight is as many copies of it: $name', (learner, fixed, value) => {
  const { normal, uniform, times } = randomness(1)
  const draw = () => [normal(), normal(), Number(uniform() < 0.3)]
  const [x, at] = [times(150, draw), times(40, draw)]
  const y = x.map(([a, b, c]) => a * b + 2 * c + normal())
  const weights = x.map(() => 1 + Math.floor(4 * uniform()))
  const repeated = (values) => values.flatMap((own, row) => times(weights[row], () => own))
  const expected = predictions(learner, repeated(x), repeated(y), null, fixed, value, at)
  expect(predictions(learner, x, y, weights, fixed, value, at)).toEqual(near(expected, 4))
})

test('neighbours are averaged by their weights', () => {
  expect(predictions(knnLearner, [[0], [1], [5]], [1, 5, 9], [1.5, 0.5, 1], {}, 2, [[0.2], [6]])).toEqual(
    near([2, 23 / 3], 12),
  )
})

test('the network follows the weighted mean of rows that disagree', () => {
  const x = Array.from({ length: 1200 }, (_, row) => [row & 2 ? 1 : -1])
  const y = x.map(([value], row) => value + (row % 2 ? 1 : -1))
  const weights = y.map((_, row) => (row % 2 ? 1.8 : 0.2))
  const [low, high] = predictions(neuralNetLearner, x, y, weights, { hidden: 4 }, 0, [[-1], [1]])
  expect(Math.hypot(low + 0.2, high - 1.8)).toBeLessThan(0.25)
})

test.each([
  ['yes-no', 1, 12 / 42],
  ['count', 6, 12 / 16],
])('a tree’s leaves go only part of the way from their parent: %s', (kind, high, part) => {
  const x = Array.from({ length: 12 }, (_, row) => [row])
  const y = x.map(([row]) => (row < 9 ? 0 : high))
  const etas = predictions(cartLearner, x, y, null, { minLeaf: 1 }, 2, [[0], [11]], families[kind])
  expect(etas.map(families[kind].inverse)).toEqual(near([(high * (1 - part)) / 4, (high * (1 + 3 * part)) / 4], 12))
})
