import { rowProducts } from '@electron/engine/matrix/row-products'
import { absorb } from '@electron/engine/compute/householder'
import {
  addProducts,
  addRowDots,
  addRows,
  addSparseRows,
  dot,
  factorise,
  removeFromFactor,
  solveLower,
  solveUpper,
} from '@electron/engine/compute/kernels'
import { copyOf, copyOfIntegers, floats, matrix, part, rowOf, scoped, zeros } from '@electron/engine/compute/workspace'
import { sortedOrder } from '@electron/engine/compute/order'
import fc from 'fast-check'
import { CholeskyDecomposition, Matrix } from 'ml-matrix'
import { expect, test } from 'vitest'
import { expectEqual, forAll, load, random, size } from './matrices'
import { randomness } from './support'

test('products of every shape match ml-matrix', () => {
  forAll([size(110), size(110), size(800)], (m, n, k, seed) => {
    const [a, b] = [random(m, k, seed), random(n, k, seed + 1)]
    const [across, within, loaded] = [matrix(m, n, zeros), matrix(m, m, zeros), load(a)]
    addProducts(across, loaded, load(b))
    addProducts(within, loaded, loaded)
    expectEqual(across, a.mmul(b.transpose()))
    expectEqual(within, a.mmul(a.transpose()), true)
  })
})

test('products with a vector match ml-matrix', () => {
  forAll([size(20), size(20)], (m, k, seed) => {
    const [a, x, w] = [random(m, k, seed), random(1, k, seed + 1), random(1, m, seed + 2)]
    const [dots, sums] = [matrix(1, m, zeros), matrix(1, k, zeros)]
    addRowDots(rowOf(dots, 0), load(a), rowOf(load(x), 0), 1)
    addRows(rowOf(sums, 0), load(a), rowOf(load(w), 0), 1)
    expectEqual(dots, x.mmul(a.transpose()))
    expectEqual(sums, w.mmul(a))
    expect(sums.data[k] ?? 0).toBe(0)
  })
})

test('a sparse sum of rows matches ml-matrix, and never touches a row of weight 0', () =>
  forAll(
    [fc.array(fc.constantFrom(0, 0, 1.5, -2), { minLength: 1, maxLength: 30, size: 'max' }), size(20)],
    (weights, k, seed) => {
      const a = random(weights.length, k, seed)
      const [rows, sums] = [load(a), matrix(1, k, zeros)]
      weights.forEach((weight, i) => weight || rowOf(rows, i).fill(NaN))
      addSparseRows(rowOf(sums, 0), rows, copyOf(weights))
      expectEqual(sums, Matrix.rowVector(weights).mmul(a))
    },
  ))

test('a factor that is extended, solved with and cut down matches ml-matrix', () => {
  forAll([size(70), fc.nat(), fc.nat()], (extra, split, gone, seed) => {
    const n = extra + 1
    const rows = random(n, n + 5, seed)
    const gram = rows.mmul(rows.transpose())
    const factor = load(gram)
    factorise(factor, split % n, 0, Infinity)
    factorise(factor, n, 0, Infinity, split % n)
    expectEqual(factor, new CholeskyDecomposition(gram).lowerTriangularMatrix, true)

    const x = floats(n)
    x.set(gram.getRow(0))
    solveLower(factor, n, x)
    solveUpper(factor, n, x)
    x.forEach((value, i) => expect(value).toBeCloseTo(i === 0 ? 1 : 0, 8))

    removeFromFactor(factor, n, gone % n)
    gram.removeRow(gone % n).removeColumn(gone % n)
    expectEqual(factor, new CholeskyDecomposition(gram).lowerTriangularMatrix, true)
  })
})

test('QR in two instalments gives the Cholesky factor', () => {
  forAll([size(20), size(30)], (n, first, seed) => {
    const rows = random(n, n + 30, seed)
    const [factor, panel] = [matrix(n, n, zeros), load(rows)]
    absorb(factor, part(panel, 0, n, 0, first))
    absorb(factor, part(panel, 0, n, first))
    expectEqual(factor, new CholeskyDecomposition(rows.mmul(rows.transpose())).lowerTriangularMatrix, true)
  })
})

test('sortedOrder sorts any floats', () => {
  fc.assert(
    fc.property(fc.float64Array({ noNaN: true, maxLength: 200 }), (values) => {
      expect(Array.from(sortedOrder(values), (i) => values[i])).toEqual([...values.toSorted()])
    }),
  )
})

test('a kernel refuses an ordinary array, and one that was freed', () => {
  expect(() => dot(Float64Array.of(1), Float64Array.of(1))).toThrow('workspace')
  const freed = scoped(() => zeros(3))
  expect(() => dot(freed, freed)).toThrow('workspace')
})

test('a gradient from the rows is exact wherever it could pass the limit, however many came before', () =>
  forAll([size(150), size(700)], (rows, terms, seed) => {
    const { normal, uniform, times } = randomness(seed)
    const z = random(terms, rows, seed)
    z.divColumnVector(z.to2DArray().map((term) => Math.hypot(...term) / Math.sqrt(rows)))
    const y = times(rows, normal)
    const products = rowProducts(load(z), copyOf(y))
    const [picks, weights, out] = [copyOfIntegers(times(Math.min(terms, 20), (j) => j)), zeros(20), floats(terms)]
    for (let step = 0; step < 25; step++) {
      weights[step % picks.length] += normal() * 10 ** (-3 * uniform())
      const residual = y.map((value, i) => picks.reduce((left, j) => left - weights[j] * z.get(j, i), value))
      const exact = z.mmul(Matrix.columnVector(residual)).div(rows).to1DArray()
      const limit = step % 3 ? 0.9 * Math.max(...exact.map(Math.abs)) : 0
      products.gradient(picks, weights, picks.length, limit, out)
      const isExact = (j) => Math.abs(out[j] - exact[j]) < 1e-12
      const isWithin = (j) => j >= picks.length && Math.max(Math.abs(out[j]), Math.abs(exact[j])) <= limit
      expect([...exact.keys()].filter((j) => !isExact(j) && !isWithin(j))).toEqual([])
    }
  }))
