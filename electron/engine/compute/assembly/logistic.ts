import { entry, exponentiate } from './elementwise'
import { total } from './vectors'

/** So many factors between 1 and 2 cannot overflow, and then one logarithm serves them all. In bytes. */
const RUN: usize = 4096

/** The smallest curvature, and 1. */
const BOUNDS = memory.data<f64>([1e-15, 1])
/** 2/(2k + 1) */
// prettier-ignore
const ATANH = memory.data<f64>([
  2, 2.0 / 3, 2.0 / 5, 2.0 / 7, 2.0 / 9, 2.0 / 11, 2.0 / 13, 2.0 / 15, 2.0 / 17, 2.0 / 19, 2.0 / 21, 2.0 / 23, 2.0 / 25, 2.0 / 27, 2.0 / 29,
])

/** ln(1 + x) = 2·atanh(x/(2 + x)), for x from 0 to 1. */
function log1p(x: v128): v128 {
  const ratio = f64x2.div(x, f64x2.add(x, entry(ATANH, 0)))
  const square = f64x2.mul(ratio, ratio)
  let sum = entry(ATANH, 14)
  for (let k: usize = 14; k-- > 0;) sum = f64x2.relaxed_madd(sum, square, entry(ATANH, k))
  return f64x2.mul(sum, ratio)
}

export function logisticErrors(
  errors: usize,
  curvatures: usize,
  scores: usize,
  target: usize,
  weights: usize,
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
    if (weights) store<f64>(weights + end, 0)
  }
  let linear = f64x2.splat(0)
  let logs: f64 = 0
  for (let start: usize = 0; start < end; start += RUN) {
    const stop = min(start + RUN, end)
    // The odds first: in one loop with the rest, each step would wait for the one before.
    for (let at = start; at < stop; at += 16)
      v128.store(curvatures + at, f64x2.abs(f64x2.add(v128.load(scores + at), f64x2.splat(intercept))))
    exponentiate(curvatures + start, (stop - start) >> 3, 0, -1)
    let product = one
    for (let at = start; at < stop; at += 16) {
      const logOdds = f64x2.add(v128.load(scores + at), f64x2.splat(intercept))
      const outcome = v128.load(target + at)
      const odds = v128.load(curvatures + at)
      const likelier = f64x2.div(one, f64x2.add(one, odds))
      const rarer = f64x2.mul(odds, likelier)
      let error = f64x2.sub(outcome, v128.bitselect(likelier, rarer, f64x2.gt(logOdds, f64x2.splat(0))))
      let curvature = f64x2.pmax(f64x2.mul(likelier, rarer), entry(BOUNDS, 0))
      let loss = f64x2.pmin(
        f64x2.relaxed_nmadd(outcome, logOdds, f64x2.pmax(logOdds, f64x2.splat(0))),
        f64x2.splat(cap),
      )
      if (weights) {
        const weight = v128.load(weights + at)
        error = f64x2.mul(error, weight)
        curvature = f64x2.mul(curvature, weight)
        loss = f64x2.mul(f64x2.add(loss, inline.always(log1p(odds))), weight)
      } else product = f64x2.relaxed_madd(product, odds, product)
      v128.store(errors + at, error)
      v128.store(curvatures + at, curvature)
      linear = f64x2.add(linear, loss)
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
