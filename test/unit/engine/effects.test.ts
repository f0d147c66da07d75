import { expect, test } from 'vitest'
import { compare } from '@electron/engine/analyses/compare'
import { withEffects } from '@electron/engine/models/effects'
import { placeOn, readAt } from '@shared/drivers/effect-tables'
import { executorOf, randomness, specOf } from './support'

const { uniform, normal, times } = randomness(5)
const ROWS = 800
const x = times(ROWS, (row) => (row % 10 ? 10 * uniform() : null))
const shop = times(ROWS, (row) => (row % 4 ? 'town' : 'mall'))
const y = times(ROWS, (row) => 3 * (x[row] ?? 5) + (shop[row] === 'mall' ? 8 : 0) + 0.5 * normal())
const models = ['ols', 'curves', 'boosting', 'knn']
const result = withEffects(await compare(executorOf({ x, shop, y }), specOf({ models, validation: { folds: 3 } })))

test.each(models.slice(0, 3))('%s gives the effects that made the table, strongest first', (name) => {
  const [slope, levels] = result.effects[name].tables
  const at = (table, value) => readAt(table, table.values, [placeOn(table.axes[0], value)])
  expect([slope, levels].map(({ axes }) => axes[0].column)).toEqual(['x', 'shop'])
  expect((at(slope, 8) - at(slope, 2)) / 18).toBeCloseTo(1, 1)
  // A quarter of the rows gain 8, and the effect averages 0.
  expect(at(levels, 'mall')).toBeCloseTo(6, 0)
  expect(at(levels, 'town')).toBeCloseTo(-2, 0)
  expect(levels.importance).toBeCloseTo(8 * Math.sqrt(3 / 16), 0)
})

test('a run keeps where its rows lie, and a model without parts has no effects', () => {
  const [{ column, low, high, shares, blankShare }, ...others] = result.spreads
  const given = x.filter((value) => value !== null)
  expect([column, low, high, blankShare, others]).toEqual(['x', Math.min(...given), Math.max(...given), 0.1, []])
  const lower = shares.slice(0, shares.length / 2).reduce((sum, share) => sum + share)
  expect(lower).toBeCloseTo(given.filter((value) => value < (low + high) / 2).length / ROWS, 2)
  expect(result.effects.knn).toBeUndefined()
})
