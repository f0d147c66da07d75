// Every vector and matrix here must come from the workspace.
import { assembly, floats, scoped, type Matrix } from './workspace'

export function dot(a: Float64Array, b: Float64Array, length = a.length): number {
  return assembly.dot(a.byteOffset, b.byteOffset, length)
}

/** Quicker than `set`, which is careful with shared memory. */
export function copy(out: Float64Array, x: Float64Array): Float64Array {
  assembly.copy(out.byteOffset, x.byteOffset, x.byteLength)
  return out
}

/** Lists in `picks` the positions of the values that are not within ±`limit`, and says how many there are. */
export function pickBeyond(picks: Int32Array, values: Float64Array, limit: number): number {
  return assembly.pickBeyond(picks.byteOffset, values.byteOffset, values.length, limit)
}

/** out += scale · x */
export function addScaled(out: Float64Array, x: Float64Array, scale: number, length = out.length): void {
  assembly.addScaled(out.byteOffset, x.byteOffset, scale, length)
}

/** out[i] += scale · (row i) · x, for the first `count` rows, or the first `count` that `picks` names. */
export function addRowDots(
  out: Float64Array,
  { data, stride, length }: Matrix,
  x: Float64Array,
  scale: number,
  count = out.length,
  picks?: Int32Array,
): void {
  const picked = picks?.byteOffset ?? 0
  assembly.addRowDots(out.byteOffset, data.byteOffset, stride * 8, picked, count, x.byteOffset, length, scale)
}

/** out += scale · Σ weights[i] · (row i), over the first `count` rows, or the first `count` that `picks` names. */
export function addRows(
  out: Float64Array,
  { data, stride, length }: Matrix,
  weights: Float64Array,
  scale: number,
  count = weights.length,
  picks?: Int32Array,
): void {
  const picked = picks?.byteOffset ?? 0
  assembly.addRows(out.byteOffset, data.byteOffset, stride * 8, picked, count, weights.byteOffset, length, scale)
}

/** out[at + i] = (values[picks[i]] − mean) · factor, or 0 for a blank. */
export function gatherCentred(
  out: Float64Array,
  at: number,
  values: Float64Array,
  picks: Int32Array,
  mean: number,
  factor: number,
): void {
  assembly.gatherCentred(out.byteOffset + at * 8, values.byteOffset, picks.byteOffset, picks.length, mean, factor)
}

/** out += a · bᵀ. When b is a, only the lower triangle of out is meaningful. */
export function addProducts(out: Matrix, a: Matrix, b: Matrix): void {
  const place = ({ data, stride }: Matrix): number[] => [data.byteOffset, stride * 8]
  assembly.addProducts(...place(out), ...place(a), a.count, ...place(b), b.count, a.length, 1, Number(a === b))
}

/**
 * Turns the lower triangle of a symmetric matrix into its Cholesky factor L. A pivot whose square is not above
 * `smallestSquare` becomes `standIn`; Infinity there leaves the column out, and gives it 0 in every solution.
 * The first `done` rows already hold their factor.
 */
export function factorise(
  { data, stride }: Matrix,
  size: number,
  smallestSquare: number,
  standIn: number,
  done = 0,
): void {
  assembly.factorise(data.byteOffset, stride * 8, done, size, smallestSquare, standIn)
}

/** Copies a square matrix's lower triangle to its upper one. */
export function mirror({ data, stride, count }: Matrix): void {
  assembly.mirror(data.byteOffset, stride * 8, count)
}

/** x ← L⁻¹x */
export function solveLower({ data, stride }: Matrix, size: number, x: Float64Array): void {
  assembly.solveLower(data.byteOffset, stride * 8, size, x.byteOffset)
}

/** x ← L⁻ᵀx */
export function solveUpper({ data, stride }: Matrix, size: number, x: Float64Array): void {
  assembly.solveUpper(data.byteOffset, stride * 8, size, x.byteOffset)
}

/** Makes L the factor of the same matrix without one row and column. */
export function removeFromFactor({ data, stride }: Matrix, size: number, index: number): void {
  scoped(() => assembly.removeFromFactor(data.byteOffset, stride * 8, size, index, floats(2 * size).byteOffset))
}

/** out += Σ weights[i] · (row i), passing over the many weights that are 0. */
export function addSparseRows(out: Float64Array, { data, stride, length }: Matrix, weights: Float64Array): void {
  assembly.addSparseRows(out.byteOffset, data.byteOffset, stride * 8, weights.length, weights.byteOffset, length)
}
