import { expect, test } from 'vitest'
import { describeEffect, describeSlope, effectsOf, equationOf } from '@shared/effects'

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
  expect([effect.name, describeEffect(effect, units)]).toEqual(['Town: Lyon', '$30 less Price than for Paris.'])
})

test('an equation says when it is cut short', () => {
  const terms = [
    { name: 'a', estimate: 2 },
    { name: 'b', estimate: -0.5 },
  ]
  expect(equationOf('y', -3, terms, false).replaceAll('\u00a0', ' ')).toBe('y = −3 + 2 × a − 0.5 × b + …')
})
