import { sortedOrder } from '@electron/engine/compute/order'
import { expect, test } from 'vitest'
import { randomness } from './support'

const { normal, times } = randomness(1)
const kinds = {
  spread: () => normal() * 10 ** Math.round(5 * normal()),
  tied: () => (Math.round(3 * normal()) + 0.5) / 10,
  'far from zero': () => Math.sign(normal()) * 1e9 + normal(),
  'in tight clusters': () => Math.round(100 * normal()) + 0.3 + 1e-9 * Math.round(normal()),
}

test.each(Object.keys(kinds))('values that are %s sort as by comparison, ties in their order', (kind) => {
  for (const count of [0, 1, 30, 500, 10_000]) {
    const values = Float64Array.from(times(count, kinds[kind]))
    expect([...sortedOrder(values)]).toEqual([...values.keys()].sort((a, b) => values[a] - values[b]))
  }
})
