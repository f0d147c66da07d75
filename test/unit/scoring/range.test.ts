import { expect, test } from 'vitest'
import { compare } from '@electron/engine/analyses/compare'
import { rangeAround, rangeRuleOf } from '@shared/range'
import { randomness, specOf, executorOf } from '../engine/support'

const TABLES = 40
const NEW_ROWS = 3000

/** Each gives a target from its expected value, which lies between 20 and 120. */
const NOISES = {
  bell: (mean, { normal }) => mean + 5 * normal(),
  skewed: (mean, { normal }) => mean + 5 * Math.exp(normal()),
  'heavy tails': (mean, { normal }) =>
    mean + (5 * normal()) / Math.sqrt((normal() ** 2 + normal() ** 2 + normal() ** 2) / 3),
  growing: (mean, { normal }) => mean * (1 + 0.15 * normal()),
  'growing and skewed': (mean, { normal }) => mean * Math.exp(0.4 * normal()),
  'growing steeply': (mean, { normal }) => mean + (mean ** 2 / 500) * normal(),
}

function draw(random, count, noise) {
  const [a, b] = [0, 1].map(() => random.times(count, random.uniform))
  return { a, b, y: a.map((_, row) => noise(20 + 70 * a[row] + 30 * b[row], random)) }
}

/** The share of new rows within their 90% range, in each third of the predictions, over many training tables. */
async function coverage(noise, rows, logTarget) {
  const thirds = [0, 0, 0]
  for (let seed = 1; seed <= TABLES; seed++) {
    const random = randomness(seed)
    const result = await compare(
      executorOf(draw(random, rows, noise), { chunkRows: 1000 }),
      specOf({ models: ['ols'], logTarget }),
    )
    const [model] = result.models
    const rule = rangeRuleOf(result, model)
    const { a, b, y } = draw(random, NEW_ROWS, noise)
    y.map((actual, row) => ({
      actual,
      sum: model.intercept + model.estimates[0] * a[row] + model.estimates[1] * b[row],
    }))
      .sort((one, other) => one.sum - other.sum)
      .forEach(({ actual, sum }, rank) => {
        const { low, high } = rangeAround(rule, logTarget ? Math.exp(sum) : sum)
        if (low <= actual && actual <= high) thirds[Math.floor((3 * rank) / NEW_ROWS)] += 3 / NEW_ROWS / TABLES
      })
  }
  return thirds
}

const cases = [100, 1000].flatMap((rows) => [
  ...Object.keys(NOISES).map((noise) => [noise, rows, false]),
  ['growing and skewed', rows, true],
])

test.for(cases)(
  'the range holds nine new rows in ten: %s noise, %i rows, logarithm %s',
  async ([noise, rows, log], { annotate }) => {
    const thirds = await coverage(NOISES[noise], rows, log)
    const all = (thirds[0] + thirds[1] + thirds[2]) / 3
    await annotate([all, ...thirds].map((share) => (100 * share).toFixed(1)).join(' | '))
    expect(all).toBeGreaterThan(0.88)
    expect(all).toBeLessThan(0.92)
    expect(Math.min(...thirds)).toBeGreaterThan(0.85)
  },
)
