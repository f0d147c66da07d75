import { expect, test } from 'vitest'
import { sideBySide } from '@shared/run-facts'
import { runLabels } from '@shared/run-labels'
import { specOf } from '../engine/support'

const scores = { recommended: 'ols', rmse: 1, r2: 0.5, auc: null, logLoss: null, featureCount: 2, unit: null, rows: 50 }
const run = (spec, dataKey = 'now') => ({ id: 1, dataKey, spec: specOf(spec), ...scores })
const facts = (...pair) => sideBySide(pair, pair)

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

test.each([
  ['values', run({}, 'then'), /^Version 2 of may\.csv, 50 rows · y/],
  ['file', { ...run({}, 'then'), file: 'june.csv' }, /^june\.csv, 50 rows · y/],
  ['models', { ...run(), spec: { ...specOf(), models: [{ name: 'cart', grid: {} }] } }, /^Decision tree · y/],
])('a run that differs only in its %s says so first', (_, other, label) => {
  const labels = runLabels([
    { file: 'may.csv', ...run() },
    { file: 'may.csv', ...other, id: 2 },
  ])
  expect(labels.get(2)).toMatch(label)
  expect(labels.get(1)).not.toBe(labels.get(2))
})

test('runs that picked as many columns name those that differ', () => {
  const labels = runLabels([run({ features: ['a', 'b'] }), { ...run({ features: ['a', 'c'] }), id: 2 }])
  expect([...labels.values()].map((label) => label.split(' · ')[0])).toEqual([
    '2 picked by hand, with b',
    '2 picked by hand, with c',
  ])
})
