import { scoped } from '@electron/engine/compute/workspace'
import { families } from '@electron/engine/families'
import { generatorFor } from '@electron/engine/compute/random'
import { scoresFor } from '@electron/engine/solvers/boosting/binned'
import { boost } from '@electron/engine/solvers/boosting/boost'
import { featuresOf } from '@electron/engine/solvers/boosting/features'
import { forestOf, isSoundForest, partialDependence, predictForest } from '@electron/engine/solvers/boosting/forest'
import { Grower } from '@electron/engine/solvers/boosting/grower'
import { holdOutsOf } from '@electron/engine/solvers/boosting/hold-outs'
import { lessonOf, tableOf } from '@electron/engine/solvers/boosting/lesson'
import { expect, test } from 'vitest'
import { randomness } from './support'

const { amount, count } = families
const total = (values) => values.reduce((a, b) => a + b, 0)
const mean = (values) => total(values) / values.length
const rmse = (a, b) => Math.sqrt(mean(Array.from(a, (value, row) => (value - b[row]) ** 2)))
const numbers = (values) => ({ values: Float64Array.from(values), levels: null })
const codes = (values, levels) => ({ values: Float64Array.from(values), levels })
const frameOf = (columns, target = [], weights = null) => ({
  rows: columns[0].values.length,
  columns,
  target: Float64Array.from(target),
  weights: weights && Float64Array.from(weights),
  blocks: Int8Array.from(target, (_, row) => row % 5),
  isOrdered: false,
})

test.each([true, false])('a tree is the one that a search of every split finds (symmetric: %s)', (isSymmetric) => {
  const { normal, uniform, times } = randomness(1)
  const [rows, ridge, leafCount] = [203, 2, 8]
  const draw = (size) => times(rows, () => Math.floor(size * uniform()))
  const x = [draw(20), draw(7), draw(2), draw(12).map((v) => (v === 4 ? NaN : v)), draw(15), draw(3)]
  const y = times(rows, (row) => x[0][row] / 9 + x[2][row] * (x[3][row] > 6 ? 0 : 3) + 2 * (x[5][row] === 1) + normal())
  const w = times(rows, () => 0.2 + uniform())
  const frame = frameOf([...x.slice(0, 5).map(numbers), codes(x[5], 3)], y, w)

  const all = times(rows, (row) => row)
  const centre = total(all.map((row) => w[row] * y[row])) / total(w)
  const sumOf = (leaf) => total(leaf.map((row) => w[row] * (y[row] - centre)))
  const stepOf = (leaf) => sumOf(leaf) / (total(leaf.map((row) => w[row])) + ridge * mean(w))
  const questions = x.flatMap((values, j) =>
    times(20, (cut) =>
      j === 5 ? [(row) => values[row] === cut] : [(row) => values[row] <= cut, (row) => values[row] > cut],
    ).flat(),
  )
  let leaves = [all]
  while (leaves.length < leafCount) {
    const options = questions.flatMap((asks) =>
      (isSymmetric ? [null] : leaves).map((only) =>
        leaves.flatMap((leaf) => (only && leaf !== only ? [leaf] : [leaf.filter(asks), leaf.filter((r) => !asks(r))])),
      ),
    )
    const gains = options.map((option) => total(option.map((leaf) => sumOf(leaf) * stepOf(leaf))))
    leaves = options[gains.indexOf(Math.max(...gains))]
  }
  const expected = all.map((row) => centre + stepOf(leaves.find((leaf) => leaf.includes(row))))

  scoped(() => {
    const features = featuresOf(frame, [0, 1, 2, 3, 4, 5], 32)
    const lesson = lessonOf(tableOf(frame, amount, features), Int32Array.from(all), Int32Array.from(all.slice(0, 70)))
    const shape = { isSymmetric, leaves: leafCount, least: 0.01, ridge, tries: 256, featureShare: 1 }
    // With every bit set, every row is in the bag.
    const grower = new Grower(lesson, shape, Object.assign(generatorFor(1), { next: () => -1 }))
    const [scores, held] = [scoresFor(lesson.training), scoresFor(lesson.held)]
    const tree = grower.grow(1, scores, held)
    const forest = forestOf(centre, features, new Float64Array(total(features.map(({ bins }) => bins))), [tree])
    expect(rmse(predictForest(forest, frame), expected)).toBeLessThan(1e-12)
    for (const own of [scores, held])
      expect(
        rmse(
          own.map((score) => score + centre),
          expected,
        ),
      ).toBeLessThan(1e-12)
  })
})

function example(seed, rows) {
  const { normal, uniform, times } = randomness(seed)
  const [a, b] = [times(rows, () => 2 * uniform() - 1), times(rows, () => (uniform() < 0.1 ? NaN : normal()))]
  const town = times(rows, () => Math.floor(100 * uniform()))
  const truth = times(
    rows,
    (row) => a[row] ** 2 + (Number.isNaN(b[row]) ? 1 : a[row] > 0 && b[row] > 0) + (town[row] % 2),
  )
  return { columns: [numbers(a), numbers(b), codes(town, 101)], truth, normal, uniform }
}

test.each(['amount', 'yes-no', 'count'])('it finds a curve, a corner, blanks and many levels: %s', (kind) => {
  const { columns, truth, normal, uniform } = example(2, 4000)
  const poisson = (left) => (left < 0 ? -1 : 1 + poisson(left + Math.log(uniform())))
  const draw = { amount: (m) => m + normal() / 2, 'yes-no': (m) => Number(uniform() < m), count: poisson }[kind]
  const family = families[kind]
  const means = (etas) => Array.from(etas, family.inverse)
  const forest = boost(frameOf(columns, means(truth.map((eta) => 2 * eta - 2)).map(draw)), family, 1)
  const fresh = example(3, 9001)
  const wanted = means(fresh.truth.map((eta) => 2 * eta - 2))
  const spread = rmse(wanted, wanted.map(() => 0).fill(mean(wanted)))
  expect(rmse(means(predictForest(forest, frameOf(fresh.columns))), wanted)).toBeLessThan(0.45 * spread)
})

test('partial dependence draws a column’s own curve, and a new level is an average one', () => {
  const { columns, truth } = example(4, 3000)
  const frame = frameOf(columns, truth)
  const forest = boost(frame, amount, 1)
  const [low, middle, high] = partialDependence(forest, frame, 0, [-0.9, -0.1, 0.9])
  expect(low - middle).toBeCloseTo(0.8, 1)
  expect(high - low).toBeCloseTo(0.45, 1)
  const [even, odd, ...unseen] = partialDependence(forest, frame, 2, [0, 1, 100, NaN])
  expect(odd - even).toBeCloseTo(1, 0.7)
  for (const value of unseen) expect(Math.abs(value - (even + odd) / 2)).toBeLessThan(0.35)
})

test.each([
  [400, 20],
  [120, 1500],
])('on %i × %i of noise it stays by the mean', (rows, width) => {
  const spreads = [1, 2, 3, 4].map((seed) => {
    const { normal, times } = randomness(seed)
    const draw = () => [
      codes(
        times(rows, (row) => row >> 1),
        rows,
      ),
      ...times(width, () => numbers(times(rows, normal))),
    ]
    const y = times(rows, normal)
    return rmse(
      predictForest(boost(frameOf(draw(), y), amount, seed), frameOf(draw())),
      y.map(() => mean(y)),
    )
  })
  expect(spreads.filter((spread) => spread < 1e-12).length).toBeGreaterThanOrEqual(2)
  expect(mean(spreads)).toBeLessThan(0.08)
})

test('a U shape is found among a thousand columns', () => {
  const { normal, times } = randomness(5)
  const draw = () => times(1000, () => numbers(times(300, normal)))
  const [known, fresh] = [draw(), draw()]
  const bowl = (columns) => columns[777].values.map(Math.abs)
  expect(rmse(predictForest(boost(frameOf(known, bowl(known)), amount, 1), frameOf(fresh)), bowl(fresh))).toBeLessThan(
    0.2,
  )
})

test.each([amount, count])('rows that disagree are averaged by their weights: $kind', (family) => {
  const x = Array.from({ length: 1200 }, (_, row) => (row >> 1) % 3)
  const y = x.map((value, row) => 10 * value + (row % 2 ? 9 : 1))
  const forest = boost(
    frameOf(
      [numbers(x)],
      y,
      y.map((_, row) => (row % 2 ? 3e6 : 1e6)),
    ),
    family,
    1,
  )
  expect(rmse(predictForest(forest, frameOf([numbers([0, 1, 2])])).map(family.inverse), [7, 17, 27])).toBeLessThan(0.2)
})

test('hold-outs are whole blocks, and in time order they follow what is learned from', () => {
  const rows = Int32Array.from({ length: 90 }, (_, row) => row)
  const blocks = Int8Array.from(rows, (row) => row % 9)
  for (const isOrdered of [false, true]) {
    const holdOuts = holdOutsOf({ blocks, isOrdered }, rows)
    expect(holdOuts).toHaveLength(isOrdered ? 2 : 5)
    for (const sides of holdOuts) {
      const [before, after] = [sides.training, sides.held].map((side) => Array.from(side, (row) => blocks[row]))
      expect(after.filter((block) => before.includes(block))).toEqual([])
      if (isOrdered) expect(Math.max(...before)).toBeLessThan(Math.min(...after))
    }
  }
})

test('a damaged state is refused', () => {
  const { columns, truth } = example(6, 300)
  const frame = frameOf(columns, truth)
  const forest = boost(frame, amount, 1)
  expect(isSoundForest(forest, frame)).toBe(true)
  for (const [name, values] of Object.entries(forest)) {
    const damages = [undefined, values.slice(1), values.with(-1, NaN)]
    if (!['intercept', 'effects', 'values'].includes(name)) damages.push(values.with(-1, -1), values.with(-1, 2 ** 40))
    for (const damaged of damages) expect(isSoundForest({ ...forest, [name]: damaged }, frame), name).toBe(false)
  }
})
