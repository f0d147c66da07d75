import { compare } from '@electron/engine/analyses/compare'
import { fit } from '@electron/engine/analyses/fit'
import { rank } from '@electron/engine/analyses/ranking/rank'
import { models } from '@electron/engine/models'
import { newLevelReaches } from '@electron/prediction/new-levels'
import { describe, expect, test } from 'vitest'
import { mean } from './reference'
import { BY_FOLD_COLUMN, executorOf, randomness, specOf } from './support'

const { normal, uniform, times } = randomness(3)
const ROWS = 300
const [x, z] = times(2, () => times(ROWS, normal))
const isBlank = times(ROWS, () => uniform() < 0.3)
const fold = times(ROWS, (i) => i % 5)
const gappy = x.map((value, i) => (isBlank[i] ? null : value))
const only = (data, keep) => Object.fromEntries(Object.entries(data).map(([name, all]) => [name, all.filter(keep)]))

describe('blanks that tell something', () => {
  const data = { x: gappy, z, y: times(ROWS, (i) => (isBlank[i] ? 10 : x[i]) + normal()) }

  test.each(['ols', 'lasso', 'knn', 'cart'])('are learned by %s, and known again in a new row', async (name) => {
    const result = await compare(executorOf(data), specOf({ models: [name] }))
    expect(result.models[0].rmse).toBeLessThan(1.3)
    const { features, respond } = models[name].restore(result, result.models[0])
    const [blank, zero] = respond(
      features.map(({ column }) => Float64Array.of(column === 'x' ? NaN : 0, 0)),
      2,
    )
    expect(Math.abs(blank - zero - 10)).toBeLessThan(1.2)
  })

  test('lead the ranking and the top columns, as a tick box does', async () => {
    const ticked = isBlank.map((blank) => (blank ? 'ticked' : null))
    const { features } = await rank(executorOf({ ...data, ticked }), { ...specOf(), spearman: false })
    const byName = Object.fromEntries(features.map((feature) => [feature.name, feature]))
    expect(byName.ticked).toMatchObject({ n: ROWS, beyondLuck: true })
    expect(byName.x.blanks.blank).toBeCloseTo(mean(data.y.filter((_, i) => isBlank[i])), 10)
    const idle = z.map((value, i) => (isBlank[i] ? null : value))
    const top = await fit(executorOf({ x, idle, y: data.y }), specOf({ models: ['ols'], top: 1 }))
    expect(top.coefficients.find(({ name }) => name === 'idle=(missing)').estimate).toBeGreaterThan(9)
  })
})

describe.each([
  ['ols', x.map((value) => 2 * value + normal())],
  ['logistic', x.map((value) => Number(value + normal() > 0))],
])('the tests of %s', (name, y) => {
  // Blank rows make “b” the commonest level, which it is not among the others.
  const group = times(ROWS, (i) => (isBlank[i] || i % 3 === 0 ? 'b' : 'a'))
  const data = { x: gappy, twin: x.map((value, i) => value + z[i] / 2), group, y }
  const spec = specOf({ models: [name] })

  test('are those of the table without its incomplete rows', async () => {
    const expected = await fit(executorOf(only(data, (_, i) => !isBlank[i])), spec)
    const result = await fit(executorOf(data), spec)
    expect(result.notices).toMatchObject([{ code: 'complete-rows', values: { rows: expected.rows, all: ROWS } }])
    const [{ tests }] = (await compare(executorOf(data), spec)).models
    expect([result.rows, tests.complete.rows]).toEqual([expected.rows, expected.rows])
    // The comparison also has the term for blanks, in third place.
    expect(tests.complete.estimates[2]).toBeNull()
    for (const [own, compared] of [
      [1, 1],
      [2, 3],
      [3, 4],
    ]) {
      const { estimate, pValue } = expected.coefficients[own]
      expect(result.coefficients[own].pValue / pValue).toBeCloseTo(1, 5)
      expect(tests.coefficients[compared].pValue / pValue).toBeCloseTo(1, 5)
      expect(tests.complete.estimates[compared]).toBeCloseTo(own === 3 ? -estimate : estimate, 6)
    }
  })

  test('are not given without complete rows', async () => {
    const result = await fit(executorOf({ ...data, z: z.map((value, i) => (isBlank[i] ? value : null)) }), spec)
    expect(result.notices).toContainEqual(expect.objectContaining({ code: 'complete-rows', kind: 'few' }))
    expect(result.coefficients.map(({ pValue }) => pValue)).toEqual(result.coefficients.map(() => null))
  })
})

describe('a level never seen', () => {
  const town = times(ROWS, (i) => (i === 0 ? 'new' : i % 2 ? 'capital' : `town ${i % 3}`))
  const y = town.map((name) => (name === 'capital' ? 100 : 0) + 10 * normal())
  const spec = specOf({ models: ['ols'], validation: BY_FOLD_COLUMN })

  test('is predicted as the average row when new, and scored as the reference level, as R’s design matrix has it', async () => {
    const result = await compare(executorOf({ town, y, fold }), spec)
    expect(result.models[0].predicted[result.sample.rows.indexOf(0)]).toBeCloseTo(
      mean(y.filter((_, i) => fold[i] && town[i] === 'capital')),
      8,
    )
    const responder = models.ols.restore(result, result.models[0])
    expect(responder.respond([Float64Array.of(responder.features[0].unseen)], 1)[0]).toBeCloseTo(mean(y), 8)
    // Every level lies about 50 from the average.
    expect(newLevelReaches(responder, 0.9)[0].reach).toBeGreaterThan(1.645 * 45)
  })

  test('keeps a model without a penalty away where most levels are rare', async () => {
    const result = await compare(executorOf({ town: times(ROWS, (i) => `town ${i % 120}`), x, y }), specOf())
    expect(result.models.map(({ skipped }) => skipped)).toEqual(['wide', null, null, null])
  })
})
