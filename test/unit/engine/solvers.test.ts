import { gramProducts } from '@electron/engine/matrix/products'
import { rowProducts } from '@electron/engine/matrix/row-products'
import { copyOf, floats, matrix, rowOf } from '@electron/engine/compute/workspace'
import { solvePenalised } from '@electron/engine/solvers/penalised'
import fc from 'fast-check'
import { Matrix } from 'ml-matrix'
import { expect, test } from 'vitest'
import { forAll, load, random, size } from './matrices'

/** Terms of mean square 1, each much like the one before, so that a path must drop some on its way. */
function problemOf(terms, rows, seed) {
  const z = random(terms, rows, seed)
  for (let j = 1; j < terms; j++) z.setRow(j, z.getRowVector(j).add(z.getRowVector(j - 1)))
  z.divColumnVector(z.to2DArray().map((term) => Math.hypot(...term) / Math.sqrt(rows)))
  const y = random(rows, 1, seed + 1)
  return { z, y, gram: z.mmul(z.transpose()).div(rows), correlations: z.mmul(y).div(rows) }
}

test('every point of a path meets the optimality conditions, from the sums and from the rows', () =>
  forAll([size(160), size(200), fc.constantFrom(1, 0.5, 0.05), fc.boolean()], (terms, rows, alpha, fromRows, seed) => {
    const { z, y, gram, correlations } = problemOf(terms, rows, seed)
    const products = fromRows
      ? rowProducts(load(z), copyOf(y.to1DArray()))
      : gramProducts(load(gram), copyOf(correlations.to1DArray()))
    const top = Math.max(...correlations.to1DArray().map(Math.abs)) / alpha
    const penalties = Array.from({ length: 30 }, (_, i) => top * 0.8 ** i)
    const { coefficients, converged } = solvePenalised(products, rows, penalties, alpha, true)
    expect(converged).toBe(true)
    penalties.forEach((penalty, i) => {
      const b = [...rowOf(coefficients, i)]
      const gradient = Matrix.sub(correlations, gram.mmul(Matrix.columnVector(b))).to1DArray()
      const misses = gradient.map((pull, j) =>
        b[j]
          ? Math.abs(pull - penalty * ((1 - alpha) * b[j] + alpha * Math.sign(b[j])))
          : Math.abs(pull) - penalty * alpha,
      )
      expect(Math.max(...misses)).toBeLessThan(1e-8)
    })
  }))

test('exact twins share their weight, even if there are more of them than enter at a time', () => {
  const twins = 30
  const products = gramProducts(load(Matrix.ones(twins, twins)), floats(twins).fill(0.9))
  const weights = rowOf(solvePenalised(products, 100, [0.3], 1, true).coefficients, 0)
  for (const weight of weights) expect(weight).toBeCloseTo((0.9 - 0.3) / twins, 4)
})

test('a solver that meets a value that is no number gives up, and says so', () => {
  const gram = matrix(2, 2)
  gram.data.fill(NaN)
  expect(solvePenalised(gramProducts(gram, copyOf([0.9, 0.5])), 100, [0.1], 1, true).converged).toBe(false)
})
