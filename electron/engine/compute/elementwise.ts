// Every vector here must be a whole one of the workspace, or a whole row: one value past an odd length is overwritten.
import { assembly, type Matrix } from './workspace'

/** x ← exp(scale · (x + shift)) */
export function exponentiate(x: Float64Array, shift: number, scale: number): void {
  assembly.exponentiate(x.byteOffset, x.length, shift, scale)
}

/** x ← tanh(x) */
export function squash(x: Float64Array): void {
  assembly.squash(x.byteOffset, x.length)
}

/** x ← scale · errors · (1 − x²): errors, taken back through `squash`. */
export function unsquash(x: Float64Array, errors: Float64Array, scale: number): void {
  assembly.unsquash(x.byteOffset, errors.byteOffset, x.length, scale)
}

/** (a, b) ← (cosine·a − sine·b, sine·a + cosine·b) */
export function rotate(a: Float64Array, b: Float64Array, cosine: number, sine: number): void {
  assembly.rotate(a.byteOffset, b.byteOffset, a.length, cosine, sine)
}

/** Updates Adam's running means of the slopes (by 0.1) and their squares (by 0.001), and moves the weights. */
export function adamStep(
  weights: Float64Array,
  slopes: Float64Array,
  means: Float64Array,
  squares: Float64Array,
  rate: number,
): void {
  assembly.adamStep(weights.byteOffset, slopes.byteOffset, means.byteOffset, squares.byteOffset, weights.length, rate)
}

/** Multiplies each row by the roots of `weights`, into `out`. Its one further row gets the roots themselves. */
export function weighRows(out: Matrix, { data, stride, count, length }: Matrix, weights: Float64Array): void {
  assembly.weighRows(
    out.data.byteOffset,
    out.stride * 8,
    data.byteOffset,
    stride * 8,
    count,
    weights.byteOffset,
    length,
  )
}

/** Σ |a − b| */
export function distance(a: Float64Array, b: Float64Array): number {
  return assembly.distance(a.byteOffset, b.byteOffset, a.length)
}

/**
 * With p the probability for `scores` + `intercept`: errors ← target − p, weights ← p(1 − p). Gives the summed log loss,
 * each row's held to a large `cap`.
 */
export function logisticErrors(
  errors: Float64Array,
  weights: Float64Array,
  scores: Float64Array,
  target: Float64Array,
  intercept: number,
  cap = Infinity,
): number {
  const addresses = [errors, weights, scores, target].map(({ byteOffset }) => byteOffset)
  return assembly.logisticErrors(...addresses, target.length, intercept, cap)
}
