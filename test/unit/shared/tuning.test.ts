import { expect, test } from 'vitest'
import { curveAlong } from '@shared/tuning'
import { verdictOf } from '@shared/verdict'

const point = (a, b, loss) => ({ params: { a, b }, loss, se: 0 })
const along = (model, name) => curveAlong(model, name).map(({ value, error, chosen }) => [value, error, chosen])

test('a curve holds the other parameters as chosen', () => {
  const curve = [point(10, 1, 9), point(2, 1, 4), point(10, 5, 1), point(2, 5, 25)]
  expect(along({ curve, params: { a: 2, b: 1 }, logLoss: null }, 'a')).toEqual([
    [2, 2, true],
    [10, 3, false],
  ])
})

test('or at their best where their values differ, and a log loss has no root taken', () => {
  const curve = [point(1, 0.1, 9), point(1, 0.2, 4), point(2, 0.3, 16), point(2, 0.4, 25)]
  expect(along({ curve, params: { a: 1, b: 0.2 }, logLoss: 4 }, 'a')).toEqual([
    [1, 4, true],
    [2, 16, false],
  ])
})

test('a verb agrees with its model, and a gain of 1% is no finding', () => {
  const verdictAt = (name, rmse) => {
    const model = { skipped: null, logLoss: null, featureCount: 2 }
    const models = [
      { ...model, name: 'ols', kind: 'linear', rmse: 10, tiesWithBest: false },
      { ...model, name, kind: 'flexible', rmse, tiesWithBest: true },
    ]
    const run = { target: 'y', response: { kind: 'amount' }, baseline: { rmse: 20 }, featureCount: 2, nested: true }
    return verdictOf({ ...run, models, recommended: name }, null)
  }
  expect(verdictAt('boosting', 8).headline).toContain('Boosted trees predict y')
  expect(verdictAt('curves', 8).headline).toContain('Curves predicts y')
  expect(verdictAt('curves', 9.9).detail).toMatch(/seen\. A straight line does nearly as well\.$/)
})

test.each([
  [false, 'cart', 'Bending paid: 20% less error with Decision tree than with Lasso'],
  [true, 'lasso', 'The extra complexity did not pay'],
  [true, 'cart', 'brings no clear gain'],
])(
  'the verdict credits a flexible model only when no straight line ties with it',
  (tiesWithBest, recommended, sentence) => {
    const model = { skipped: null, logLoss: null, featureCount: 2 }
    const models = [
      { ...model, name: 'ols', kind: 'linear', rmse: 12, tiesWithBest: false },
      { ...model, name: 'lasso', kind: 'linear', rmse: 10, tiesWithBest },
      { ...model, name: 'cart', kind: 'flexible', rmse: 7.91, tiesWithBest: true },
    ]
    const comparison = {
      target: 'y',
      response: { kind: 'amount' },
      baseline: { rmse: 20 },
      featureCount: 2,
      nested: true,
    }
    expect(verdictOf({ ...comparison, models, recommended }, null).detail).toContain(sentence)
  },
)
