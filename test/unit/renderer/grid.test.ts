import { expect, test } from 'vitest'
import { parseGrid } from '../../../renderer/steps/compare/grid'

const share = { min: 0, max: 1 }

test.each([
  ['', []],
  ['0,1 0.5', [0.1, 0.5]],
  [' 0.1  1 ', [0.1, 1]],
  ['0.1, 1e-3; 0.1,', [0.1, 0.001]],
])('%j is a grid', (text, values) => expect(parseGrid(text, share)).toEqual(values))

test.each(['0,1,0,5', '1,000', 'a', '-1', '2', 'Infinity'])('%j is refused', (text) =>
  expect(parseGrid(text, share)).toBeNull(),
)
