// Factorisations of G, for fits without a penalty.
import { range, sum } from '../compute/arrays'
import {
  addProducts,
  addRowDots,
  addRows,
  addScaled,
  copy,
  dot,
  factorise,
  solveLower,
  solveUpper,
} from '../compute/kernels'
import {
  clear,
  copyOf,
  copyOfIntegers,
  floats,
  matrix,
  part,
  rowOf,
  scoped,
  zeros,
  type Matrix,
  type Vector,
} from '../compute/workspace'
import type { Products } from '../matrix/products'
import { SparseGram } from '../matrix/sparse-gram'
import type { Dependence, Factor } from './solutions'

/** Cross-products cannot tell a pivot whose square is smaller than this from zero. */
export const SUSPECT_SQUARE = 1e-11
/** A category of more terms than this is solved away, and never enters the triangle. */
const MOST_FACTORED_LEVELS = 300

export function pivotOf({ data, stride }: Matrix, index: number): number {
  return data[index * stride + index]
}

/** The coefficients of one variable on those before it. */
export function regress(triangle: Matrix, index: number): Matrix {
  const coefficients = matrix(1, index)
  rowOf(coefficients, 0).set(rowOf(triangle, index).subarray(0, index))
  solveUpper(triangle, index, coefficients.data)
  return coefficients
}

/** The formula of each term that was left out, without the weights below `smallest`. */
export function formulasIn(triangle: Matrix, size: number, smallest: number): (Dependence & { weights: number[] })[] {
  const dropped = range(0, size).filter((j) => pivotOf(triangle, j) === Infinity)
  return dropped.map((term) =>
    scoped(() => {
      const { data } = regress(triangle, term)
      const others = range(0, term).filter((j) => Math.abs(data[j]) > smallest)
      return { dropped: term, others, weights: others.map((j) => data[j]) }
    }),
  )
}

/** From the first `size` rows of a Cholesky factor L. */
export function triangularFactor(triangle: Matrix, size: number): Factor {
  return {
    solve(x) {
      solveLower(triangle, size, x)
      solveUpper(triangle, size, x)
      return x
    },
    inverseForm: (x) => (solveLower(triangle, size, x), dot(x, x)),
    inverseDiagonal() {
      const x = floats(size)
      return range(0, size).map((j) => {
        if (pivotOf(triangle, j) === Infinity) return null
        // Column j of L⁻¹ is zero above row j.
        clear(x)[0] = 1
        solveLower(part(triangle, j, size - j, j), size - j, x)
        return dot(x, x, size - j)
      })
    },
    dependences: () => formulasIn(triangle, size, 1e-7),
  }
}

/** The lower triangle of G among some positions, with `spare` further rows and columns. */
export function gramAmong(products: Products, positions: readonly number[], spare = 0): Matrix {
  const size = positions.length + spare
  const [gram, picks] = [matrix(size, size), copyOfIntegers(positions)]
  positions.forEach((position, i) => products.entries(position, picks, i + 1, rowOf(gram, i)))
  return gram
}

/** The positions of the category that is solved away, if any is large enough. */
export function absorbedPositions(products: Products): number[] {
  if (!(products instanceof SparseGram)) return []
  const { first } = products.categories[products.categories.length - 1]
  const positions = range(0, products.size).filter((j) => products.slotOf[j] >= first)
  return positions.length > MOST_FACTORED_LEVELS ? positions : []
}

/** About how many multiplications a factorisation takes, given the terms of the largest category. */
export function factorWork(terms: number, largest: number): number {
  const absorbed = largest > MOST_FACTORED_LEVELS ? largest : 0
  return ((terms - absorbed) ** 2 * (absorbed + (terms - absorbed) / 3)) / 2
}

/**
 * Solves the largest category away. Its block A is diagonal but for the centring, so A⁻¹ = FᵀF, where F is a diagonal
 * matrix with one more row. With B its products with the rest R, only R − (BFᵀ)(BFᵀ)ᵀ is left to factorise.
 */
function absorbingFactor(gram: SparseGram, positions: number[], smallestSquare: number, dropped: number[]): Factor {
  const { shares, sds, slotOf, size } = gram
  const { first, levels } = gram.categories[gram.categories.length - 1]
  let reference = sum(range(first, first + levels).map((slot) => (sds[slot] ? 0 : shares[slot])))
  // Where the reference level has no rows, the last level takes its place.
  const absorbed = reference ? positions : positions.slice(0, -1)
  reference ||= shares[slotOf[positions[positions.length - 1]]]
  const rest = range(0, size).filter((j) => slotOf[j] < first)
  const count = absorbed.length
  const diagonal = absorbed.map((j) => sds[slotOf[j]] / Math.sqrt(shares[slotOf[j]]))
  const lastRow = absorbed.map((j) => sds[slotOf[j]] / Math.sqrt(reference))
  const whiten = (x: Vector, out: Vector): Vector => {
    out[count] = 0
    for (let i = 0; i < count; i++) {
      out[i] = diagonal[i] * x[absorbed[i]]
      out[count] += lastRow[i] * x[absorbed[i]]
    }
    return out
  }

  const [whitened, triangle] = [matrix(rest.length, count + 1), matrix(rest.length, rest.length)]
  scoped(() => {
    const [column, explained] = [floats(size), matrix(rest.length, rest.length, zeros)]
    rest.forEach((position, a) => {
      gram.multiply(clear(column).fill(1, position, position + 1), column)
      whiten(column, rowOf(whitened, a))
      rowOf(triangle, a).set(rest.map((j) => column[j]))
    })
    addProducts(explained, whitened, whitened)
    addScaled(triangle.data, explained.data, -1)
  })
  rest.forEach((position, a) => dropped.includes(position) && (rowOf(triangle, a)[a] = -1))
  factorise(triangle, rest.length, 10 * smallestSquare, Infinity)
  const inner = triangularFactor(triangle, rest.length)
  const [levelPart, restPart] = [floats(count + 1), floats(rest.length)]

  const solve = (x: Vector): Vector => {
    restPart.set(rest.map((j) => x[j]))
    addRowDots(restPart, whitened, whiten(x, levelPart), -1)
    addRows(levelPart, whitened, inner.solve(restPart), -1)
    clear(x)
    rest.forEach((j, a) => (x[j] = restPart[a]))
    absorbed.forEach((j, i) => (x[j] = diagonal[i] * levelPart[i] + lastRow[i] * levelPart[count]))
    return x
  }
  return {
    solve,
    inverseForm: (x) => scoped(() => dot(x, solve(copyOf(x)))),
    inverseDiagonal() {
      const all = new Array<number | null>(size).fill(null)
      inner.inverseDiagonal().forEach((value, a) => (all[rest[a]] = value))
      const { data, stride } = whitened
      absorbed.forEach((j, i) => {
        for (let a = 0; a < rest.length; a++)
          restPart[a] = diagonal[i] * data[a * stride + i] + lastRow[i] * data[a * stride + count]
        all[j] = diagonal[i] ** 2 + lastRow[i] ** 2 + inner.inverseForm(restPart)
      })
      return all
    },
    dependences: () => [
      ...formulasIn(triangle, rest.length, 1e-7).map(({ dropped: own, others, weights }) => {
        copy(levelPart, rowOf(whitened, own))
        others.forEach((a, i) => addScaled(levelPart, rowOf(whitened, a), -weights[i]))
        // One level stands for the category, whose part in the formula is otherwise thousands of terms long.
        const level = dot(levelPart, levelPart) > 1e-9 ? [absorbed[0]] : []
        return { dropped: rest[own], others: [...others.map((a) => rest[a]), ...level] }
      }),
      ...positions.slice(count).map((position) => ({ dropped: position, others: [absorbed[0]] })),
    ],
  }
}

/** Leaves out the `dropped` terms, and any whose pivot's square is not above `smallestSquare`. */
export function factorOf(products: Products, smallestSquare: number, dropped: number[] = []): Factor {
  const absorbed = absorbedPositions(products)
  if (absorbed.length && products instanceof SparseGram)
    return absorbingFactor(products, absorbed, smallestSquare, dropped)
  const triangle = gramAmong(products, range(0, products.size))
  for (const j of dropped) rowOf(triangle, j)[j] = -1
  factorise(triangle, products.size, smallestSquare, Infinity)
  return triangularFactor(triangle, products.size)
}
