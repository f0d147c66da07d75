// Each of these works on pairs, and so may write one value past an odd length: the workspace leaves room for it.

// Constants stand in memory: V8 builds a SIMD literal anew at each use, which takes longer than loading it.
const LIMITS = memory.data<f64>([-300, 300])
/** log₂e; a number whose addition rounds to a whole one, which is then in the low bits; −ln 2, in two parts. */
const REDUCTION = memory.data<f64>([1.4426950408889634, 6755399441055744, -0.6931471803691238, -1.9082149292705877e-10])
/** 1/k! */
// prettier-ignore
const TAYLOR = memory.data<f64>([
  1, 1, 1.0 / 2, 1.0 / 6, 1.0 / 24, 1.0 / 120, 1.0 / 720, 1.0 / 5040, 1.0 / 40320, 1.0 / 362880, 1.0 / 3628800, 1.0 / 39916800,
])

export function entry(table: usize, index: usize): v128 {
  return v128.load64_splat(table + (index << 3))
}

function horner(sum: v128, x: v128, power: usize): v128 {
  return f64x2.relaxed_madd(sum, x, entry(TAYLOR, power))
}

/** 2ᵏ·eʳ with |r| ≤ ln(2)/2, and eʳ by Taylor's series, to 1e-14. Beyond ±300 it stays level, far from underflow. */
function exp(power: v128): v128 {
  const x = f64x2.pmin(f64x2.pmax(power, entry(LIMITS, 0)), entry(LIMITS, 1))
  const shifted = f64x2.relaxed_madd(x, entry(REDUCTION, 0), entry(REDUCTION, 1))
  const k = f64x2.sub(shifted, entry(REDUCTION, 1))
  const r = f64x2.relaxed_madd(k, entry(REDUCTION, 3), f64x2.relaxed_madd(k, entry(REDUCTION, 2), x))
  const square = f64x2.mul(r, r)
  let even = horner(entry(TAYLOR, 10), square, 8)
  let odd = horner(entry(TAYLOR, 11), square, 9)
  even = horner(horner(horner(horner(even, square, 6), square, 4), square, 2), square, 0)
  odd = horner(horner(horner(horner(odd, square, 7), square, 5), square, 3), square, 1)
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

export function multiply(out: usize, a: usize, b: usize, length: usize): void {
  for (let at: usize = 0; at < length << 3; at += 16)
    v128.store(out + at, f64x2.mul(v128.load(a + at), v128.load(b + at)))
}
