import { expect, test } from 'vitest'
import { compare } from '@electron/engine/analyses/compare'
import { models } from '@electron/engine/models'
import { EVERY_LEAF, forestOf, ruleOf } from '@electron/engine/solvers/boosting/forest'
import { forestShares } from '@electron/engine/solvers/boosting/shares'
import { executorOf, randomness, specOf } from './support'

const frameOf = (...columns) => ({
  rows: columns[0].length,
  columns: columns.map((values) => ({ values: Float64Array.from(values), levels: null })),
})

test('each split is credited with what its answer changes in the mean of the usual rows', () => {
  const features = [0, 1].map((column) => ({ column, blank: 2, bins: 3, cuts: Float64Array.of(0.5) }))
  const both = (first, second) => ({
    splits: [first, ruleOf(EVERY_LEAF, 0, 0), second, ruleOf(EVERY_LEAF, 0, 0)],
    values: [0, 0, 0, 4],
  })
  const steps = { splits: [0, ruleOf(0, 0, 0), 1, ruleOf(1, 0, 0)], values: [0, 2, 10] }
  const trees = [both(0, 1), both(1, 0), both(0, 1), both(1, 0), steps]
  const forest = forestOf(7, features, Float64Array.of(0, 100, 0, 0, 0, 0), trees)
  const corners = (copies) =>
    frameOf(...[0, 1].map((bit) => Array.from({ length: 4 * copies }, (_, row) => (row >> bit) & 1)))
  const shares = forestShares(forest, corners(100))(corners(1))
  // By hand. In both orders, 16 × a × b gives each column its Shapley value: −2, 2 or −6 alone, and 6 together.
  const close = (values) => values.map((value) => expect.closeTo(value, 2))
  expect([...shares.get(0)]).toEqual(close([-2 - 3 - 50, 2 + 3 + 50, -6 - 3 - 50, 6 + 3 + 50]))
  expect([...shares.get(1)]).toEqual(close([-2, -6 - 4, 2, 6 + 4]))
})

test('shares add up, and each level of a category has its own, even one that acts through another column', async () => {
  const { normal, uniform, times } = randomness(4)
  const [x, side, idle] = [times(1500, normal), times(1500, () => (uniform() < 0.5 ? 'a' : 'b')), times(1500, normal)]
  const y = x.map((value, row) => (side[row] === 'a' ? 5 : -5) * (3 + value) + 0.1 * normal())
  const spec = specOf({ models: ['boosting'], validation: { folds: 3 } })
  const result = await compare(executorOf({ x, side, idle, y }, { chunkRows: 1500 }), spec)
  const { features, respond, withoutEach } = models.boosting.restore(result, result.models[0])
  const rows = 3000
  const encoded = features.map(({ levels }) => new Float64Array(rows).map(() => (levels ? uniform() < 0.5 : normal())))
  const etas = respond(encoded, rows)
  const shares = withoutEach(encoded, etas).map((without) => without.map((eta, row) => etas[row] - eta))
  const rests = etas.map((eta, row) => shares.reduce((left, own) => left - own[row], eta))
  expect(Math.max(...rests) - Math.min(...rests)).toBeLessThan(1e-3)
  const placeOf = (name) => features.findIndex(({ column }) => column === name)
  for (const [place, { level }] of features[placeOf('side')].levels.entries()) {
    const own = shares[placeOf('side')].filter((_, row) => encoded[placeOf('side')][row] === place)
    expect(own.reduce((a, b) => a + b) / own.length / (level === 'a' ? 15 : -15)).toBeCloseTo(1, 0.7)
  }
  expect(Math.hypot(...(shares[placeOf('idle')] ?? []))).toBeLessThan(0.1 * Math.hypot(...shares[placeOf('x')]))
}, 120_000)
