import { entry, exponentiate } from './elementwise'
import { total } from './vectors'

/** So many factors between 1 and 2 cannot overflow, and then one logarithm serves them all. In bytes. */
const RUN: usize = 4096

/** The smallest weight, and 1. */
const BOUNDS = memory.data<f64>([1e-15, 1])

export function logisticErrors(
  errors: usize,
  weights: usize,
  scores: usize,
  target: usize,
  length: usize,
  intercept: f64,
  cap: f64,
): f64 {
  const one = entry(BOUNDS, 1)
  const end = length << 3
  // An odd row's partner adds nothing to the loss.
  if (length & 1) {
    store<f64>(scores + end, -1000 - intercept)
    store<f64>(target + end, 0)
  }
  let linear = f64x2.splat(0)
  let logs: f64 = 0
  for (let start: usize = 0; start < end; start += RUN) {
    const stop = min(start + RUN, end)
    // The odds first: in one loop with the rest, each step would wait for the one before.
    for (let at = start; at < stop; at += 16)
      v128.store(weights + at, f64x2.abs(f64x2.add(v128.load(scores + at), f64x2.splat(intercept))))
    exponentiate(weights + start, (stop - start) >> 3, 0, -1)
    let product = one
    for (let at = start; at < stop; at += 16) {
      const logOdds = f64x2.add(v128.load(scores + at), f64x2.splat(intercept))
      const outcome = v128.load(target + at)
      const odds = v128.load(weights + at)
      const likelier = f64x2.div(one, f64x2.add(one, odds))
      const rarer = f64x2.mul(odds, likelier)
      const probability = v128.bitselect(likelier, rarer, f64x2.gt(logOdds, f64x2.splat(0)))
      v128.store(errors + at, f64x2.sub(outcome, probability))
      v128.store(weights + at, f64x2.pmax(f64x2.mul(likelier, rarer), entry(BOUNDS, 0)))
      product = f64x2.relaxed_madd(product, odds, product)
      const against = f64x2.relaxed_nmadd(outcome, logOdds, f64x2.pmax(logOdds, f64x2.splat(0)))
      linear = f64x2.add(linear, f64x2.pmin(against, f64x2.splat(cap)))
    }
    logs += Math.log(f64x2.extract_lane(product, 0) * f64x2.extract_lane(product, 1))
  }
  return logs + total(linear)
}

export function weighRows(
  out: usize,
  outStride: usize,
  rows: usize,
  stride: usize,
  count: usize,
  weights: usize,
  length: usize,
): void {
  const roots = out + count * outStride
  const end = length << 3
  for (let at: usize = 0; at < end; at += 16) v128.store(roots + at, f64x2.sqrt(v128.load(weights + at)))
  for (; out < roots; out += outStride, rows += stride)
    for (let at: usize = 0; at < end; at += 16)
      v128.store(out + at, f64x2.mul(v128.load(roots + at), v128.load(rows + at)))
}

export function distance(a: usize, b: usize, length: usize): f64 {
  let sum = f64x2.splat(0)
  const end = (length & ~1) << 3
  for (let at: usize = 0; at < end; at += 16)
    sum = f64x2.add(sum, f64x2.abs(f64x2.sub(v128.load(a + at), v128.load(b + at))))
  return total(sum) + (length & 1 ? abs(load<f64>(a + end) - load<f64>(b + end)) : 0)
}
