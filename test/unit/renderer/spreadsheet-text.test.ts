import { expect, test } from 'vitest'
import { spreadsheetText } from '../../../renderer/components/spreadsheet-text'

test('cells are separated by tabs, and what does not exist is blank', () => {
  expect(
    spreadsheetText([
      ['a', 'b', 'c'],
      [-1234567, null, NaN],
    ]),
  ).toBe('a\tb\tc\n-1234567\t\t')
})

test.each(['=1+1', '+1', '-a', '@sum', ' =1'])('%j cannot become a formula', (text) => {
  expect(spreadsheetText([[text]])).toBe(`'${text}`)
})

test('text cannot break out of its cell', () => {
  expect(spreadsheetText([['a\t=1', 'b\n=2', '"=3"']])).toBe('"a\t=1"\t"b\n=2"\t"""=3"""')
})
