import { compare } from '@electron/engine/analyses/compare'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { BY_FOLD_COLUMN, mixedData, randomness, relativeGap, specOf, executorOf } from './support'

const scenario = fc.record({
  seed: fc.nat(),
  shape: fc.constantFrom([80, 5], [60, 20], [30, 45]),
  top: fc.constantFrom(null, 3),
})
const RUNS = { numRuns: 15 }

async function run(data, top, options) {
  const result = await compare(executorOf(data, options), specOf({ top, validation: BY_FOLD_COLUMN }))
  expect(result.notices.map(({ code }) => code)).not.toContain('not-converged')
  return { ...result, models: result.models.filter(({ skipped }) => !skipped) }
}

async function expectSameScores(data, changed, top, tolerance, options) {
  const [before, after] = [await run(data, top), await run(changed, top, options)]
  expect(after.models).toHaveLength(before.models.length)
  after.models.forEach(({ rmse }, m) => expect(relativeGap(rmse, before.models[m].rmse)).toBeLessThan(tolerance))
}

test('changing a held-out fold’s targets never changes that fold’s predictions', async () => {
  const change = fc.record({ fold: fc.nat(4), size: fc.constantFrom(1, 1e3, 1e12) })
  await fc.assert(
    fc.asyncProperty(scenario, change, async ({ seed, shape, top }, { fold, size }) => {
      const data = mixedData(seed, ...shape)
      const { normal } = randomness(seed + 1)
      const y = data.y.map((value, i) => (data.fold[i] === fold ? size * normal() : value))
      const predictions = ({ models, sample }) =>
        models.map(({ predicted }) => predicted.filter((_, i) => data.fold[sample.rows[i]] === fold))
      const before = predictions(await run(data, top))
      expect(before[0]).toHaveLength(shape[0] / 5)
      expect(predictions(await run({ ...data, y }, top))).toEqual(before)
    }),
    RUNS,
  )
})

test('a column’s unit never changes a score', async () => {
  const factors = fc.array(fc.constantFrom(1e-12, -3, 1e15), { minLength: 3, maxLength: 3 })
  await fc.assert(
    fc.asyncProperty(scenario, factors, async ({ seed, shape, top }, units) => {
      const data = mixedData(seed, ...shape)
      const scaled = units.map((unit, j) => [`x${j}`, data[`x${j}`].map((value) => value && value * unit)])
      await expectSameScores(data, { ...data, ...Object.fromEntries(scaled) }, top, 1e-7)
    }),
    RUNS,
  )
})

test('a column’s offset never changes a score', async () => {
  await fc.assert(
    fc.asyncProperty(scenario, fc.constantFrom('x0', 'x1', 'y'), async ({ seed, shape, top }, name) => {
      const data = mixedData(seed, ...shape)
      // Adding 1e9 rounds each value to about 1e-7.
      await expectSameScores(data, { ...data, [name]: data[name].map((value) => value && value + 1e9) }, top, 1e-5)
    }),
    RUNS,
  )
})

test('a column’s position never changes a score, nor do chunks or threads', async () => {
  await fc.assert(
    fc.asyncProperty(scenario, async ({ seed, shape, top }) => {
      const data = mixedData(seed, ...shape)
      const { uniform } = randomness(seed)
      const shuffled = Object.entries(data)
        .map((entry) => [uniform(), entry])
        .sort(([a], [b]) => a - b)
      await expectSameScores(data, Object.fromEntries(shuffled.map(([, entry]) => entry)), top, 1e-7, {
        chunkRows: 11,
        threads: 5,
      })
    }),
    RUNS,
  )
})
