// The promise behind every score: nothing of a row's own target reaches the prediction that it is scored by.
import { compare } from '@electron/engine/analyses/compare'
import { families } from '@electron/engine/families'
import { targetOf } from '@electron/engine/families/target'
import { models } from '@electron/engine/models'
import { foldingFor } from '@electron/engine/validation/folds'
import { splitOf } from '@shared/split'
import { describe, expect, test } from 'vitest'
import { levelledData, RESPONSES } from './likelihoods'
import { executorOf, randomness, relativeGap, specOf, tableOf } from './support'

const SPLITS = {
  random: { by: 'random', folds: 3 },
  group: { by: 'group', column: 'key', folds: 3 },
  column: { by: 'column', column: 'fold' },
  time: { by: 'time', column: 'day', folds: 3 },
}

function dataOf(kind, rows, sizes) {
  const data = levelledData(7, rows, sizes, kind === 'log' ? 'amount' : kind)
  const y = kind === 'log' ? data.y.map(Math.exp) : data.y
  return { ...data, y, fold: y.map((_, i) => i % 3), key: y.map((_, i) => i % 17), day: y.map((_, i) => i >> 1) }
}

async function expectNoLeak(kind, split, names, data) {
  const spec = {
    ...specOf({
      features: ['a', 'b', 'c0'],
      logTarget: kind === 'log',
      ...RESPONSES[kind]?.spec,
      validation: SPLITS[split],
    }),
    models: names.map((name) => ({ name, grid: {} })),
  }
  const table = tableOf(data)
  const { blockOf, folds } = foldingFor(table, targetOf(table, spec), {
    ...spec.validation,
    split: splitOf(spec.validation),
  })
  const { tested } = folds[1]
  // In time order, all that comes later is unknown too.
  const isUnknown = (row) => (split === 'time' ? blockOf[row] >= tested : blockOf[row] === tested)
  const { uniform } = randomness(8)
  const y = data.y.map((value, row) => (!isUnknown(row) ? value : kind === 'yes-no' ? 1 - value : 40 * uniform()))
  const run = async (own) => {
    const executor = executorOf(own, { chunkRows: 500 })
    // Shuffled folds share out a yes/no target, and so follow it. These are held as they were.
    const dealt = split === 'random' && families[kind].isBinary
    const [used, validation] = dealt
      ? [executorOf({ ...own, fold: [...blockOf] }, { chunkRows: 500 }), SPLITS.column]
      : [executor, {}]
    const { models: results, sample } = await compare(used, {
      ...spec,
      validation: { ...spec.validation, ...validation },
    })
    return results.map(({ name, predicted }) => [name, predicted.filter((_, i) => blockOf[sample.rows[i]] === tested)])
  }
  const before = await run(data)
  expect(before.map(([, { length }]) => length > 10)).toEqual(names.map(() => true))
  expect(await run({ ...data, y })).toEqual(before)
}

describe.each(Object.keys(families))('%s', (kind) => {
  const all = Object.keys(models).filter((name) => models[name].takes(families[kind]))

  test.each(Object.keys(SPLITS))('every model, with folds by %s', (split) =>
    expectNoLeak(
      kind,
      split,
      all.filter((name) => split === 'time' || !models[name].needsTime),
      dataOf(kind, 120, [3]),
    ),
  )

  test.each([
    ['tall', 5200, [6]],
    ['many levels', 5200, [520]],
  ])('the shortcuts of a table that is %s', async (_shape, rows, sizes) => {
    for (const split of ['column', 'time'])
      await expectNoLeak(kind, split, ['ridge', 'lasso'], dataOf(kind, rows, sizes))
  })
})

test('with many folds of many rows, no fold is tuned on a split that holds it', () => {
  const table = tableOf(dataOf('amount', 6000, []))
  const spec = specOf({ validation: { folds: 45 } })
  const { folds } = foldingFor(table, targetOf(table, spec), { ...spec.validation, split: splitOf(spec.validation) })
  for (const { tested, inner } of folds)
    expect(inner.flatMap((split) => [...split.training, split.tested])).not.toContain(tested)
  expect(new Set(folds.flatMap(({ inner }) => inner.map(({ training }) => training.join()))).size).toBe(45)
})

test.each(['yes-no', 'count'])('tuning a tall %s on its expansion gives the curve that exact fits do', async (kind) => {
  const data = dataOf(kind, 6000, [5, 12])
  const run = async (lambda) => {
    const spec = specOf({
      ...RESPONSES[kind].spec,
      models: ['lasso'],
      grid: { lambda },
      weights: 'w',
      features: ['a', 'b', 'c0', 'c1'],
      validation: SPLITS.column,
    })
    return (await compare(executorOf(data, { chunkRows: 2500 }), spec)).models[0]
  }
  const { curve } = await run([0.1, 0.02, 0.004, 1e-5])
  expect(curve).toHaveLength(4)
  for (const { params, loss } of curve) {
    const exact = await run([params.lambda])
    expect(relativeGap(loss, exact.deviance ?? exact.logLoss)).toBeLessThan(params.lambda > 0.01 ? 3e-3 : 3e-4)
  }
})
