import { compare } from '@electron/engine/analyses/compare'
import { models } from '@electron/engine/models'
import { expect, test } from 'vitest'
import { executorOf, randomness, specOf } from './support'

test.each(['ridge', 'curves', 'boosting'])('%s gives a level never seen the average of the rows', async (name) => {
  const { normal, times } = randomness(1)
  const effects = { A: 0, B: 50, C: 100, D: 200 }
  const town = times(1000, (row) => 'AAAAAAAAAAAABBBBCCCD'[row % 20])
  const data = { town, y: town.map((level) => effects[level] + normal()) }
  const result = await compare(executorOf(data), specOf({ models: [name], validation: { by: 'random', folds: 3 } }))
  const [unseen] = models[name].restore(result, result.models[0]).respond([Float64Array.of(NaN)], 1)
  expect(Math.abs(unseen - (4 * 50 + 3 * 100 + 200) / 20)).toBeLessThan(1)
})
