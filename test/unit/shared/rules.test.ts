import { expect, test } from 'vitest'
import { describeRule, rulesOf } from '@shared/rules'

const leaf = { rows: 1, prediction: 0, split: null }
const on = (column, value, yes = leaf, no = leaf) => ({
  ...leaf,
  split: {
    column,
    yes,
    no,
    ...(typeof value === 'string' ? { level: value, threshold: null } : { level: null, threshold: value }),
  },
})
const inWords = (tree) => rulesOf(tree).map(describeRule)

test('conditions on one number come to one range', () => {
  expect(inWords(on('Rent', 30, on('Rent', 10, leaf, on('Rent', 20.125))))).toEqual([
    'Rent < 10',
    '10 ≤ Rent < 20.125',
    '20.125 ≤ Rent < 30',
    'Rent ≥ 30',
  ])
})

test('a level that a row has makes those that it lacks needless', () => {
  expect(inWords(on('Region', 'North', leaf, on('Region', 'East')))).toEqual([
    'Region is North',
    'Region is East',
    'Region is not North and Region is not East',
  ])
})

test('a long rule is never cut, and a tree without a split has one', () => {
  const deep = [...'abcdefgh'].reduce((below, column) => on(column, 1, below), leaf)
  expect(inWords(deep)[0].match(/< 1/g)).toHaveLength(8)
  expect(inWords(leaf)).toEqual(['Always'])
})
