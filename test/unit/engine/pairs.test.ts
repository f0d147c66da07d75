import { compare } from '@electron/engine/analyses/compare'
import { colourFeature, strongestPair } from '@electron/engine/analyses/ranking/pairs'
import { expect, test } from 'vitest'
import { executorOf, randomness, specOf } from './support'

const { normal, times } = randomness(1)
const [price, idle, noise] = times(3, () => times(600, normal))
const segment = times(600, (i) => (i % 3 ? 'Retail' : 'Trade'))
const dataWith = (effect) => ({
  segment,
  idle,
  price,
  y: price.map((value, i) => effect(value, segment[i]) + noise[i] / 4),
})
const crossing = dataWith((value, level) => (level === 'Trade' ? -2 : 1) * value)

test('the strongest pair is found, with its number first, and none where effects only add up', async () => {
  expect(await strongestPair(executorOf(crossing), specOf())).toMatchObject({
    feature: 'price',
    by: 'segment',
    canBeDrawn: true,
  })
  expect(await strongestPair(executorOf(dataWith((value, level) => value + (level === 'Trade'))), specOf())).toBeNull()
})

test('colouring gives each level its own line, and a number its thirds', () => {
  const groupsBy = (by) => colourFeature(executorOf(crossing), { target: 'y', positive: null, feature: 'price', by })
  const slopeOf = ({ means }) => (means.at(-1)[1] - means[0][1]) / (means.at(-1)[0] - means[0][0])
  expect(groupsBy('segment').map((group) => [group.label, group.rows, slopeOf(group)])).toEqual([
    ['Retail', 400, expect.closeTo(1, 1)],
    ['Trade', 200, expect.closeTo(-2, 1)],
  ])
  const sorted = idle.toSorted((a, b) => a - b)
  expect(groupsBy('idle').map(({ label }) => label)).toEqual([0, 200, 400].map((at) => [sorted[at], sorted[at + 199]]))
})

test('a comparison names a mistyped cell, and does not recommend the line that it sinks', async () => {
  const data = dataWith((value) => value)
  const result = await compare(
    executorOf({ ...data, price: price.with(7, 5000) }),
    specOf({ models: ['ols', 'curves'] }),
  )
  expect(result.recommended).toBe('curves')
  expect(result.notices).toMatchObject([{ code: 'odd-rows', columns: ['price'], values: { rows: ['8'] } }])
})
