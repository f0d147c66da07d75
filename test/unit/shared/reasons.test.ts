import { expect, test } from 'vitest'
import { reasonWriter } from '@shared/reasons'

const inputs = [
  { name: 'Sales', type: 'number', unit: '€' },
  { name: 'Rent', type: 'number', unit: '$' },
  { name: 'Year', type: 'number', unit: null },
  { name: 'Opened', type: 'date', unit: null },
  { name: 'Share', type: 'number', unit: '%', percent: true },
]
const writerOf = (kind, minus?) => reasonWriter({ target: 'Sales', response: { kind }, recipe: { inputs } }, minus)

test.each([
  ['Rent', 123_456_789, 98_765_432, 'Rent: $123M (+98.8M €)'],
  ['Rent', -5, 12_345, 'Rent: −$5 (+12,300 €)'],
  ['Rent', 999.7, -0.012345, 'Rent: $1,000 (−0.0123 €)'],
  ['Year', 2019, 5, 'Year: 2019 (+5 €)'],
  ['Opened', 19_723.6, 5, 'Opened: 2024-01-01 (+5 €)'],
  ['Share', 0.12345, 5, 'Share: 12.3% (+5 €)'],
  ['Town', '{a} −b', 5, 'Town: {a} −b (+5 €)'],
  ['Town', null, 5, 'Town: (blank) (+5 €)'],
])('%s at %s is written in its own unit', (column, value, effect, text) => {
  expect(writerOf('amount')([{ column, value, effect }]).replaceAll('\u00a0', ' ')).toBe(text)
})

test('a chance moves by points, and a file has a hyphen for its minus', () => {
  const reasons = [0.274, -0.01, 0.00042].map((effect) => ({ column: 'Year', value: -1, effect }))
  expect(writerOf('yes-no', '-')(reasons)).toBe('Year: -1 (+27 points); Year: -1 (-1 point); Year: -1 (+0.042 points)')
})
