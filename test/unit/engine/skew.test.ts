import { mean, median } from 'simple-statistics'
import { describe, expect, test } from 'vitest'
import { compare } from '@electron/engine/analyses/compare'
import { noSignalNotice } from '@electron/engine/analyses/no-signal'
import { boundsOf } from '@electron/engine/validation/bounds'
import { planComparison } from '@electron/engine/validation/plan'
import { recommend } from '@electron/engine/validation/recommendation'
import { wordNotice } from '@shared/notice'
import { toneOf } from '@shared/notice-tone'
import { scoreTableOf } from '@shared/score-table'
import { verdictOf } from '@shared/verdict'
import { executorWith, groups, walks } from './dependent-tables'
import { executorOf, randomness, specOf } from './support'

const run = (data, options = {}) => compare(executorOf(data), specOf({ models: ['ols'], ...options }))

function table(seed, rows, targetOf) {
  const { normal, times } = randomness(seed)
  const [a, b] = times(2, () => times(rows, normal))
  return { a, b, y: a.map((x) => targetOf(x, normal)) }
}

test.each([
  ['Claims', { min: 0, max: 9 }, { min: 0 }],
  ['Profit', { min: -1, max: 9 }, undefined],
  ['Debit', { min: -9, max: 0 }, { max: 0 }],
  ['Occupied', { min: 0.2, max: 0.7, percent: true }, { min: 0, max: 1 }],
  ['Growth', { min: 0.2, max: 1.7, percent: true }, { min: 0 }],
  ['Filled', { min: 0.1, max: 0.98 }, { min: 0, max: 1 }],
  ['Paid (%)', { min: 5, max: 80 }, { min: 0, max: 100 }],
  ['pass_rate', { min: 40, max: 98 }, { min: 0, max: 100 }],
  ['Hourly rate', { min: 20, max: 95, unit: '€' }, { min: 0 }],
  ['Age', { min: 18, max: 99 }, { min: 0 }],
])('the bounds of %s', (name, column, bounds) => {
  expect(boundsOf({ name, unit: null, ...column }, [])).toEqual(bounds)
})

test('smearing is exp(σ²/2) for log-normal noise, and the scores are of the means', async () => {
  const data = table(1, 3000, (x, normal) => Math.exp(0.3 * x + 0.8 * normal()))
  const { models, sample } = await run(data, { logTarget: true })
  const [{ smearing, predicted, mae }] = models
  expect(smearing / Math.exp(0.32)).toBeCloseTo(1, 1)
  expect(mae / mean(predicted.map((one, row) => Math.abs(smearing * one - sample.actual[row])))).toBeCloseTo(1, 2)
})

test('one wild cell does not multiply every prediction of a logarithm', async () => {
  const data = table(1, 300, (x, normal) => Math.exp(x + 0.1 * normal()))
  const { models } = await run({ ...data, a: data.a.with(5, -40) }, { logTarget: true })
  expect(models[0].smearing).toBeLessThan(2)
})

test('the headline quotes the median miss only where a few rows make the RMSE', async () => {
  const even = await run(table(2, 400, (x, normal) => 50 * x + 10 * normal()))
  const lopsided = await run(table(2, 400, (x, normal) => 500 * x + 10 * normal() ** 3))
  const [{ predicted, medianMiss }] = lopsided.models
  expect(medianMiss).toBeCloseTo(median(predicted.map((one, row) => Math.abs(one - lopsided.sample.actual[row]))), 9)
  expect(verdictOf(lopsided, null).headline).toContain(`within ${Number(medianMiss.toPrecision(3))} half of the time`)
  expect(verdictOf(lopsided, null).detail).toContain('far larger, and lift the RMSE')
  expect(verdictOf(even, null).headline).toContain(`±${Number(even.models[0].rmse.toPrecision(3))}`)
  expect(scoreTableOf(even, null).columns.map(({ name }) => name)).toContain('Median miss')
})

test('ordering the rows makes a small gain count, but never a loss', () => {
  const pick = (foldErrors, ordersRows) =>
    recommend([{ foldErrors, ordersRows, featureCount: 1, opacity: 0 }], [2, 2, 90, 2], [5, 5, 5, 5]).recommended
  expect([pick([3, 1, 70, 1], false), pick([3, 1, 70, 1], true), pick([1, 1, 99, 1], true)]).toEqual([null, 0, null])
})

test('in time order, only the baseline judges', async () => {
  const data = table(3, 200, (x) => x)
  const day = data.a.map((_, row) => row)
  const { models } = await run({ ...data, day }, { validation: { by: 'time', column: 'day' } })
  expect(models[0].ordersRows).toBeUndefined()
})

const line = table(4, 200, (x, normal) => x + 0.5 * normal())

test.each([
  ['odd-rows', { ...line, a: line.a.with(7, 5000) }, 'row 8'],
  ['code', { ...line, a: line.a.map((x, row) => (row % 10 ? x : 7777)) }, '7777 in a'],
  ['curve', table(5, 200, (x, normal) => Math.cos(2 * x) + 0.2 * normal()), 'a goes with y along a curve'],
  [undefined, table(6, 200, (_, normal) => normal()), 'More rows'],
])('when no model wins, the cause is named: %s', async (kind, data, words) => {
  const notice = (await run(data)).notices.find(({ code }) => code === 'no-signal')
  expect(notice.kind).toBe(kind)
  expect(wordNotice(notice)).toContain(words)
})

test('a large gain that could be luck is not called nothing', async () => {
  const executor = executorWith(walks(2))
  const [baseline, best] = [10, 7].map((rmse) => ({ rmse, logLoss: null }))
  const plan = await planComparison(executor, specOf({ models: ['ols'] }))
  const noticeFor = (model) => noSignalNotice(executor.table, plan, [{ ...model, kind: 'flexible' }], baseline)
  expect(wordNotice(noticeFor(best))).toContain('30% less error on the whole')
  expect(noticeFor({ ...best, rmse: 9.5 }).kind).toBe('time')
})

test('an extreme row is a warning only if a model misses it badly', async () => {
  const oddIn = async (data) => (await run(data)).notices.filter(({ code }) => code === 'odd-rows').map(toneOf)
  expect(await oddIn({ ...line, y: line.y.with(7, 12), b: line.b.with(7, 40) })).toEqual(['warning'])
  const [strong, b] = [line.a.map((x) => 3 * x), line.b.with(7, 12)]
  expect(
    await oddIn({ a: strong.with(7, 40), b, y: strong.map((x, row) => x + line.y[row] - line.a[row]).with(7, 40) }),
  ).toEqual(['info'])
})

describe.each([
  ['group', groups, (data) => data.y],
  ['time', walks, (data) => data.y.map((value) => 0.3 * (value - 100))],
])('with folds by %s', (kind, make, ownPart) => {
  const causeOf = async (data) => {
    const { notices, split } = await compare(executorWith(data), specOf({ models: ['ols'] }))
    return split.kind === kind ? notices.find(({ code }) => code === 'no-signal')?.kind : undefined
  }

  test('a code or a curve is named as the cause', async () => {
    const [data, { normal }] = [make(3), randomness(1)]
    const z = data.y.map(normal)
    const along = (effect) => ({ ...data, z, y: ownPart(data).map((own, row) => own + effect(z[row])) })
    expect(await causeOf({ ...along(Number), z: z.map((x, row) => (row % 9 ? x : 7777)) })).toBe('code')
    expect(await causeOf(along((x) => 1.5 * Math.cos(2 * x)))).toBe('curve')
  })

  test('neither is named for unrelated columns', async () => {
    for (let seed = 1; seed <= 30; seed++) {
      const data = make(seed)
      const x1 = data.x1.map((x, row) => (row % 40 < 3 ? 7777 : x))
      expect(['code', 'curve']).not.toContain(await causeOf({ ...data, x1 }))
    }
  })
})

test('even noise seldom makes the range follow a column', async () => {
  let followed = 0
  for (let seed = 1; seed <= 40; seed++)
    followed += Number(!!(await run(table(seed, 200, (x, normal) => x + normal()))).models[0].noise)
  expect(followed).toBeLessThanOrEqual(3)
})
