// Each of these works on pairs, and so may write one value past an odd length: the workspace leaves room for it.

/** Adding this rounds to a whole number, which is then in the low bits. */
const ROUNDER: f64 = 6755399441055744
const LN2_HIGH: f64 = 0.6931471803691238
const LN2_LOW: f64 = 1.9082149292705877e-10

function horner(sum: v128, x: v128, coefficient: f64): v128 {
  return f64x2.relaxed_madd(sum, x, f64x2.splat(coefficient))
}

/** 2ᵏ·eʳ with |r| ≤ ln(2)/2, and eʳ by Taylor's series, to 1e-14. Beyond ±300 it stays level, far from underflow. */
export function exp(power: v128): v128 {
  const x = f64x2.pmin(f64x2.pmax(power, f64x2.splat(-300)), f64x2.splat(300))
  const shifted = horner(x, f64x2.splat(Math.LOG2E), ROUNDER)
  const k = f64x2.sub(shifted, f64x2.splat(ROUNDER))
  const r = f64x2.relaxed_madd(k, f64x2.splat(-LN2_LOW), f64x2.relaxed_madd(k, f64x2.splat(-LN2_HIGH), x))
  const square = f64x2.mul(r, r)
  let even = horner(f64x2.splat(1.0 / 3628800), square, 1.0 / 40320)
  let odd = horner(f64x2.splat(1.0 / 39916800), square, 1.0 / 362880)
  even = horner(horner(horner(horner(even, square, 1.0 / 720), square, 1.0 / 24), square, 0.5), square, 1)
  odd = horner(horner(horner(horner(odd, square, 1.0 / 5040), square, 1.0 / 120), square, 1.0 / 6), square, 1)
  return i64x2.add(f64x2.relaxed_madd(odd, r, even), i64x2.shl(shifted, 52))
}

export function exponentiate(values: usize, length: usize, shift: f64, scale: f64): void {
  for (const end = values + (length << 3); values < end; values += 16)
    v128.store(
      values,
      inline.always(exp(f64x2.mul(f64x2.add(v128.load(values), f64x2.splat(shift)), f64x2.splat(scale)))),
    )
}

export function squash(values: usize, length: usize): void {
  const one = f64x2.splat(1)
  for (const end = values + (length << 3); values < end; values += 16) {
    const power = inline.always(exp(f64x2.add(v128.load(values), v128.load(values))))
    v128.store(values, f64x2.div(f64x2.sub(power, one), f64x2.add(power, one)))
  }
}

export function unsquash(values: usize, errors: usize, length: usize, scale: f64): void {
  for (let at: usize = 0; at < length << 3; at += 16) {
    const value = v128.load(values + at)
    const slope = f64x2.relaxed_nmadd(value, value, f64x2.splat(1))
    v128.store(values + at, f64x2.mul(slope, f64x2.mul(v128.load(errors + at), f64x2.splat(scale))))
  }
}

export function rotate(a: usize, b: usize, length: usize, cosine: f64, sine: f64): void {
  const cosines = f64x2.splat(cosine)
  const sines = f64x2.splat(sine)
  for (let at: usize = 0; at < length << 3; at += 16) {
    const first = v128.load(a + at)
    const second = v128.load(b + at)
    v128.store(a + at, f64x2.relaxed_nmadd(sines, second, f64x2.mul(cosines, first)))
    v128.store(b + at, f64x2.relaxed_madd(sines, first, f64x2.mul(cosines, second)))
  }
}

export function adamStep(weights: usize, slopes: usize, means: usize, squares: usize, length: usize, rate: f64): void {
  for (let at: usize = 0; at < length << 3; at += 16) {
    const slope = v128.load(slopes + at)
    let mean = v128.load(means + at)
    let square = v128.load(squares + at)
    mean = f64x2.relaxed_madd(f64x2.sub(slope, mean), f64x2.splat(0.1), mean)
    square = f64x2.relaxed_madd(f64x2.sub(f64x2.mul(slope, slope), square), f64x2.splat(0.001), square)
    v128.store(means + at, mean)
    v128.store(squares + at, square)
    const step = f64x2.div(mean, f64x2.sqrt(f64x2.add(square, f64x2.splat(1e-12))))
    v128.store(weights + at, f64x2.relaxed_nmadd(step, f64x2.splat(rate), v128.load(weights + at)))
  }
}
