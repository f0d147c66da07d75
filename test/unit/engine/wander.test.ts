import { expect, test } from 'vitest'
import { fit } from '@electron/engine/analyses/fit'
import { strongestPair } from '@electron/engine/analyses/ranking/pairs'
import { rank } from '@electron/engine/analyses/ranking/rank'
import { executorWith, walks } from './dependent-tables'
import { randomness, specOf } from './support'

const TABLES = 100

async function shareFound(make) {
  let found = 0
  for (let seed = 1; seed <= TABLES; seed++) {
    const { coefficients } = await fit(executorWith(make(seed)), specOf({ models: ['ols'], features: ['x0', 'x1'] }))
    found += Number(coefficients[1].pValue < 0.05)
  }
  return found / TABLES
}

test.each([0, 0.5])('an unrelated walk with a drift of %d seldom has a small p-value', async (drift) => {
  expect(await shareFound((seed) => walks(seed, { drift }))).toBeLessThanOrEqual(0.09)
})

test('unrelated walks make no pair', async () => {
  for (let seed = 1; seed <= 5; seed++) expect(await strongestPair(executorWith(walks(seed)), specOf())).toBeNull()
})

test('an outage tells nothing of a walk, and blanks that come with a dip do', async () => {
  const { normal } = randomness(4)
  const tells = async (data) =>
    (await rank(executorWith(data), { ...specOf(), spearman: false })).features.some(({ blanks }) => blanks)
  for (let seed = 1; seed <= 10; seed++) {
    const data = walks(seed)
    expect(await tells({ ...data, x0: data.y.map((_, row) => (row >= 40 && row < 70 ? null : normal())) })).toBe(false)
  }
  const data = walks(1)
  const x0 = data.y.map((_, row) => (row % 7 ? normal() : null))
  expect(await tells({ ...data, x0, y: data.y.map((y, row) => (row % 7 ? y : y - 8)) })).toBe(true)
})

test('a walk that the target keeps to, and a flag that lifts a walk, are still found', async () => {
  const { normal, uniform } = randomness(3)
  const tied = (data) => ({ ...data, y: data.x0.map((x) => x + normal()) })
  expect(await shareFound((seed) => tied(walks(seed, { drift: 0.5 })))).toBeGreaterThan(0.95)
  const lifted = (data, x0 = data.y.map(() => Number(uniform() < 0.3))) => ({
    ...data,
    x0,
    y: data.y.map((y, i) => y + 5 * x0[i]),
  })
  expect(await shareFound((seed) => lifted(walks(seed)))).toBeGreaterThan(0.9)
})
