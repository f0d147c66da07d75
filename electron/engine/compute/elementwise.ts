// One value past an odd length is overwritten, so a vector here must be a whole one, a whole row, or of even length.
import { addressOf, assembly, layoutOf, type Matrix, type Vector } from './workspace'

/** x ← exp(scale · (x + shift)) */
export function exponentiate(x: Vector, shift: number, scale: number): void {
  assembly.exponentiate(addressOf(x), x.length, shift, scale)
}

/** x ← tanh(x) */
export function squash(x: Vector): void {
  assembly.squash(addressOf(x), x.length)
}

/** x ← scale · errors · (1 − x²): errors, taken back through `squash`. */
export function unsquash(x: Vector, errors: Vector, scale: number): void {
  assembly.unsquash(addressOf(x), addressOf(errors), x.length, scale)
}

/** (a, b) ← (cosine·a − sine·b, sine·a + cosine·b) */
export function rotate(a: Vector, b: Vector, cosine: number, sine: number): void {
  assembly.rotate(addressOf(a), addressOf(b), a.length, cosine, sine)
}

/** Updates Adam's running means of the slopes (by 0.1) and their squares (by 0.001), and moves the weights. */
export function adamStep(weights: Vector, slopes: Vector, means: Vector, squares: Vector, rate: number): void {
  assembly.adamStep(addressOf(weights), addressOf(slopes), addressOf(means), addressOf(squares), weights.length, rate)
}

/** out ← a ∘ b */
export function multiply(out: Vector, a: Vector, b: Vector): Vector {
  assembly.multiply(addressOf(out), addressOf(a), addressOf(b), out.length)
  return out
}

/** Multiplies each row by the roots of `weights`, into `out`. Its one further row gets the roots themselves. */
export function weighRows(out: Matrix, rows: Matrix, weights: Vector): void {
  assembly.weighRows(...layoutOf(out), ...layoutOf(rows), rows.rows, addressOf(weights), rows.columns)
}

/** Σ |a − b| */
export function distance(a: Vector, b: Vector): number {
  return assembly.distance(addressOf(a), addressOf(b), a.length)
}
