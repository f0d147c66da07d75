import { expect, it } from 'vitest'
import { describeSegment, segmentFigures } from '@shared/segment-words'

const columns = new Map([
  ['Built', { type: 'number', unit: null, min: 1900, max: 2020 }],
  ['Rent', { type: 'number', unit: '$', min: 0, max: 9e8 }],
  ['Margin', { type: 'number', unit: '%', percent: true, min: 0, max: 1 }],
])

it('words a range as one phrase, and each value as the table writes it', () => {
  const conditions = [
    { column: 'Built', test: 'below', value: 2000 },
    { column: 'Town', test: 'isNot', levels: ['{a}', null] },
    { column: 'Built', test: 'from', value: 1980 },
    { column: 'Margin', test: 'from', value: 0.125 },
  ]
  expect(describeSegment({ conditions }, columns)).toBe(
    'Built is from 1980 to under 2000, Town is neither {a} nor blank, and Margin is 12.5% or more',
  )
})

it.each([
  ['amount', 469_123_456, 273_456_789, '$469,000,000', '$273,000,000'],
  ['amount', 1000.26, 1000.04, '$1,000.26', '$1,000.04'],
  ['yes-no', 0.604, 0.188, '60%', '19%'],
  ['yes-no', 0.0042, 0.0011, '0.42%', '0.11%'],
])('figures keep the digits that tell them apart: %s, %d against %d', (kind, mean, others, ...written) => {
  const segment = { mean, others, margin: 0 }
  const figures = segmentFigures(segment, { target: 'Rent', response: { kind }, segments: [segment] }, columns)
  expect([figures.mean, figures.others]).toEqual(written)
})
