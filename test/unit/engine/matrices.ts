import { matrix, rowOf, scoped } from '@electron/engine/compute/workspace'
import fc from 'fast-check'
import { Matrix } from 'ml-matrix'
import { expect } from 'vitest'
import { randomness } from './support'

export const size = (max) => fc.integer({ min: 1, max })
export const random = (rows, columns, seed) => Matrix.rand(rows, columns, { random: randomness(seed).normal })

/** NaN in the padding shows any read beyond a row's end. */
export function load(source) {
  const loaded = matrix(source.rows, source.columns)
  loaded.data.fill(NaN)
  for (let i = 0; i < source.rows; i++) rowOf(loaded, i).set(source.getRow(i))
  return loaded
}

export function expectEqual(actual, expected, lowerOnly = false) {
  let worst = 0
  for (let i = 0; i < expected.rows; i++)
    for (let j = 0; j < (lowerOnly ? i + 1 : expected.columns); j++)
      worst = Math.max(worst, Math.abs(rowOf(actual, i)[j] - expected.get(i, j)))
  expect(worst).toBeLessThan(1e-9)
}

export function forAll(arbitraries, check) {
  fc.assert(
    fc.property(...arbitraries, fc.nat(), (...values) => scoped(() => check(...values))),
    { numRuns: 30 },
  )
}
