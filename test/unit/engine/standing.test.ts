import { Matrix, solve } from 'ml-matrix'
import { expect, test } from 'vitest'
import { compare } from '@electron/engine/analyses/compare'
import { Regression, spansOf } from '@electron/engine/analyses/standing/regression'
import { scoped } from '@electron/engine/compute/workspace'
import { leastSquaresOn } from '@electron/engine/matrix/training'
import { planComparison } from '@electron/engine/validation/plan'
import { leadersOf } from '@shared/drivers/leaders'
import { dealerFacts, driftingSeries, pageOne, twoReal } from './page-one'
import { executorOf, randomness, specOf } from './support'

test('columns that come and go leave the least-squares fit of those that stay', async () => {
  const { x0, x1, x2, y } = twoReal(1, 60, 3)
  const shop = x1.map((value) => (value < -0.5 ? 'a' : value < 0.5 ? 'b' : 'c'))
  const leftBy = (...columns) => {
    const squares = (own) => {
      const design = new Matrix([y.map(() => 1), ...own]).transpose()
      return (
        design
          .mmul(solve(design, Matrix.columnVector(y)))
          .sub(Matrix.columnVector(y))
          .norm() ** 2
      )
    }
    return squares(columns) / squares([])
  }
  const levels = ['a', 'b'].map((level) => shop.map((own) => Number(own === level)))
  const executor = executorOf({ x0, x2, shop, y })
  const { problem } = await planComparison(executor, specOf(), false)
  scoped(() => {
    const { products, scaling } = leastSquaresOn(executor.table, problem, [0])
    const [regression, spans] = [new Regression(products, scaling), spansOf(problem.design, scaling)]
    const category = regression.add(regression.offerOf(spans[2]))
    expect(regression.unexplained).toBeCloseTo(leftBy(...levels), 10)
    const [first, second] = [0, 1].map((at) => regression.add(regression.offerOf(spans[at])))
    regression.refine(category, regression.offerOf(spans[2]))
    regression.remove(first)
    for (let turn = 0; turn < 6; turn++) regression.refine(regression.memberOf(spans[2]), regression.offerOf(spans[2]))
    expect(regression.unexplained).toBeCloseTo(leftBy(x2, ...levels), 8)
    regression.remove(regression.memberOf(spans[2]))
    expect(regression.lossOf(second)).toBeCloseTo(1 - leftBy(x2), 10)
  })
})

test.each([
  ['ols', 30],
  ['ridge', 400],
])('page one of %s names the real columns alone among %i, and the charts mark the others', async (name, columns) => {
  const { names, drivers, result } = await pageOne(twoReal(2, 300, columns), { models: [name] })
  expect(names).toEqual(['x0', 'x1'])
  expect(drivers.drivers.filter(({ doubt }) => !doubt).map(({ name }) => name)).toEqual(names)
  expect(drivers.drivers[2].doubt).toContain('could be chance')
  expect(names).toEqual(expect.arrayContaining(leadersOf(result, name).drivers))
})

test.each([
  ['group', 'dealer', dealerFacts],
  ['time', 'day', driftingSeries],
])('idle columns that shuffled rows would name are not named by %s', async (by, column, make) => {
  const data = make(1)
  expect(
    (await pageOne(data, { models: ['ridge'], exclude: [column], validation: { by: 'random' } })).names.length,
  ).toBeGreaterThan(1)
  expect((await pageOne(data, { models: ['ridge'], validation: { by, column } })).names).toEqual(['x'])
})

test('a bend that no straight line sees earns its place in Curves', async () => {
  const data = twoReal(3, 300, 6)
  const y = data.y.map((value, i) => value + 2 * Math.cos(2 * data.x2[i]))
  const { names, result } = await pageOne({ ...data, y }, { models: ['ols', 'curves'] })
  expect(result.standing.columns).not.toContain('x2')
  expect(names.toSorted()).toEqual(['x0', 'x1', 'x2'])
})

test('two columns that tell only by their difference are both named', async () => {
  const { normal, times } = randomness(4)
  const [a, gap] = [times(200, () => 20 * normal()), times(200, normal)]
  const data = { a, b: a.map((value, i) => value + gap[i]), y: gap.map((value) => value + normal()) }
  expect((await pageOne(data, { models: ['ols'] })).names.toSorted()).toEqual(['a', 'b'])
})

test('columns that cannot be told apart, or that share a level, get one line', async () => {
  const { normal, uniform, times } = randomness(5)
  const [size, isOffline] = [times(400, normal), times(400, () => uniform() < 0.3)]
  const measure = () => size.map((value) => value + 0.1 * normal())
  const service = () => isOffline.map((offline) => (offline ? 'No internet' : uniform() < 0.5 ? 'Yes' : 'No'))
  const y = size.map((value, i) => value - 4 * Number(isOffline[i]) + normal())
  const data = { area: measure(), rooms: measure(), tv: service(), backup: service(), films: service(), y }
  const { lines } = await pageOne(data, { models: ['ridge'] })
  expect(lines.map(({ column, others }) => [column, ...others].sort())).toEqual([
    ['backup', 'films', 'tv'],
    ['area', 'rooms'],
  ])
  expect(lines[1].words).toContain(`overlaps with ${lines[1].others[0]}`)
})

test('two needed columns whose effects move together get one line', async () => {
  const { normal, times } = randomness(7)
  const tenure = times(1000, normal)
  const billed = tenure.map((value) => value + 0.6 * normal())
  const y = tenure.map((value, i) => 2 * value + billed[i] + normal())
  const { lines, result } = await pageOne({ billed, tenure, y }, { models: ['ols'] })
  expect(result.standing.columns).toHaveLength(2)
  expect(lines).toMatchObject([{ column: 'tenure', others: ['billed'] }])
})

test.each(['ols', 'curves'])('%s says which column reverses an effect', async (name) => {
  const { normal, times } = randomness(6)
  const [quality, ads] = [times(400, normal), times(400, normal)]
  const price = quality.map((value) => value + 0.7 * normal())
  const plan = quality.map((value) => (value + normal() > 0 ? 'gold' : 'basic'))
  const y = quality.map((value, i) => 5 * value - price[i] - 2 * Number(plan[i] === 'gold') + ads[i] + normal())
  const { lines } = await pageOne({ ads, quality, price, plan, y }, { models: [name] })
  const reversed = lines.filter(({ words }) => words.includes('the other way'))
  expect(reversed.map(({ column }) => column).sort()).toEqual(['plan', 'price'])
  for (const { words } of reversed) expect(words).toContain('allowing for quality')
})

test('a column that acts through a pair is told by that pair', async () => {
  const { normal, uniform, times } = randomness(8)
  const [bmi, smoker] = [times(500, normal), times(500, () => (uniform() < 0.2 ? 'yes' : 'no'))]
  const y = bmi.map((value, i) => (smoker[i] === 'yes' ? 10 + 5 * value : 0) + normal())
  const { lines } = await pageOne({ bmi, smoker, y }, { models: ['curves'] })
  expect(lines.map(({ columns }) => columns)).toEqual([['smoker'], ['bmi', 'smoker']])
})

test('a live score is spared the standing', async () => {
  const result = await compare(executorOf(twoReal(1)), { ...specOf({ models: ['ols'] }), forCharts: false })
  expect(result.standing).toBeUndefined()
})

test('with all the yeses and a weighted sample of the noes, real columns are proven and idle ones are not', async () => {
  const named = []
  for (let seed = 1; seed <= 6; seed++) {
    const { normal, uniform, times } = randomness(seed)
    const rows = times(20_000, () => {
      const [x, idle] = [normal(), normal()]
      return { x, idle, y: Number(uniform() < 1 / (1 + Math.exp(3.5 - 0.4 * x))) }
    }).filter(({ y }) => y || uniform() < 0.03)
    const table = Object.fromEntries(['x', 'idle', 'y'].map((name) => [name, rows.map((row) => row[name])]))
    const executor = executorOf({ ...table, w: table.y.map((y) => (y ? 1 : 1 / 0.03)) })
    named.push((await compare(executor, specOf({ models: ['ridge'], weights: 'w' }))).standing.columns)
  }
  expect(named).toEqual(new Array(6).fill(['x']))
})
