// Ridge regression in which each group of columns has the penalty that makes the rows likeliest (MacKay, 1992).
// A group stays only if the evidence for it passes its bar.
import { range, sum } from '../../compute/arrays'
import { addProducts, dot, factorise, mirror, solveLower, solveLowerRows, solveUpper } from '../../compute/kernels'
import { copyOf, matrix, rowOf, scoped, zeros, type Matrix } from '../../compute/workspace'

const [FIRST_ROUNDS, ROUNDS_AFTER_A_DROP] = [5, 2]
/** Of a column's own square: the least penalty, which keeps twins apart. */
const JITTER = 1e-10
/** A group that takes fewer degrees of freedom than this does nothing, and covers for no other. */
const IDLE = 0.25

export interface Group {
  columns: number[]
  /** The logarithm of the Bayes factor that keeps it. Null for a group that is neither shrunk nor dropped. */
  bar: number | null
}

/** The cross-products of some whitened columns, of which the last is the target. */
export interface Sums {
  products: Float64Array[]
  rows: number
  leastNoise: number
}

export interface Solution {
  /** Those of the groups that stayed. All else is in their order. */
  columns: number[]
  penalties: number[]
  coefficients: Float64Array
  /** Over `noise`. */
  covariance: Float64Array[]
  noise: number
  freedom: number
}

/** Cholesky's factor of part of a symmetric matrix, plus a diagonal. */
export function factorOf(whole: Float64Array[], among: number[], diagonal?: number[]): Matrix {
  const factor = matrix(among.length, among.length)
  among.forEach((own, i) => {
    const row = rowOf(factor, i)
    for (let j = 0; j <= i; j++) row[j] = whole[own][among[j]]
    row[i] += diagonal?.[i] ?? 0
  })
  factorise(factor, among.length, 0, Infinity)
  return factor
}

export function rowsOfProducts(of: Matrix): Float64Array[] {
  const products = matrix(of.rows, of.rows, zeros)
  addProducts(products, of, of)
  mirror(products)
  return range(0, of.rows).map((i) => rowOf(products, i).slice())
}

function solve({ products, rows, leastNoise }: Sums, columns: number[], penalties: number[]): Solution {
  const size = columns.length
  const target = products[products.length - 1]
  const factor = factorOf(products, columns, penalties)
  const coefficients = copyOf(columns.map((column) => target[column]))
  solveLower(factor, size, coefficients)
  const explained = dot(coefficients, coefficients)
  solveUpper(factor, size, coefficients)
  const inverse = matrix(size, size, zeros)
  for (let i = 0; i < size; i++) rowOf(inverse, i)[i] = 1
  solveLowerRows(factor, inverse)
  const covariance = rowsOfProducts(inverse)
  const freedom = size - sum(penalties.map((penalty, i) => penalty * covariance[i][i]))
  const squares = target[target.length - 1] - explained - sum(penalties.map((own, i) => own * coefficients[i] ** 2))
  const noise = Math.max(leastNoise, squares / Math.max(1, rows - freedom))
  return { columns, penalties, coefficients: coefficients.slice(), covariance, noise, freedom }
}

/** By Savage and Dickey's ratio. */
function evidenceFor(places: number[], { covariance, coefficients, penalties, noise }: Solution): number {
  const factor = factorOf(covariance, places)
  const scores = copyOf(places.map((place) => coefficients[place]))
  solveLower(factor, places.length, scores)
  const narrowing = sum(places.map((place, i) => Math.log(rowOf(factor, i)[i] * Math.sqrt(penalties[place]))))
  return Number.isFinite(narrowing) ? dot(scores, scores) / (2 * noise) + narrowing : -Infinity
}

/** A `lenient` fit drops only the idle groups. */
export function fitRelevant(sums: Sums, groups: Group[], lenient = false): Solution {
  let live = groups
    .map((group) => {
      const size = sum(group.columns.map((column) => sums.products[column][column])) / group.columns.length
      return { ...group, size, penalty: size * (group.bar === null ? JITTER : 1 / sums.rows), freedom: 0, margin: 0 }
    })
    .filter(({ size }) => size > 0)
  for (let rounds = FIRST_ROUNDS; ;) {
    const columns = live.flatMap((group) => group.columns)
    const penalties = live.flatMap((group) => group.columns.map(() => group.penalty))
    const solution = scoped(() => solve(sums, columns, penalties))
    const isJudged = --rounds <= 0
    let at = 0
    for (const group of live) {
      const places = range(at, (at += group.columns.length))
      if (group.bar === null) continue
      group.freedom = sum(places.map((place) => 1 - group.penalty * solution.covariance[place][place]))
      if (isJudged) group.margin = scoped(() => evidenceFor(places, solution)) - group.bar
      const squares = sum(places.map((place) => solution.coefficients[place] ** 2))
      const penalty = (group.freedom * solution.noise) / squares || Infinity
      group.penalty = Math.min(group.size / JITTER, Math.max(JITTER * group.size, penalty))
    }
    if (!isJudged) continue
    const failing = live.filter(({ margin }) => margin < 0).sort((a, b) => a.margin - b.margin)
    const idle = failing.filter(({ freedom }) => freedom < IDLE)
    // One at a time, since each of two twins seems needless beside the other.
    const dropped = idle.length || lenient ? idle : failing.slice(0, 1)
    if (!dropped.length) return solution
    live = live.filter((group) => !dropped.includes(group))
    rounds = ROUNDS_AFTER_A_DROP
  }
}
