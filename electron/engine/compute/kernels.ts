import { addressOf, assembly, floats, layoutOf, scoped, type Indices, type Matrix, type Vector } from './workspace'

export function dot(a: Vector, b: Vector, length = a.length): number {
  return assembly.dot(addressOf(a), addressOf(b), length)
}

/** Quicker than `set`, which is careful with shared memory. */
export function copy(out: Vector, x: Vector): Vector {
  assembly.copy(addressOf(out), addressOf(x), x.byteLength)
  return out
}

/** Lists in `picks` the positions of the values that are not within ±`limit`, and says how many there are. */
export function pickBeyond(picks: Indices, values: Vector, limit: number): number {
  return assembly.pickBeyond(addressOf(picks), addressOf(values), values.length, limit)
}

/** out += scale · x */
export function addScaled(out: Vector, x: Vector, scale: number, length = out.length): void {
  assembly.addScaled(addressOf(out), addressOf(x), scale, length)
}

/** out[i] += scale · (row i) · x, for the first `count` rows, or the first `count` that `picks` names. */
export function addRowDots(
  out: Vector,
  { data, stride, columns }: Matrix,
  x: Vector,
  scale: number,
  count = out.length,
  picks?: Indices,
): void {
  const picked = picks ? addressOf(picks) : 0
  assembly.addRowDots(addressOf(out), addressOf(data), stride * 8, picked, count, addressOf(x), columns, scale)
}

/** out += scale · Σ weights[i] · (row i), over the first `count` rows, or the first `count` that `picks` names. */
export function addRows(
  out: Vector,
  { data, stride, columns }: Matrix,
  weights: Vector,
  scale: number,
  count = weights.length,
  picks?: Indices,
): void {
  const picked = picks ? addressOf(picks) : 0
  assembly.addRows(addressOf(out), addressOf(data), stride * 8, picked, count, addressOf(weights), columns, scale)
}

/** out[at + i] = (values[picks[i]] − mean) · factor, or 0 for a blank. */
export function gatherCentred(
  out: Vector,
  at: number,
  values: Vector,
  picks: Indices,
  mean: number,
  factor: number,
): void {
  assembly.gatherCentred(addressOf(out, at), addressOf(values), addressOf(picks), picks.length, mean, factor)
}

/** out += a · bᵀ. When b is a, only the lower triangle of out is meaningful. */
export function addProducts(out: Matrix, a: Matrix, b: Matrix): void {
  assembly.addProducts(...layoutOf(out), ...layoutOf(a), a.rows, ...layoutOf(b), b.rows, a.columns, 1, Number(a === b))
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
  assembly.factorise(addressOf(data), stride * 8, done, size, smallestSquare, standIn)
}

/** Copies a square matrix's lower triangle to its upper one. */
export function mirror({ data, stride, rows }: Matrix): void {
  assembly.mirror(addressOf(data), stride * 8, rows)
}

/** x ← L⁻¹x */
export function solveLower({ data, stride }: Matrix, size: number, x: Vector): void {
  assembly.solveLower(addressOf(data), stride * 8, size, addressOf(x))
}

/** Each row x ← L⁻¹x, where L is as large as a row is long. */
export function solveLowerRows(factor: Matrix, rows: Matrix): void {
  assembly.solveLowerRows(...layoutOf(factor), rows.columns, ...layoutOf(rows), rows.rows)
}

/** x ← L⁻ᵀx */
export function solveUpper({ data, stride }: Matrix, size: number, x: Vector): void {
  assembly.solveUpper(addressOf(data), stride * 8, size, addressOf(x))
}

/** Makes L the factor of the same matrix without one row and column. */
export function removeFromFactor({ data, stride }: Matrix, size: number, index: number): void {
  scoped(() => assembly.removeFromFactor(addressOf(data), stride * 8, size, index, addressOf(floats(2 * size))))
}

/** out += Σ weights[i] · (row i), passing over the many weights that are 0. */
export function addSparseRows(out: Vector, { data, stride, columns }: Matrix, weights: Vector): void {
  assembly.addSparseRows(addressOf(out), addressOf(data), stride * 8, weights.length, addressOf(weights), columns)
}
