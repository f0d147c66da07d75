// Minimises |y − Zb|². Both routes end in a lower triangle L with LLᵀ = [Z y]ᵀ[Z y]/n: Cholesky's, from the
// cross-products, when that is accurate; otherwise Householder's, from the rows.
import { range } from '../compute/arrays'
import { absorb, dropDependent } from '../compute/householder'
import { addRows, dot, factorise, solveUpper } from '../compute/kernels'
import { floats, integers, matrix, part, rowOf, scoped, zeros, type Matrix } from '../compute/workspace'
import type { Training } from '../matrix/training'
import type { Dependence, Solutions } from '../models/model'

/** A smaller pivot means an exact dependence. */
const SMALLEST_PIVOT = 1e-11
/** Cross-products cannot tell a pivot whose square is smaller than this from zero. */
export const SUSPECT_SQUARE = 1e-11
/** Cholesky's error is about 1e-16 over the smallest squared pivot. */
const SOUND_SQUARE = { reported: 1e-4, scored: 1e-8 }
/** Up to this many rows × terms², a reported fit takes the orthogonal route whatever its condition. */
const CHEAP_WORK = 1e8

function pivotOf({ data, stride }: Matrix, index: number): number {
  return data[index * stride + index]
}

/** The coefficients of one variable on those before it. */
function regress(factor: Matrix, index: number): Matrix {
  const coefficients = matrix(1, index)
  rowOf(coefficients, 0).set(rowOf(factor, index).subarray(0, index))
  solveUpper(factor, index, coefficients.data)
  return coefficients
}

function droppedTerms(factor: Matrix, size = factor.rows - 1): number[] {
  return range(0, size).filter((j) => pivotOf(factor, j) === Infinity)
}

function formulaOf(factor: Matrix, dropped: number, smallest: number): Dependence & { weights: number[] } {
  return scoped(() => {
    const { data } = regress(factor, dropped)
    const others = range(0, dropped).filter((j) => Math.abs(data[j]) > smallest)
    return { dropped, others, weights: others.map((j) => data[j]) }
  })
}

export function dependencesIn(factor: Matrix, size: number): Dependence[] {
  return droppedTerms(factor, size).map((dropped) => formulaOf(factor, dropped, 1e-7))
}

/** Checks on the rows that each term which Cholesky left out does follow its formula. */
function dependencesHold(training: Training, factor: Matrix): boolean {
  const formulas = droppedTerms(factor).map((dropped) => formulaOf(factor, dropped, SMALLEST_PIVOT / 10))
  if (!formulas.length) return true
  const positions = [...new Set(formulas.flatMap(({ dropped, others }) => [...others, dropped]))].sort((a, b) => a - b)
  const rowFor = new Map(positions.map((position, row) => [position, row]))
  const checks = formulas.map(({ dropped, others, weights }) => {
    const check = { picks: integers(others.length + 1), weights: floats(others.length + 1), squares: 0 }
    check.picks.set([...others, dropped].map((position) => rowFor.get(position) ?? 0))
    check.weights.set([...weights, -1])
    return check
  })
  training.visitRows((panel) => {
    for (const check of checks) {
      const gaps = zeros(panel.columns)
      addRows(gaps, panel, check.weights, 1, check.picks.length, check.picks)
      check.squares += dot(gaps, gaps)
    }
  }, positions)
  return checks.every(({ squares }) => Math.sqrt(squares / training.scaling.rows) < SMALLEST_PIVOT)
}

function fromProducts(training: Training, reported: boolean): Matrix | null {
  const { products } = training
  const { size } = products
  const factor = matrix(size + 1, size + 1)
  const all = integers(size)
  all.set(range(0, size))
  for (let j = 0; j < size; j++) products.entries(j, all, j + 1, rowOf(factor, j))
  rowOf(factor, size).set([...products.correlations, 1])
  factorise(factor, size + 1, SUSPECT_SQUARE, Infinity)
  // The last pivot counts only where the residuals' size is reported.
  const soundSquare = reported ? SOUND_SQUARE.reported : SOUND_SQUARE.scored
  const weak = range(0, reported ? size + 1 : size).some((j) => pivotOf(factor, j) ** 2 < soundSquare)
  if (weak || (reported && pivotOf(factor, size) === Infinity)) return null
  return dependencesHold(training, factor) ? factor : null
}

function fromRows({ products: { size }, scaling, visitRows }: Training): Matrix {
  // A leading column of ones takes up the rounding in the means.
  const whole = matrix(size + 2, size + 2, zeros)
  visitRows((panel) => {
    const extended = matrix(size + 2, panel.columns)
    rowOf(extended, 0).fill(1)
    extended.data.set(panel.data, extended.stride)
    absorb(whole, extended)
  })
  const root = Math.sqrt(scaling.rows)
  for (let i = 0; i < whole.data.length; i++) whole.data[i] /= root
  const factor = part(whole, 1, size + 1, 1)
  dropDependent(factor, size, SMALLEST_PIVOT)
  return factor
}

export function leastSquares(training: Training, reported: boolean): Solutions {
  const { size } = training.products
  const cheap = reported && training.scaling.rows * size ** 2 <= CHEAP_WORK
  const factor = (cheap ? null : fromProducts(training, reported)) ?? fromRows(training)
  const solutions = { coefficients: regress(factor, size), converged: true }
  if (!reported) return solutions
  const information = { factor, centre: null, weight: 1, loss: pivotOf(factor, size) ** 2 }
  return { ...solutions, information, dependences: dependencesIn(factor, size) }
}
