import { mean } from 'simple-statistics'
import { compare } from '@electron/engine/analyses/compare'
import { describe, expect, test, vi } from 'vitest'
import { crossValidate, expand, pearson, splitsBy } from './reference'
import { BY_FOLD_COLUMN, completeRowsOf, mixedData, randomness, relativeGap, specOf, executorOf } from './support'

const grid = { lambda: [0.6, 0.2, 0.05], alpha: [0.4] }
const alphas = { ridge: 0, lasso: 1, 'elastic-net': 0.4 }
const candidatesOf = (name) => (name === 'ols' ? [{}] : grid.lambda.map((lambda) => ({ lambda, alpha: alphas[name] })))
const featuresOf = (data) => Object.keys(data).filter((name) => name !== 'y' && name !== 'fold')

function expectLikeReference({ models }, columnsFor, y, splits) {
  for (const model of models.filter(({ skipped }) => !skipped)) {
    const expected = crossValidate(columnsFor, y, splits, candidatesOf(model.name))
    expect(relativeGap(model.rmse, expected.rmse)).toBeLessThan(1e-7)
    expect(relativeGap(model.mae, expected.mae)).toBeLessThan(1e-7)
    expect(model.curve).toHaveLength(expected.curve.length)
    model.curve.forEach(({ loss }, i) => expect(relativeGap(loss, expected.curve[i])).toBeLessThan(1e-4))
  }
}

describe('nested scores match a refit from the rows', () => {
  test.each([
    ['a tall table', 80, 5],
    ['a wide table', 30, 36],
  ])('on %s with blanks and a category', async (_, rows, numbers) => {
    const data = mixedData(1, rows, numbers)
    const result = await compare(executorOf(data), specOf({ grid, validation: BY_FOLD_COLUMN }))
    expect(result.models[0].skipped).toBe(numbers > rows ? 'wide' : null)
    expectLikeReference(result, () => Object.values(expand(data, featuresOf(data))), data.y, splitsBy(data.fold))
  })

  test.each([8, 90])('with the top 3 of %i chosen in each training set', async (numbers) => {
    const data = mixedData(2, 60, numbers)
    const features = featuresOf(data).filter((name) => name !== 'shop')
    const result = await compare(executorOf(data), specOf({ grid, features, top: 3, validation: BY_FOLD_COLUMN }))
    const strongest = (rows) => {
      const on = (values) => rows.map((i) => values[i])
      const strengths = new Map(features.map((name) => [name, Math.abs(pearson(on(data[name]), on(data.y)))]))
      return Object.values(expand(data, features.toSorted((a, b) => strengths.get(b) - strengths.get(a)).slice(0, 3)))
    }
    expect(result.models[0].skipped).toBeNull()
    expectLikeReference(result, strongest, data.y, splitsBy(data.fold))
  })

  test('in time order, where each fold sees only its past', async () => {
    const data = { ...mixedData(3, 120), fold: Array.from({ length: 120 }, (_, i) => (i * 7) % 120) }
    const result = await compare(
      executorOf(data),
      specOf({ grid, validation: { by: 'time', column: 'fold', folds: 4 } }),
    )
    const blockOf = (i) => Math.floor(data.fold[i] / 20)
    const splits = (rows, inner) =>
      [...new Set(rows.map(blockOf))]
        .filter((block) => block >= (inner ? 1 : 2))
        .map((block) => [rows.filter((i) => blockOf(i) < block), rows.filter((i) => blockOf(i) === block)])
    expect(result.sample.outOf).toBe(80)
    expectLikeReference(result, () => Object.values(expand(data, featuresOf(data))), data.y, splits)
  })

  test('when a total stands beside its parts, and one column varies in a single fold', async () => {
    const { x0, x2, x3, y, fold } = mixedData(4)
    const columns = { x0, x2, x3, total: x0.map((value, i) => value + x2[i]), rare: fold.map((k, i) => (k ? 0.7 : i)) }
    const result = await compare(executorOf({ ...columns, y, fold }), specOf({ grid, validation: BY_FOLD_COLUMN }))
    expectLikeReference(result, () => Object.values(columns), y, splitsBy(fold))
    expect(result.notices).toContainEqual(
      expect.objectContaining({ code: 'collinear', columns: ['x0', 'x2', 'total'] }),
    )
  })
})

test('OLS keeps its accuracy on columns too alike for cross-products', async () => {
  const { normal, times } = randomness(5)
  const [a, gap] = [times(100, normal), times(100, normal)]
  const rest = { y: gap.map((value) => value + 0.1 * normal()), fold: times(100, (i) => i % 5) }
  const score = async (b) =>
    (await compare(executorOf({ a, b, ...rest }), specOf({ models: ['ols'], validation: BY_FOLD_COLUMN }))).models[0]
      .rmse
  // Both pairs span the same plane.
  expect(relativeGap(await score(a.map((value, i) => value + 1e-8 * gap[i])), await score(gap))).toBeLessThan(1e-5)
})

test('a default path goes on past its end while the error still falls', async () => {
  const { normal, times } = randomness(6)
  const [a, b] = [times(100, normal), times(100, normal)]
  const y = a.map((value, i) => value + b[i] + 1e-5 * normal())
  const [ols, ...penalised] = (await compare(executorOf({ a, b, y }), specOf())).models
  for (const { rmse } of penalised) expect(rmse).toBeLessThan(1.05 * ols.rmse)
})

test('a default path starts at the smallest λ that zeroes every coefficient', async () => {
  const [{ path }] = (await compare(executorOf(mixedData(7)), specOf({ models: ['lasso'] }))).models
  expect(path.featureCounts.slice(0, 2).map(Boolean)).toEqual([false, true])
  expect(path.lambdas[99] / path.lambdas[0]).toBeCloseTo(1e-4, 12)
})

test('without nesting the score is the curve’s minimum, and says so', async () => {
  const result = await compare(executorOf(mixedData(8)), specOf({ validation: { nested: false } }))
  for (const { rmse, curve } of result.models)
    expect(relativeGap(rmse ** 2, Math.min(...curve.map(({ loss }) => loss)))).toBeLessThan(1e-4)
  expect(result.notices.map(({ code }) => code)).toContain('not-nested')
})

test('noise gets no recommendation, even from its ten best columns', async () => {
  const { normal, times } = randomness(9)
  const data = Object.fromEntries(['y', ...times(300, (j) => `x${j}`)].map((name) => [name, times(50, normal)]))
  const result = await compare(executorOf(data), specOf({ top: 10 }))
  expect(result.recommended).toBeNull()
  expect(result.notices[0].code).toBe('no-signal')
})

test('rows with no target are left out and counted; the sample points at the right rows', async () => {
  const data = mixedData(10)
  const y = data.y.map((value, i) => (i % 9 ? value : null))
  const { rows, sample, notices } = await compare(executorOf({ ...data, y }), specOf())
  expect(rows).toBe(71)
  expect(sample.actual).toEqual(sample.rows.map((row) => y[row]))
  expect(notices).toContainEqual(expect.objectContaining({ code: 'rows-set-aside', values: { rows: 9 } }))
})

describe('refusals name their cause', () => {
  const data = mixedData(11, 20)
  test.each([
    ['fault.unknownColumn', {}, { target: 'price' }],
    ['fault.target.constant', { y: data.y.map(() => 0.7) }, {}],
    ['fault.target.fewRows', { y: data.y.map((value, i) => (i < 3 ? value : null)) }, {}],
    ['fault.targetAsFeature', {}, { features: ['x0', 'y'] }],
    ['fault.noFeatures', { x0: data.y.map(() => 1) }, { features: ['x0'] }],
    ['fault.extremeValues', { x0: data.y.map((value) => value * 1e200) }, {}],
    ['fault.folds.range', {}, { validation: { folds: 21 } }],
    ['fault.folds.range', {}, { validation: { folds: 2 } }],
    ['fault.folds.blank', {}, { validation: { by: 'group', column: 'shop' } }],
    ['fault.parameter.min', {}, { grid: { lambda: [-1] } }],
    ['fault.parameter.max', {}, { grid: { alpha: [1.5] } }],
    ['fault.wide', mixedData(11, 20, 30), { models: ['ols'] }],
  ])('%s', async (key, changes, spec) => {
    await expect(compare(executorOf({ ...data, ...changes }), specOf(spec))).rejects.toMatchObject({ data: { key } })
  })

  test('a job that cannot fit in memory', async () => {
    await expect(compare(executorOf(data, { freeBytes: 1000 }), specOf())).rejects.toMatchObject({
      data: { code: 'too-large' },
    })
  })
})

test('a path is cut short among many noise columns, but not before near-twins whose difference matters', async () => {
  const { normal, times } = randomness(12)
  const data = Object.fromEntries(times(220, (j) => [`x${j}`, times(900, normal)]))
  const gap = times(900, normal)
  const twin = data.x1.map((value, i) => value + 0.002 * gap[i])
  const lasso = async (weight) => {
    const y = times(900, (i) => 2 * data.x0[i] + weight * gap[i] + normal())
    return (
      await compare(
        executorOf({ ...data, twin, y }, { chunkRows: 900 }),
        specOf({ models: ['lasso'], validation: { nested: false } }),
      )
    ).models[0]
  }
  expect((await lasso(0)).curve.length).toBeLessThan(70)
  // Missing the twins would leave an error of √(1 + 1.5²) = 1.8.
  expect((await lasso(1.5)).rmse).toBeLessThan(1.3)
})

test('a logarithmic target is fitted as one, and scored in its own units', async () => {
  const data = mixedData(13)
  const amounts = { ...data, y: data.y.map((value) => Math.exp(value / 3)) }
  const run = (table, logTarget) => compare(executorOf(table), specOf({ logTarget, validation: BY_FOLD_COLUMN }))
  const [logged, plain, byHand] = [
    await run(amounts, true),
    await run(amounts, false),
    await run({ ...data, y: amounts.y.map(Math.log) }, false),
  ]
  expect(logged.baseline.rmse).toBeCloseTo(plain.baseline.rmse, 12)
  logged.models.forEach(({ rmse, worst }, m) => {
    const typical = byHand.models[m].predicted.map(Math.exp)
    // Duan's factor, from the rows of the other folds.
    const ratios = (i) =>
      typical.flatMap((value, row) => (data.fold[row] === data.fold[i] ? [] : amounts.y[row] / value))
    const errors = typical.map((value, i) => amounts.y[i] - value * mean(ratios(i)))
    expect(rmse).toBeCloseTo(Math.hypot(...errors) / Math.sqrt(errors.length), 10)
    expect(Math.abs(errors[worst[0].row])).toBe(Math.max(...errors.map(Math.abs)))
  })
})

test('the one-standard-error rule takes the largest λ within reach of the best', async () => {
  const [{ params, curve }] = (
    await compare(executorOf(mixedData(14)), specOf({ models: ['lasso'], validation: { oneSe: true } }))
  ).models
  const best = curve.reduce((a, b) => (b.loss < a.loss ? b : a))
  expect(params.lambda).toBeGreaterThan(best.params.lambda)
  expect(params).toEqual(curve.find(({ loss }) => loss <= best.loss + best.se).params)
})

test('dropping a column reuses the sums, and gives the scores of a fresh start', async () => {
  const data = mixedData(15)
  const executor = executorOf(data)
  const map = vi.spyOn(executor, 'map')
  await compare(executor, specOf())
  for (const [change, readsAgain] of [
    [{ exclude: ['x1'] }, false],
    [{ features: ['shop', 'x4', 'x0', 'x2'] }, false],
    [{ validation: { seed: 2 } }, true],
    [{ validation: { seed: 2 }, target: 'x0', exclude: ['y'] }, true],
  ]) {
    map.mockClear()
    const [again, fresh] = [
      await compare(executor, specOf({ ...change, forCharts: false })),
      await compare(executorOf(data), specOf(change)),
    ]
    expect(map.mock.calls.some(([task]) => task.name === 'sumProducts')).toBe(readsAgain)
    again.models.forEach(({ rmse }, m) => expect(relativeGap(rmse, fresh.models[m].rmse)).toBeLessThan(1e-12))
  }
})

test('a prediction that overflows once the logarithm is taken back names its row', async () => {
  const { normal, times } = randomness(2)
  const x = times(60, normal)
  const executor = executorOf({ x: x.with(41, 99_999), y: x.map((value) => Math.exp(value + normal() / 10)) })
  const run = (models) => compare(executor, specOf({ logTarget: true, models }))
  await expect(run(['ols'])).rejects.toMatchObject({ data: { key: 'fault.overflow', values: { row: 42 } } })
  const { models, notices } = await run(['ols', 'knn'])
  expect(models.map(({ skipped }) => skipped)).toEqual(['failed', null])
  expect(notices).toMatchObject([
    { code: 'failed', kind: 'overflow', values: { model: 'ols', row: 42 } },
    { code: 'odd-rows', columns: ['x'] },
  ])
})

test.each([
  [19, (i) => i + Math.sin(i), [{ values: { rows: 19 } }]],
  [20, (i) => i + Math.sin(i), []],
  [80, (i) => Number(i < 9), [{ kind: 'outcome', values: { rows: 9 } }]],
  [80, (i) => Number(i >= 10), []],
])('a recommendation says if it rests on few rows, or few of one outcome (%#)', async (rows, targetAt, expected) => {
  const x = [...Array(rows).keys()]
  const { recommended, notices } = await compare(executorOf({ x, y: x.map(targetAt) }), specOf({ models: ['ridge'] }))
  expect(recommended).toBe('ridge')
  expect(notices.filter(({ code }) => code === 'few-rows')).toMatchObject(expected)
})

test('a few huge targets do not hide a model that wins every fold', async () => {
  const { normal, times } = randomness(5)
  const x = times(300, (i) => Math.exp(normal()) * (i === 7 ? 500 : 1))
  const data = { x, y: x.map((value) => value * (1 + normal() / 10)) }
  expect(await compare(executorOf(data), specOf({ models: ['ols'] }))).toMatchObject({ recommended: 'ols' })
})

test('text whose values repeat is not left out in silence', async () => {
  const data = mixedData(1)
  const executor = executorOf({
    ...data,
    airport: data.y.map((_, i) => `a${i % 40}`),
    remark: data.y.map((_, i) => `r${i % 41}`),
  })
  for (const column of executor.table.columns.slice(-2)) column.type = 'text'
  const { notices } = await compare(executor, specOf({ models: ['ols'] }))
  expect(notices.filter(({ code }) => code === 'many-levels')).toEqual([{ code: 'many-levels', columns: ['airport'] }])
})

test('sparing the charts changes nothing else', async () => {
  const executor = executorOf(completeRowsOf(mixedData(6)))
  const run = (forCharts) => compare(executor, { ...specOf(), forCharts })
  const [spare, whole] = [await run(false), await run(true)]
  expect(whole.models[2].path.lambdas.length).toBeGreaterThan(99)
  expect(whole.sample.rows).toHaveLength(whole.rows)
  expect(spare).toEqual({
    ...whole,
    spreads: undefined,
    standing: undefined,
    sample: { rows: [], actual: [], outOf: whole.rows },
    models: whole.models.map((model) => ({ ...model, path: null, predicted: [], worst: [model.worst[0]] })),
  })
})

test.each([1e90, 1e-90])('a target in units of %d has the same standard errors and ties', async (unit) => {
  const data = mixedData(8)
  const [usual, scaled] = [data.y, data.y.map((y) => y * unit)].map((y) =>
    compare(executorOf({ ...data, y }), specOf()),
  )
  const expected = (await usual).models.map(({ rmseSe, tiesWithBest }) => [expect.closeTo(rmseSe, 6), tiesWithBest])
  expect((await scaled).models.map(({ rmseSe, tiesWithBest }) => [rmseSe / unit, tiesWithBest])).toEqual(expected)
})

test('a wide table shows a first score early, and ends as if it had not', async () => {
  const data = mixedData(1, 60, 5100)
  const spec = specOf({ models: ['ridge', 'lasso'], validation: { ...BY_FOLD_COLUMN } })
  const publish = vi.fn()
  const result = await compare(executorOf(data, { chunkRows: 60, publish }), spec)
  expect(publish.mock.calls.map(([{ models }]) => models.map(({ skipped }) => skipped))).toEqual([['pending', null]])
  expect(relativeGap(publish.mock.calls[0][0].models[1].rmse, result.models[1].rmse)).toBeLessThan(0.1)
  expect(result).toEqual(await compare(executorOf(data, { chunkRows: 60 }), spec))
})
