import { evaluate } from '@shared/expression/evaluate'
import { call, column, text } from '@shared/expression/expression'
import { expect, test } from 'vitest'
import { evaluated, expectSame, KNOWN, ROWS } from './cases'

test.each(Object.entries(KNOWN))('%s', (name, [expression, expected]) =>
  expectSame(evaluated(expression, ROWS), expected, name),
)

test('a choice among texts has them as its levels, in order, and leaves its column as it was', () => {
  const values = Float64Array.of(3, 1, 9)
  const place = call('add', column('place'), 0)
  const chosen = evaluate(call('choose', place, ...['Mon', 'Tue', 'Wed'].map(text)), 3, () => ({ values }))
  expect(chosen).toEqual({ values: Float64Array.of(2, 0, NaN), levels: ['Mon', 'Tue', 'Wed'] })
  evaluate(call('add', column('place'), 1), 3, () => ({ values }))
  expect([...values]).toEqual([3, 1, 9])
})
