import { expect, test } from 'vitest'
import { choicesFor, compareSpecOf, defaultSettings } from '@shared/settings'
import { changedInputs } from '@shared/staleness'

const spec = { ...compareSpecOf(defaultSettings, 'y'), features: ['a', 'b'] }
const changes = (change, dataKey = 'k') =>
  changedInputs({ spec, dataKey: 'k' }, { spec: { ...spec, ...change }, dataKey })

test('the order in which columns were ticked changes nothing', () => {
  expect(changes({ features: ['b', 'a'] })).toEqual([])
})

test('every input of a run is watched', () => {
  expect(changes({}, 'other')).toEqual(['data'])
  expect(changes({ target: 'z' })).toEqual(['target'])
  for (const change of [{ features: ['a'] }, { features: null }, { exclude: ['a'] }, { top: 1 }])
    expect(changes(change)).toEqual(['columns'])
  expect(changes({ models: spec.models.map((model) => ({ ...model, grid: { lambda: [1] } })) })).toEqual(['models'])
  for (const change of [{ seed: 2 }, { folds: 5 }, { nested: false }, { by: 'time' }, { column: 'a' }])
    expect(changes({ validation: { ...spec.validation, ...change } })).toEqual(['folds'])
})

test.each([{}, { features: null }, { features: null, top: 3, exclude: ['c'] }])(
  'a run’s choices give it again: %j',
  (change) => {
    const made = { ...spec, ...change }
    expect(compareSpecOf({ ...defaultSettings, ...choicesFor(made) }, 'y')).toEqual(made)
  },
)

test('a column that is left out takes with it those that were worked out from it', () => {
  const added = (name, ...of) => ({ kind: 'add-column', name, of })
  const preparation = [added('log(a)', 'a'), added('b²', 'b'), added('c / log(a)', 'c', 'log(a)')]
  const excludeOf = (excluded) => compareSpecOf({ ...defaultSettings, preparation, excluded }, 'y').exclude
  expect(excludeOf(['a'])).toEqual(['a', 'log(a)', 'c / log(a)'])
  expect(excludeOf(['b²'])).toEqual(['b²'])
})
