// Minimises |y − Zb|². Both routes end in a lower triangle L with LLᵀ = [Z y]ᵀ[Z y]/n: Cholesky's, from the
// cross-products, when that is accurate; otherwise Householder's, from the rows.
import { range } from '../compute/arrays'
import { absorb, dropDependent } from '../compute/householder'
import { addRows, copy, dot, factorise } from '../compute/kernels'
import { floats, integers, matrix, part, rowOf, zeros, type Matrix } from '../compute/workspace'
import type { Products } from '../matrix/products'
import type { LeastSquaresTraining } from '../matrix/training'
import {
  absorbedPositions,
  factorOf,
  formulasIn,
  gramAmong,
  pivotOf,
  regress,
  SUSPECT_SQUARE,
  triangularFactor,
} from './factor'
import type { Factor, Solutions } from './solutions'

/** A smaller pivot means an exact dependence. */
const SMALLEST_PIVOT = 1e-11
/** Cholesky's error is about 1e-16 over the smallest squared pivot. */
const SOUND_SQUARE = { reported: 1e-4, scored: 1e-8 }
/** Up to this many rows × terms², a reported fit takes the orthogonal route whatever its condition. */
const CHEAP_WORK = 1e8

/** Checks on the rows that each term which Cholesky left out does follow its formula. */
function dependencesHold(training: LeastSquaresTraining, factor: Matrix): boolean {
  const formulas = formulasIn(factor, factor.rows - 1, SMALLEST_PIVOT / 10)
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

function fromProducts(training: LeastSquaresTraining, reported: boolean): Matrix | null {
  const { products } = training
  const { size } = products
  const factor = gramAmong(products, range(0, size), 1)
  rowOf(factor, size).set([...products.correlations, 1])
  factorise(factor, size + 1, SUSPECT_SQUARE, Infinity)
  // The last pivot counts only where the residuals' size is reported.
  const soundSquare = reported ? SOUND_SQUARE.reported : SOUND_SQUARE.scored
  const weak = range(0, reported ? size + 1 : size).some((j) => pivotOf(factor, j) ** 2 < soundSquare)
  if (weak || (reported && pivotOf(factor, size) === Infinity)) return null
  return dependencesHold(training, factor) ? factor : null
}

function fromRows({ products: { size }, scaling, visitRows }: LeastSquaresTraining): Matrix {
  // A leading column of ones takes up the rounding in the means.
  const whole = matrix(size + 2, size + 2, zeros)
  visitRows((panel, roots) => {
    const extended = matrix(size + 2, panel.columns)
    copy(rowOf(extended, 0), roots)
    extended.data.set(panel.data, extended.stride)
    absorb(whole, extended)
  })
  const root = Math.sqrt(scaling.rows)
  for (let i = 0; i < whole.data.length; i++) whole.data[i] /= root
  const factor = part(whole, 1, size + 1, 1)
  dropDependent(factor, size, SMALLEST_PIVOT)
  return factor
}

/** With thousands of levels there is no triangle of all terms, and so no orthogonal route. */
function byAbsorbing(products: Products): { factor: Factor; coefficients: Matrix; loss: number } {
  const [factor, coefficients] = [factorOf(products, SUSPECT_SQUARE), matrix(1, products.size)]
  const explained = dot(factor.solve(copy(rowOf(coefficients, 0), products.correlations)), products.correlations)
  return { factor, coefficients, loss: Math.max(0, 1 - explained) }
}

function byTriangle(training: LeastSquaresTraining, reported: boolean): ReturnType<typeof byAbsorbing> {
  const { size } = training.products
  const cheap = reported && training.scaling.rows * size ** 2 <= CHEAP_WORK
  const triangle = (cheap ? null : fromProducts(training, reported)) ?? fromRows(training)
  return {
    factor: triangularFactor(triangle, size),
    coefficients: regress(triangle, size),
    loss: pivotOf(triangle, size) ** 2,
  }
}

export function leastSquares(training: LeastSquaresTraining, reported: boolean): Solutions {
  const { products } = training
  const { factor, coefficients, loss } = absorbedPositions(products).length
    ? byAbsorbing(products)
    : byTriangle(training, reported)
  if (!reported) return { coefficients, converged: true }
  const information = { factor, centre: null, weight: 1, pearson: loss }
  return { coefficients, converged: true, trainingLosses: [loss], information, dependences: factor.dependences() }
}
