import { knnLearner } from '@electron/engine/models/knn'
import { svrLearner } from '@electron/engine/models/svr'
import { copyOf, scoped } from '@electron/engine/compute/workspace'
import { unpack } from '@electron/engine/models/points'
import { compare } from '@electron/engine/analyses/compare'
import { fit } from '@electron/engine/analyses/fit'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { mean, spread } from './reference'
import { BY_FOLD_COLUMN, completeRowsOf, mixedData, randomness, relativeGap, specOf, executorOf } from './support'

const specFor = (name, grid, validation = BY_FOLD_COLUMN) => ({ ...specOf({ validation }), models: [{ name, grid }] })
const score = async (data, ...choice) =>
  (await compare(executorOf(data, { chunkRows: 5000 }), specFor(...choice))).models[0]

describe('nested scores match R’s pls, lars, step, rpart and e1071, with blanks and a category', () => {
  // R's figures are of filled blanks alone, so no column is said to have enough of them for a term.
  async function scoreFilled(data, ...choice) {
    const executor = executorOf(data, { chunkRows: 5000 })
    for (const column of executor.table.columns) column.missing = Math.min(column.missing, 9)
    return (await compare(executor, specFor(...choice))).models[0]
  }
  const tables = { tall: mixedData(11, 120, 6), wide: mixedData(12, 40, 50) }
  test.each([
    ['pcr', { components: [1, 3, 6] }, { tall: 1.44025894594, wide: 1.80564131994 }],
    ['pls', { components: [1, 2, 5] }, { tall: 0.993997228822, wide: 1.92044699779 }],
    ['lars', { steps: [2, 4, 7] }, { tall: 0.986168176942, wide: 1.29134190606 }],
    ['stepwise', {}, { tall: 0.999940181319 }],
    ['knn', { k: [3, 9] }, { tall: 1.54425587874, wide: 1.85432841222 }],
    ['cart', { maxDepth: [1, 3], minLeaf: [12] }, { tall: 1.67229334125 }],
    ['svr', { cost: [1, 8], epsilon: [0.1], gamma: [0.03] }, { tall: 1.09433421566, wide: 1.76648231537 }],
  ])('%s', async (name, grid, expected) => {
    for (const [table, rmse] of Object.entries(expected))
      expect(relativeGap((await scoreFilled(tables[table], name, grid)).rmse, rmse)).toBeLessThan(
        name === 'svr' ? 1e-5 : 1e-9,
      )
  })
})

test.each([
  ['pcr', { components: [99] }],
  ['pls', { components: [99] }],
  ['lars', { steps: [99] }],
])('%s ends at OLS, with a total and a twin among the columns', async (name, grid) => {
  const plain = completeRowsOf(mixedData(4))
  const data = { ...plain, total: plain.x0.map((value, row) => value + plain.x2[row]), twin: plain.x3 }
  const [own, ols] = [
    await fit(executorOf(data), specFor(name, grid)),
    await fit(executorOf(plain), specFor('ols', {})),
  ]
  expect(own.r2).toBeCloseTo(ols.r2, 9)
})

describe('on tied values', () => {
  /** Checks fold 0 against `predict`, which gets the columns, the target, the training rows and a row. */
  const agreesWith = (name, grid, predict) =>
    fc.assert(
      fc.asyncProperty(fc.nat(), async (seed) => {
        const { uniform, normal, times } = randomness(seed)
        // Mostly zeros, a few values, a 0/1 column, and then one without ties.
        const draws = [
          () => (uniform() < 0.7 ? 0 : uniform()),
          () => Math.floor(4 * uniform()),
          () => +(uniform() < 0.3),
        ]
        const x = [...draws, ...(name === 'cart' ? [normal] : [])].map((draw) => times(90, draw))
        const y = times(90, (row) => 3 * x[0][row] + x[1][row] * x[2][row] + normal())
        const fold = times(90, (row) => row % 3)
        const data = { ...Object.fromEntries(x.map((column, j) => [`x${j}`, column])), y, fold }
        const { predicted } = await score(data, name, grid)
        const training = [...y.keys()].filter((row) => fold[row])
        for (let row = 0; row < 90; row += 3) expect(predicted[row]).toBeCloseTo(predict(x, y, training, row), 9)
      }),
      { numRuns: 15 },
    )

  test('the earlier of two equally near rows is the neighbour', () =>
    agreesWith('knn', { k: [4] }, (x, y, training, row) => {
      const sds = x.map((column) => spread(training.map((i) => column[i])))
      const distance = (i) => x.reduce((total, column, j) => total + ((column[i] - column[row]) / sds[j]) ** 2, 0)
      const nearest = training.toSorted((a, b) => distance(a) - distance(b)).slice(0, 4)
      return mean(nearest.map((i) => y[i]))
    }))

  test('a tree takes the best split, and the earlier column of two that are as good', () =>
    agreesWith('cart', { maxDepth: [4], minLeaf: [3] }, (x, y, training, row) => {
      const squares = (rows) => rows.length * spread(rows.map((i) => y[i])) ** 2
      let rows = training
      for (let depth = 0; depth < 4; depth++) {
        let best = { error: squares(rows), rows }
        for (const column of x) {
          const values = [...new Set(rows.map((i) => column[i]))].sort((a, b) => a - b)
          for (const cut of values.slice(1).map((value, i) => (value + values[i]) / 2)) {
            const sides = [rows.filter((i) => column[i] < cut), rows.filter((i) => column[i] >= cut)]
            const error = squares(sides[0]) + squares(sides[1])
            if (sides.every(({ length }) => length >= 3) && error < best.error - 1e-10)
              best = { error, rows: sides[Number(column[row] >= cut)] }
          }
        }
        rows = best.rows
      }
      return mean(rows.map((i) => y[i]))
    }))
})

function curvedData(rows) {
  const { normal, uniform, times } = randomness(2)
  const [bend, noise] = [times(rows, normal), times(rows, normal)]
  const kind = times(rows, () => ['a', 'b', 'c'][Math.floor(3 * uniform())])
  const y = bend.map((value, row) => 2 * Math.abs(value) + Number(kind[row] === 'b') + 0.2 * normal())
  return { noise, kind, bend, y, fold: times(rows, (row) => row % 3) }
}

test.each(['knn', 'cart', 'svr', 'neural-net'])('%s follows a curve, and says which columns it needs', async (name) => {
  const { r2, importance } = await score(curvedData(600), name, {})
  expect(r2).toBeGreaterThan(0.85)
  expect(importance.map(({ column }) => column)).toEqual(['bend', 'kind', 'noise'])
  // Shuffling an effect adds twice its variance to the error.
  const added = importance.map(({ rise }) => rise * (1 - r2) * spread(curvedData(600).y) ** 2)
  expect(relativeGap(added[0], 2 * 4 * (1 - 2 / Math.PI))).toBeLessThan(0.3)
  expect(relativeGap(added[1], 2 * (2 / 9))).toBeLessThan(0.3)
  expect(Math.abs(added[2])).toBeLessThan(0.05)
})

test.each([
  ['knn', { k: [1] }, 10_000],
  ['svr', { cost: [1], epsilon: [0.3], gamma: [0.3] }, 3000],
])('%s learns from a seeded sample of a large table, says so, and is scored on all rows', async (name, grid, most) => {
  const data = curvedData(1.6 * most)
  const withSeed = (seed) =>
    compare(executorOf(data, { chunkRows: 4000 }), specFor(name, grid, { ...BY_FOLD_COLUMN, seed }))
  const { models, notices, sample } = await withSeed(1)
  expect(notices).toEqual([{ code: 'sampled', columns: [], values: { model: name, rows: most } }])
  expect([models[0].trainedOn, sample.outOf]).toEqual([most, 1.6 * most])
  // Only a model that had seen its rows could do better than the noise.
  expect(models[0].rmse).toBeGreaterThan(0.2)
  expect((await withSeed(1)).models).toEqual(models)
  expect((await withSeed(2)).models[0].rmse).not.toBe(models[0].rmse)
})

test.each(['knn', 'svr'])('%s’s short cut for shuffled columns gives its usual predictions', (name) =>
  scoped(() => {
    const { normal, times } = randomness(6)
    const pointsOf = (values) => unpack(Float64Array.from(values), values.length / 7, 7)
    const model = { knn: knnLearner, svr: svrLearner }[name]
    const training = { points: pointsOf(times(7 * 41, normal)), target: copyOf(times(41, normal)) }
    const [state] = model.fit(training, model.series({}, { rows: 41, terms: 7 })[0], 'scored', 1)
    const held = times(7 * 9, normal)
    const changed = pointsOf(held.map((value, i) => (i % 7 >= 2 ? normal() : value)))
    const quick = model.predictorNear(state, pointsOf(held))(changed, [2, 3, 4, 5, 6])
    model.predict([state], changed)[0].forEach((value, row) => expect(quick[row]).toBeCloseTo(value, 10))
  }),
)

test('the network learns from more columns than rows', async () => {
  const { normal, times } = randomness(8)
  const cause = times(90, normal)
  const columns = times(150, (j) => [`x${j}`, cause.map((value) => (j % 2 ? value : 0) + normal())])
  const data = { ...Object.fromEntries(columns), y: cause, fold: times(90, (row) => row % 3) }
  expect((await score(data, 'neural-net', {})).r2).toBeGreaterThan(0.85)
})
