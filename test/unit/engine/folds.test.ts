import { targetOf } from '@electron/engine/families/target'
import { compare } from '@electron/engine/analyses/compare'
import { findCopies } from '@electron/engine/validation/copies'
import { foldingFor } from '@electron/engine/validation/folds'
import { recommend } from '@electron/engine/validation/recommendation'
import { defaultValidation } from '@shared/comparison'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { mixedData, randomness, specOf, tableOf, executorOf } from './support'

function foldingOf(keys, validation, y = keys.map((_, i) => i)) {
  const table = tableOf({ y, key: keys })
  const { by = 'random', ...rest } = validation
  const split = { kind: by, column: 'key' }
  return foldingFor(table, targetOf(table, { target: 'y', positive: null }), { ...defaultValidation, ...rest, split })
}

const keys = fc.array(fc.nat(30), { minLength: 40, maxLength: 200 }).filter((list) => new Set(list).size >= 8)

test('shuffled folds are even, fewer when rows are few, and follow the seed', () => {
  const rows = (count) => new Array(count).fill(0)
  const { blockOf } = foldingOf(rows(95), {})
  expect(new Set(Object.values(Object.groupBy(blockOf, String)).map(({ length }) => length))).toEqual(new Set([9, 10]))
  expect(foldingOf(rows(95), {}).blockOf).toEqual(blockOf)
  expect(foldingOf(rows(95), { seed: 2 }).blockOf).not.toEqual(blockOf)
  expect(foldingOf(rows(9), {}).blocks).toBe(4)
})

test('a group never spans two folds, and no fold is empty', () => {
  fc.assert(
    fc.property(keys, (list) => {
      const { blocks, blockOf } = foldingOf(list, { by: 'group' })
      expect(new Set(list.map((key, i) => `${key} ${blockOf[i]}`)).size).toBe(new Set(list).size)
      expect(new Set(blockOf).size).toBe(blocks)
    }),
  )
})

test('in time order, all training rows come strictly before the rows that they predict', () => {
  fc.assert(
    fc.property(keys, (list) => {
      const { blocks, blockOf, folds } = foldingOf(list, { by: 'time' })
      const timesIn = (included) => list.filter((_, i) => included.includes(blockOf[i]))
      expect(new Set(blockOf).size).toBe(blocks)
      for (const { training, tested } of folds.flatMap((fold) => [fold, ...fold.inner]))
        expect(Math.max(...timesIn(training))).toBeLessThan(Math.min(...timesIn([tested])))
    }),
  )
})

test('the recommendation has the fewest features among those that tie with the best', () => {
  const contenders = [
    { foldErrors: [1, 2, 1, 2], featureCount: 9, opacity: 0 },
    { foldErrors: [1.3, 1.8, 1.3, 1.8], featureCount: 4, opacity: 0 },
    // Close to the best, but worse in every fold.
    { foldErrors: [1.02, 2.02, 1.02, 2.02], featureCount: 1, opacity: 0 },
  ]
  expect(recommend(contenders, [9, 9, 9, 9], [5, 5, 5, 5])).toEqual({ ties: [true, true, false], recommended: 1 })
  expect(recommend(contenders, [1, 3, 1, 1.5], [5, 5, 5, 5]).recommended).toBeNull()
})

test('every fold gets its share of a rare outcome', () => {
  const y = Array.from({ length: 200 }, (_, i) => Number(i < 20))
  const { blockOf } = foldingOf(y, {}, y)
  expect(Object.values(Object.groupBy(blockOf.slice(0, 20), String)).map(({ length }) => length)).toEqual(
    new Array(10).fill(2),
  )
})

test('a table that was pasted twice predicts no better for it', async () => {
  const { normal, times } = randomness(4)
  const twice = (cells) => [...cells, ...cells]
  const [a, b, y] = times(3, () => twice([null, ...times(100, normal)]))
  const { models, recommended } = await compare(executorOf({ a, b, y }), {
    ...specOf(),
    models: [{ name: 'knn', grid: {} }],
  })
  expect([models[0].r2 < 0.05, recommended]).toEqual([true, null])

  const outcomes = twice(times(100, (i) => Number(i < 20)))
  const { blockOf } = foldingOf(twice(times(100, normal)), {}, outcomes)
  expect(blockOf.slice(100)).toEqual(blockOf.slice(0, 100))
  expect(new Set(blockOf.slice(0, 20)).size).toBe(10)
})

test('rows that are alike by chance are not copies', () => {
  const { uniform, times } = randomness(4)
  const [y, x] = [2, 100].map((values) => times(300, () => Math.floor(values * uniform())))
  expect(findCopies(tableOf({ y, x }), 0).size).toBe(0)
})

test('two folds are enough when nothing is tuned, and too few to nest', async () => {
  const scoreOf = async (options) => (await compare(executorOf(mixedData(2)), specOf(options))).models[0].rmse
  const fixed = { models: ['ridge'], grid: { lambda: [0.1] } }
  expect(await scoreOf({ ...fixed, validation: { folds: 2 } })).toBe(
    await scoreOf({ ...fixed, validation: { folds: 2, nested: false } }),
  )
  await expect(scoreOf({ models: ['ridge'], validation: { folds: 2 } })).rejects.toMatchObject({
    data: { code: 'bad-option' },
  })
})

test('the plainest kind of model that ties with the best is recommended, unless one wild fold makes the tie', () => {
  const pick = (...errors) =>
    recommend(
      errors.map((foldErrors, opacity) => ({ foldErrors, opacity, featureCount: 9 - opacity })),
      [9, 9, 9, 9],
      [5, 5, 5, 5],
    ).recommended
  const [close, best, worse] = [
    [2.2, 1.9, 2.1, 1.9],
    [2, 2, 2, 2],
    [3, 3, 3.1, 3],
  ]
  expect([pick(close, close, best), pick(worse, close, best), pick(worse, worse, best)]).toEqual([0, 1, 2])
  expect(pick([1.9, 1.9, 1.9, 500], best, best)).toBe(1)
})

test('a slight gain is worth a harder model only at two standard errors', () => {
  const pick = (line) =>
    recommend(
      [line, [2, 2, 2, 2]].map((foldErrors, opacity) => ({ foldErrors, opacity, featureCount: 1 })),
      [9, 9, 9, 9],
      [5, 5, 5, 5],
    ).recommended
  // Excesses of mean ± d, so that the standard error is d / √3: 1.5 of them at 2%, 3.5 at 2%, and 1.5 at 10%.
  const around = (mean, d) => [1, -1, 1, -1].map((sign) => 2 + mean + sign * d)
  expect([around(0.04, 0.046), around(0.04, 0.02), around(0.2, 0.23)].map(pick)).toEqual([0, 1, 1])
})

test('a large and steady gain counts, though the baseline does far worse in one fold', () => {
  const [baseline, sizes] = [[4, 5, 4, 400, 6], new Array(5).fill(10)]
  const pick = (foldErrors) => recommend([{ foldErrors, featureCount: 1, opacity: 0 }], baseline, sizes).recommended
  expect([pick([1, 1.1, 0.9, 50, 1.2]), pick([4.2, 4.8, 4.1, 50, 6])]).toEqual([0, null])
})
