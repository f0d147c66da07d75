// Categories that are kept sparse must give what the whole matrix would.
import { compare } from '@electron/engine/analyses/compare'
import { fit } from '@electron/engine/analyses/fit'
import { screen } from '@electron/engine/analyses/screening/screen'
import { describe, expect, test } from 'vitest'
import { featuresIn, levelledData, missOf, RESPONSES } from './likelihoods'
import { mean } from './reference'
import { BY_FOLD_COLUMN, completeRowsOf, executorOf, relativeGap, specOf } from './support'

const SHAPES = {
  'a few levels': [400, [3, 7]],
  'one large category': [2500, [520, 4]],
  'several of middle size': [2500, [60, 70, 130, 140, 150]],
  'more levels than rows': [500, [400, 450]],
}

describe.each(Object.keys(RESPONSES))('%s', (kind) => {
  test.each(Object.keys(SHAPES))('penalised fits meet the optimality conditions on %s', async (shape) => {
    const data = levelledData(1, ...SHAPES[shape], kind)
    for (const [alpha, isWeighted] of [
      [0, true],
      [0.5, false],
      [1, true],
    ]) {
      const { miss, codes } = await missOf(data, kind, { lambda: 0.005, alpha, isWeighted })
      expect(codes).not.toContain('not-converged')
      expect(miss).toBeLessThan(1e-6)
    }
  })
})

test.each([
  ['amount', 'one large category'],
  ['amount', 'several of middle size'],
  ['count', 'a few levels'],
  ['yes-no', 'a few levels'],
])('without a penalty, an %s on %s leaves residuals that no term explains', async (kind, shape) => {
  expect(
    (await missOf(completeRowsOf(levelledData(2, ...SHAPES[shape], kind)), kind, { isWeighted: true })).miss,
  ).toBeLessThan(1e-8)
})

test('a category within another settles, and a fact about it is named as collinear', async () => {
  const data = levelledData(3, 2500, [520])
  const codes = data.c0.map((level) => Number(level?.slice(6) ?? 0))
  const nested = { ...data, region: codes.map((code) => `region ${code % 9}`), fact: codes.map(Math.sin) }
  for (const alpha of [0, 1]) expect((await missOf(nested, 'amount', { lambda: 1e-3, alpha })).miss).toBeLessThan(1e-6)
  const { notices } = await fit(
    executorOf(completeRowsOf(nested)),
    specOf({ models: ['ols'], features: featuresIn(nested) }),
  )
  expect(notices).toMatchObject([{ code: 'collinear', columns: ['c0', 'region', 'fact'] }])
})

test('solving a category away gives the textbook’s errors for a slope within groups, and for a level', async () => {
  const data = levelledData(4, 3000, [520])
  const { coefficients } = await fit(executorOf(data), specOf({ models: ['ols'], features: ['a', 'c0'] }))
  const groups = [...Map.groupBy(data.y.keys(), (i) => data.c0[i] ?? '(missing)')]
  const meansOf = (values) => new Map(groups.map(([level, rows]) => [level, mean(rows.map((i) => values[i]))]))
  const [meansX, meansY] = [meansOf(data.a), meansOf(data.y)]
  const [x, y] = [
    [data.a, meansX],
    [data.y, meansY],
  ].map(([values, means]) => values.map((value, i) => value - means.get(data.c0[i] ?? '(missing)')))
  const dot = (u, v) => u.reduce((total, value, i) => total + value * v[i], 0)
  const slope = dot(x, y) / dot(x, x)
  const variance = (dot(y, y) - slope * dot(x, y)) / (y.length - groups.length - 1)
  const [reference, referenceRows] = groups.find(([level]) => !coefficients.some(({ name }) => name === `c0=${level}`))
  const [level, rows] = groups.find(([other]) => other !== reference)
  const apart = meansX.get(level) - meansX.get(reference)
  const expected = {
    '(Intercept)': [
      meansY.get(reference) - slope * meansX.get(reference),
      1 / referenceRows.length + meansX.get(reference) ** 2 / dot(x, x),
    ],
    a: [slope, 1 / dot(x, x)],
    [`c0=${level}`]: [
      meansY.get(level) - meansY.get(reference) - slope * apart,
      1 / rows.length + 1 / referenceRows.length + apart ** 2 / dot(x, x),
    ],
  }
  for (const [name, [estimate, share]] of Object.entries(expected)) {
    const own = coefficients.find((term) => term.name === name)
    expect(relativeGap(own.estimate, estimate)).toBeLessThan(1e-8)
    expect(relativeGap(own.standardError, Math.sqrt(variance * share))).toBeLessThan(1e-8)
  }
})

// The curve comes from a held-out block's sums or its rows, whichever are fewer; the score always from its rows.
test.each([
  [2500, [520, 4]],
  [12_000, [520]],
  [9000, [260, 280]],
])('on %i rows with levels %j, the tuning curve is the score of each candidate', async (rows, sizes) => {
  const data = levelledData(5, rows, sizes)
  const run = async (lambda) => {
    const spec = specOf({
      models: ['lasso'],
      grid: { lambda },
      features: featuresIn(data),
      weights: 'w',
      validation: BY_FOLD_COLUMN,
    })
    return (await compare(executorOf(data, { chunkRows: 1000 }), spec)).models[0]
  }
  const { curve } = await run([0.02, 0.004])
  // Tuning stops about 5e-5 from the solution, which moves a held-out loss by at most twice that.
  for (const { params, loss } of curve)
    expect(relativeGap(loss, (await run([params.lambda])).rmse ** 2)).toBeLessThan(1e-4)
})

test('screening keeps a large category that matters, and drops one that does not', async () => {
  const data = levelledData(6, 12_000, [520])
  const idle = data.y.map((_, i) => `idle ${(i * 7919) % 301}`)
  const spec = specOf({ features: ['a', 'b', 'c0', 'idle'], validation: BY_FOLD_COLUMN })
  const { columns, howFew } = await screen(executorOf({ ...data, idle }, { chunkRows: 4000 }), spec)
  expect(Object.fromEntries(columns.map(({ name, verdict }) => [name, verdict]))).toEqual({
    a: 'keep',
    b: 'keep',
    c0: 'keep',
    idle: 'adds-nothing',
  })
  expect(howFew.enough.columns).toBe(3)
})
