import { expect, test } from 'vitest'
import { describeEffect, describeSlope, effectsByColumn, effectsOf, equationOf, modelEffects } from '@shared/effects'

const units = { target: 'Price', targetUnit: '$', unit: null }
const term = (column, sd, more) => ({ name: column, column, level: null, reference: null, sd, min: 0, max: 1, ...more })

test('a slope is told over a round step that fits the column', () => {
  expect(describeSlope(2, 5300, units)).toBe('A rise of 1,000 goes with $2,000 more Price.')
  expect(describeSlope(-400, 0.031, units)).toBe('A rise of 0.01 goes with $4 less Price.')
  expect(describeSlope(7, 1, units)).toBe('A rise of 1 goes with $7 more Price.')
})

test('effects are ranked per standard deviation, without the zeros', () => {
  const effects = effectsOf([
    [term('a', 1), 5],
    [term('b', 100), -0.1],
    [term('c', 9), 0],
  ])
  expect(effects.map(({ name, strength }) => [name, strength])).toEqual([
    ['b', -10],
    ['a', 5],
  ])
})

test('a level is told against its reference', () => {
  const [effect] = effectsOf([[term('Town', 1, { level: 'Lyon', reference: 'Paris' }), -30]])
  expect([effect.name, describeEffect(effect, units)]).toEqual(['Town: Lyon', '$30 less Price than for “Paris”.'])
})

test('an equation says when it is cut short', () => {
  const terms = [
    { name: 'a', estimate: 2 },
    { name: 'b', estimate: -0.5 },
  ]
  expect(equationOf('y', -3, terms, false).replaceAll('\u00a0', ' ')).toBe('y = −3 + 2 × a − 0.5 × b + …')
})

test('an effect on a logarithm is a percentage, and one on log-odds a ratio', () => {
  const log = { ...units, response: { kind: 'log' } }
  expect(describeSlope(Math.log(1.25), 1, log)).toBe('A rise of 1 goes with 25% more Price.')
  expect(describeSlope(Math.log(0.8), 1, log)).toBe('A rise of 1 goes with 20% less Price.')
  expect(describeSlope(Math.log(1.0034), 1, log)).toBe('A rise of 1 goes with 0.34% more Price.')
  const odds = { ...units, target: 'Left', response: { kind: 'yes-no', positive: 'yes' } }
  expect(describeSlope(Math.log(2) / 10, 50, odds)).toBe('A rise of 10 goes with 2 times the odds that Left is yes.')
  expect(describeSlope(Math.log(1.0034), 1, odds)).toContain('1.0034 times')
})

test('an effect says when it rests on few rows, could be chance, or has no size', () => {
  const terms = [term('Roof', 1, { level: 'Clay', reference: 'Tile', mean: 0.002 }), term('a', 1), term('b', 1)]
  const tests = { coefficients: [0, 0.001, 0.4, null].map((pValue) => ({ pValue })) }
  const { sized, unsized } = modelEffects({ terms }, { estimates: [9, 5, 99], separating: [2], tests })
  expect(sized.map((effect) => describeEffect(effect, { ...units, rows: 1000 }))).toEqual([
    '$9 more Price than for “Tile”. From only 2 rows.',
    'A rise of 1 goes with $5 more Price. It could be chance.',
  ])
  expect(unsized.map(({ name }) => name)).toEqual(['b'])
})

test('a category weighs as much as its part of the prediction varies', () => {
  const level = (name, mean) => term('Town', Math.sqrt(mean * (1 - mean)), { level: name, reference: 'Paris', mean })
  const effects = effectsOf([
    [level('Lyon', 0.25), 4],
    [level('Nice', 0.25), -8],
    [term('Area', 2), 2],
  ])
  // Four rows get 0, 0, 4 and −8, whose variance is 19.
  expect(effectsByColumn(effects)).toMatchObject([
    { column: 'Town', spread: expect.closeTo(Math.sqrt(19), 12) },
    { column: 'Area', spread: 4 },
  ])
})
