import { compare } from '@electron/engine/analyses/compare'
import { mean } from 'simple-statistics'
import { executorOf, randomness, specOf } from '../../unit/engine/support'
import { coverageByGroup, GROUPINGS } from '../../unit/scoring/uneven-noise'

const TABLES = 200
const percent = (share) => `${(100 * share).toFixed(1)}%`

async function over(seed, measure) {
  const results = []
  for (let i = 0; i < TABLES; i++) results.push(await measure(10_000 * seed + i))
  return results
}

const coverage = Object.entries(GROUPINGS).map(([name, grouping]) => async (seed) => {
  const tables = await over(seed, (own) => coverageByGroup(own, grouping))
  const worst = Math.min(...grouping.shares.map((_, group) => mean(tables.map((shares) => shares[group]))))
  const figure = { name: 'Within the 90% range, in the worst group', aim: '85% or more' }
  return { tables: `200 of 300 rows. ${name}`, figures: [{ ...figure, result: percent(worst), holds: worst >= 0.85 }] }
})

/** A log-normal target, whose logarithm moves by `effect` with the first of three columns. */
function recommending(tables, effect, aim, holds) {
  return async (seed) => {
    const found = await over(seed, async (own) => {
      const { normal, times } = randomness(own)
      const [a, b, c] = times(3, () => times(200, normal))
      const executor = executorOf({ a, b, c, y: a.map((x) => Math.exp(effect * x + normal())) }, { chunkRows: 200 })
      return Number((await compare(executor, { ...specOf(), forCharts: false })).recommended !== null)
    })
    const share = mean(found)
    return { tables, figures: [{ name: 'A model is recommended', result: percent(share), aim, holds: holds(share) }] }
  }
}

export const skewed = [
  ...coverage,
  recommending('200 with a heavy-tailed target, all noise', 0, '5% or less', (share) => share <= 0.05),
  recommending('The same, with one strong column', 1, '85% or more', (share) => share >= 0.85),
]
