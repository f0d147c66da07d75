import { expect, test } from 'vitest'
import { isPatterned, patternOf } from '@shared/error-pattern'
import { randomness } from '../engine/support'

const { uniform, normal, times } = randomness(11)
const patternFor = (predicted, error) => patternOf({ isLog: false, predicted, errors: predicted.map(error) })
const even = (rows) => times(rows, () => 1 + 9 * uniform())

const NOISES = {
  normal,
  skewed: () => -Math.log(1 - uniform()) - 1,
  'heavy-tailed': () => normal() / Math.sqrt((normal() ** 2 + normal() ** 2 + normal() ** 2) / 3),
}

test.each(Object.keys(NOISES))('even %s errors raise a false alarm in at most 1%% of tables', (noise) => {
  const alarms = [40, 150, 600].flatMap((rows) =>
    times(200, (table) => (table % 2 ? even(rows) : times(rows, () => Math.exp(normal() / 2)))).filter((predicted) =>
      isPatterned(patternFor(predicted, NOISES[noise])),
    ),
  )
  expect(alarms.length).toBeLessThanOrEqual(6)
})

test('a funnel is found in either direction, with its size, and is not taken for a bend', () => {
  // The thirds of 1 to 10 have the means 2.5 and 8.5.
  const widening = patternFor(even(3000), (value) => value * normal())
  expect(widening.bend).toBeNull()
  expect(Math.abs(widening.funnel / (8.5 / 2.5) - 1)).toBeLessThan(0.15)
  expect(patternFor(even(300), (value) => (11 - value) * normal())).toMatchObject({
    bend: null,
    funnel: expect.toSatisfy((ratio) => ratio < 0.5),
  })
})

test.each([
  [1, 'up'],
  [-1, 'down'],
])('a bend of sign %i is found, and is not taken for a funnel', (sign, bend) => {
  expect(patternFor(even(300), (value) => (sign * (value - 4) ** 2) / 8 + normal())).toEqual({ bend, funnel: null })
})

test('a pattern too slight to matter is not named, however many rows show it', () => {
  const slight = (value) => (value - 5.5) ** 2 / 70 + (1 + value / 30) * normal()
  expect(isPatterned(patternFor(even(3000), slight))).toBe(false)
})

test('wild predictions, rounding and constant guesses make no pattern, and a few rows no verdict', () => {
  expect(isPatterned(patternFor([...even(500), 80, 90], (value) => (value > 50 ? -value : normal())))).toBe(false)
  expect(isPatterned(patternFor(even(500), (value) => 1e-15 * value * normal()))).toBe(false)
  expect(
    isPatterned(
      patternFor(
        times(500, () => 3),
        normal,
      ),
    ),
  ).toBe(false)
  expect(
    patternFor(
      times(500, (row) => 9 * (row % 2)),
      normal,
    ),
  ).toEqual({ bend: null, funnel: null })
  expect(patternFor(even(20), normal)).toBeNull()
})
