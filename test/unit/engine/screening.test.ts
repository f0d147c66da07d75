import { fTest } from '@electron/engine/compute/distributions'
import { viewFeature } from '@electron/engine/analyses/ranking/feature-view'
import { heatMap } from '@electron/engine/analyses/ranking/heat-map'
import { rank } from '@electron/engine/analyses/ranking/rank'
import { expect, test } from 'vitest'
import { pearson } from './reference'
import { mixedData, randomness, relativeGap, SMALL_TABLE, executorOf } from './support'

const everything = { target: 'y', positive: null, features: null, exclude: [], spearman: true }

function expectFigures(actual, expected) {
  for (const [name, value] of Object.entries(expected))
    expect(relativeGap(actual[name], value), name).toBeLessThan(1e-11)
}

test('the ranking matches R’s cor.test, anova and p.adjust', async () => {
  const [x, g, z] = (await rank(executorOf(SMALL_TABLE, { chunkRows: 4 }), everything)).features
  expect([x.name, g.name, z.name]).toEqual(['x', 'g', 'z'])
  expectFigures(x, {
    n: 9,
    pearson: 0.958046590656815,
    pValue: 4.77940664935958e-5,
    qValue: 0.000143382199480787,
    ciLow: 0.808062103299535,
    ciHigh: 0.991388139137426,
    spearman: 0.957814433394724,
    intercept: 0.953661087866106,
    slope: 0.935041841004184,
  })
  // With its blank as a level, by SciPy's f_oneway.
  expectFigures(g, { n: 10, eta: 0.8233489549149764, pValue: 0.06360725476849569, qValue: 0.09541088215274353 })
})

test.each([
  [1000, 1, 500, 2.28843385668343e-121],
  [4, 1, 1e7, 4.55002908918429e-2],
  [900, 1, 1e7, 1.0014613690819e-197],
  [1.2, 99, 2e5, 8.54701538211123e-2],
  [1e-6, 1, 3, 0.999264894969461],
])('F = %d on %i and %i degrees of freedom has the p-value of R’s pf', (f, first, second, expected) => {
  expect(relativeGap(fTest(f * first, first, second, second), expected)).toBeLessThan(1e-8)
})

test('a constant column is left out, or has no figures if it was named', async () => {
  const executor = executorOf({ ...SMALL_TABLE, rate: SMALL_TABLE.y.map(() => 0.7) })
  const { features, notices } = await rank(executor, everything)
  expect(features.map(({ name }) => name)).not.toContain('rate')
  expect(notices).toEqual([{ code: 'constant', columns: ['rate'] }])
  const named = await rank(executor, { ...everything, features: ['rate', 'x'] })
  expect(named.features[1]).toMatchObject({ name: 'rate', pearson: null, pValue: null, qValue: null, spearman: null })
})

test('a category with many levels does not outrank a real link by chance', async () => {
  const { normal, times } = randomness(1)
  const x = times(120, normal)
  const data = { many: times(120, (i) => `level ${i % 60}`), x, y: x.map((value) => 0.7 * value + normal()) }
  const [first, second] = (await rank(executorOf(data), everything)).features
  expect(first.name).toBe('x')
  expect(second.eta).toBeGreaterThan(first.pearson)
})

test('a feature’s view has its rows, or its boxes', async () => {
  const executor = executorOf(SMALL_TABLE)
  const { picture } = await viewFeature(executor, { target: 'y', positive: null, feature: 'x' })
  expect(picture).toMatchObject({ x: SMALL_TABLE.x.toSpliced(8, 1), y: SMALL_TABLE.y.toSpliced(8, 1) })
  const { boxes } = (await viewFeature(executor, { target: 'y', positive: null, feature: 'g' })).picture
  expect(boxes.map(({ level }) => level)).toEqual(['a', '(missing)', 'b', 'c'])
  expect(boxes[2]).toMatchObject({ n: 3, low: 3.4, q1: 4.7, median: 6, q3: 7, high: 8 })
})

test('the heat map correlates each pair on the rows that both have', async () => {
  const data = mixedData(2)
  const { names, r } = await heatMap(executorOf(data), {
    target: 'y',
    positive: null,
    features: ['x0', 'x1', 'x2', 'x4', 'shop'],
  })
  expect(names.toSorted()).toEqual(['x0', 'x1', 'x2', 'x4'])
  names.forEach((a, i) => names.forEach((b, j) => expect(r[i][j]).toBeCloseTo(pearson(data[a], data[b]), 12)))
})
