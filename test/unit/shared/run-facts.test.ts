import { expect, test } from 'vitest'
import { sideBySide } from '@shared/run-facts'
import { specOf } from '../engine/support'

const scores = { recommended: 'ols', rmse: 1, r2: 0.5, auc: null, logLoss: null, featureCount: 2 }
const run = (spec, dataKey = 'now') => ({ id: 1, dataKey, spec: specOf(spec), ...scores })
const facts = (...pair) => sideBySide(pair, { dataKey: 'now', unitOf: () => null })

test('two runs differ in what was changed, and in nothing else', () => {
  const { settings } = facts(run({ features: ['a', 'b'] }), run({ features: ['c', 'a'], logTarget: true }))
  expect(settings.filter(({ differs }) => differs).map(({ label, values }) => [label, ...values])).toEqual([
    ['Target', 'y', 'y (logarithm)'],
    ['Columns', '2 picked by hand', '2 picked by hand'],
    ['Only here', 'b', 'c'],
  ])
})

test('scores compare only on the same rows and target, split and scored in the same way', () => {
  const others = [
    run({ logTarget: true, top: 3 }),
    run({}, 'then'),
    run({ target: 'z' }),
    run({ validation: { nested: false } }),
  ]
  expect(others.map((other) => facts(run(), other).comparable)).toEqual([true, false, false, false])
})
