import { expect, test } from 'vitest'
import { compare } from '@electron/engine/analyses/compare'
import { heldOutLines } from '@shared/charts/time/by-date'
import { randomness, specOf } from '../engine/support'
import { dated, IN_TIME, mean, shuffled } from './support'

function shops(count, weeks) {
  const { normal, times } = randomness(1)
  return times(count * weeks, (i) => {
    const [shop, x] = [Math.floor(i / weeks), normal()]
    return { date: 7 * (i % weeks), shop: `s${shop}`, x, y: 50 + 10 * shop + (i % weeks) / 5 + 3 * x + normal() }
  })
}

test.each([false, true])('the lines by date are the rows that were scored (logarithm: %s)', async (logTarget) => {
  const rows = shuffled(shops(3, 60))
  const result = await compare(dated(rows), specOf({ models: ['ols'], validation: IN_TIME, logTarget }))
  const bySeries = ['s0', 's1', 's2'].map((series) => heldOutLines(result, result.models[0], { series }))
  const [actual, predicted, baseline] = [0, 1, 2].map((line) => bySeries.flatMap(({ lines }) => lines[line].values))
  const rmseOf = (guesses) => Math.sqrt(mean(guesses.map((guess, i) => (guess - actual[i]) ** 2)))
  expect(actual).toHaveLength(result.sample.outOf)
  expect(rmseOf(predicted)).toBeCloseTo(result.models[0].rmse, 4)
  expect(rmseOf(baseline)).toBeCloseTo(result.baseline.rmse, 4)

  const { periods, lines } = heldOutLines(result, result.models[0])
  periods.starts.forEach((start, at) => {
    const own = rows.filter(({ date }) => date === start)
    expect(lines[0].values[at]).toBeCloseTo(mean(own.map(({ y }) => y)), 4)
    expect(bySeries[1].lines[0].values[at]).toBeCloseTo(own.find(({ shop }) => shop === 's1').y, 4)
  })
})

test('a run keeps the largest of many series, and the mean of them all', async () => {
  const rows = shops(200, 80)
  const { byDate } = await compare(dated(rows), specOf({ models: ['ols'], validation: IN_TIME, features: ['x'] }))
  const kept = byDate.names.length
  expect(kept).toBeLessThan(200)
  expect(byDate.names).toEqual(Array.from({ length: kept }, (_, i) => `s${200 - kept + i}`))
  expect(byDate.actual[0][0].at(-1)).toBeCloseTo(mean(rows.filter(({ date }) => date === 7 * 79).map(({ y }) => y)), 2)
})

test('shuffled folds keep no dates', async () => {
  const result = await compare(dated(shops(2, 30)), specOf({ models: ['ols'], validation: { by: 'random' } }))
  expect(heldOutLines(result, result.models[0])).toBeNull()
})
