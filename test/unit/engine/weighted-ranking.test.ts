import { viewFeature } from '@electron/engine/analyses/ranking/feature-view'
import { holdFixed } from '@electron/engine/analyses/ranking/hold-fixed'
import { rank } from '@electron/engine/analyses/ranking/rank'
import { expect, test } from 'vitest'
import { levelledData } from './likelihoods'
import { executorOf, randomness } from './support'

const choice = { target: 'y', positive: null, features: null, exclude: [], spearman: true }
const repeated = (data) =>
  Object.fromEntries(
    Object.entries(data).map(([name, cells]) => [name, cells.flatMap((cell, i) => Array(data.w[i]).fill(cell))]),
  )

test.each([[['a']], [['c0']], [['c0', 'a', 'c1']]])(
  'a weight ranks as that many copies of the row would, holding %s fixed',
  async (controls) => {
    const data = levelledData(3, 300, [4, 9])
    const asked = { ...choice, features: ['a', 'b', 'c0'], controls }
    const weighted = await rank(executorOf(data), { ...asked, weights: 'w' })
    const copied = await rank(executorOf(repeated(data)), asked)
    expect(copied.features.find(({ name }) => name === 'b').partial).toBeLessThan(-0.1)
    for (const expected of copied.features) {
      const found = weighted.features.find(({ name }) => name === expected.name)
      for (const figure of ['pearson', 'spearman', 'eta', 'partial', 'slope'])
        expect(found[figure] ?? 9, figure).toBeCloseTo(expected[figure] ?? 9, 10)
    }
  },
)

test.each([1, 2])('heavy weights on noise beat luck about one time in twenty, at a log sd of %d', async (spread) => {
  const { normal, uniform, times } = randomness(spread)
  let [lucky, curved] = [0, 0]
  for (let trial = 0; trial < 100; trial++) {
    const data = {
      ...Object.fromEntries(times(4, (j) => [`x${j}`, times(600, normal)])),
      few: times(600, () => `level ${Math.floor(5 * uniform())}`),
      many: times(600, () => `level ${Math.floor(60 * uniform())}`),
      y: times(600, normal),
      w: times(600, () => Math.exp(spread * normal())),
    }
    const { features } = await rank(executorOf(data), { ...choice, weights: 'w' })
    lucky += features.some(({ beyondLuck }) => beyondLuck)
    curved += features.some(({ curve }) => curve?.beyondLuck)
  }
  expect(lucky).toBeLessThanOrEqual(10)
  expect(curved).toBeLessThanOrEqual(5)
})

test('curves and boxes follow the rows that weigh', async () => {
  const { normal, times } = randomness(5)
  const [x, w] = [times(800, normal), times(800, (i) => (i % 4 ? 1e-6 : 1))]
  const y = x.map((value, i) => (w[i] === 1 ? value ** 2 : -3 - value ** 2) + 0.2 * normal())
  const executor = executorOf({ x, y, w, kind: times(800, (i) => (i < 400 ? 'a' : 'b')) })
  const { features } = await rank(executor, { ...choice, weights: 'w' })
  expect(features.find(({ name }) => name === 'x').curve.shape).toBe('dip')
  const { picture } = await viewFeature(executor, { ...choice, weights: 'w', feature: 'kind' })
  const box = picture.boxes.find(({ level }) => level === 'a')
  const heavy = y.filter((_, i) => i < 400 && w[i] === 1).sort((a, b) => a - b)
  expect(box.mean).toBeCloseTo(heavy.reduce((a, b) => a + b) / 100, 4)
  expect(box.median).toBeGreaterThan(heavy[48])
  expect(box.median).toBeLessThan(heavy[51])
})

test('a control with thousands of levels is held fixed', async () => {
  const { normal, times } = randomness(7)
  const [effects, dx, noise] = [times(9000, normal), times(9000, normal), times(9000, normal)]
  const dy = dx.map((value, i) => noise[i] - value)
  // Each level has two rows, which lie to either side of its own mean.
  const around = (steps) => times(18000, (i) => 9 * effects[i >> 1] + (i % 2 ? 1 : -1) * steps[i >> 1])
  const data = { code: times(18000, (i) => `c${i >> 1}`), x: around(dx), y: around(dy) }
  const held = await holdFixed(executorOf(data), { ...choice, feature: 'x', control: 'code', candidates: [] })
  const dot = (a, b) => a.reduce((total, value, i) => total + value * b[i], 0)
  expect(held.partial).toBeCloseTo(dot(dx, dy) / Math.sqrt(dot(dx, dx) * dot(dy, dy)), 10)
  expect(Math.max(...held.picture.x, ...held.picture.y)).toBeLessThan(7)
})
