import { exp } from './elementwise'
import { total } from './vectors'

/** So many factors between 1 and 2 cannot overflow, and then one logarithm serves them all. In bytes. */
const RUN: usize = 4096

/** 1 in each lane that is within the vector, and otherwise 0, as bits. */
function within(at: usize, end: usize): v128 {
  return at + 8 < end ? i64x2.splat(-1) : i64x2(-1, 0)
}

export function logisticErrors(
  errors: usize,
  weights: usize,
  scores: usize,
  target: usize,
  length: usize,
  intercept: f64,
  cap: f64,
): f64 {
  const one = f64x2.splat(1)
  const end = length << 3
  let linear = f64x2.splat(0)
  let logs: f64 = 0
  for (let start: usize = 0; start < end; start += RUN) {
    let product = one
    for (let at = start, stop = min(start + RUN, end); at < stop; at += 16) {
      const mask = within(at, end)
      const logOdds = v128.and(f64x2.add(v128.load(scores + at), f64x2.splat(intercept)), mask)
      const outcome = v128.and(v128.load(target + at), mask)
      const odds = inline.always(exp(f64x2.neg(f64x2.abs(logOdds))))
      const likelier = f64x2.div(one, f64x2.add(one, odds))
      const rarer = f64x2.mul(odds, likelier)
      const probability = v128.bitselect(likelier, rarer, f64x2.gt(logOdds, f64x2.splat(0)))
      v128.store(errors + at, f64x2.sub(outcome, probability))
      v128.store(weights + at, f64x2.pmax(f64x2.mul(likelier, rarer), f64x2.splat(1e-15)))
      product = f64x2.relaxed_madd(product, v128.and(odds, mask), product)
      const against = f64x2.relaxed_nmadd(outcome, logOdds, f64x2.pmax(logOdds, f64x2.splat(0)))
      linear = f64x2.add(linear, f64x2.pmin(against, f64x2.splat(cap)))
    }
    logs += Math.log(f64x2.extract_lane(product, 0) * f64x2.extract_lane(product, 1))
  }
  return logs + total(linear)
}

export function multiply(out: usize, a: usize, b: usize, length: usize): void {
  for (let at: usize = 0; at < length << 3; at += 16)
    v128.store(out + at, f64x2.mul(v128.load(a + at), v128.load(b + at)))
}

export function distance(a: usize, b: usize, length: usize): f64 {
  let sum = f64x2.splat(0)
  for (let at: usize = 0, end = length << 3; at < end; at += 16)
    sum = f64x2.add(sum, v128.and(f64x2.abs(f64x2.sub(v128.load(a + at), v128.load(b + at))), within(at, end)))
  return total(sum)
}
