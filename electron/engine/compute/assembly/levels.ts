// Categories, kept as the slot of each row's level: `width` slots for a row, and then the next row's.
import { Floats, Integers } from './indexed'
import { total } from './vectors'

export function addLevelEffects(out: Floats, slots: usize, width: usize, rows: usize, effects: Floats): void {
  for (let i: usize = 0; i < rows; i++) {
    let even = out[i]
    let odd: f64 = 0
    const end = slots + (width << 2)
    for (; slots + 8 <= end; slots += 8) {
      even += effects[load<u32>(slots)]
      odd += effects[load<u32>(slots, 4)]
    }
    if (slots < end) even += effects[load<u32>(slots)]
    slots = end
    out[i] = even + odd
  }
}

export function addLevelTotals(totals: Floats, slots: usize, width: usize, rows: usize, values: Floats): void {
  for (let i: usize = 0; i < rows; i++) {
    const value = values[i]
    for (const end = slots + (width << 2); slots < end; slots += 4) totals[load<u32>(slots)] += value
  }
}

/** `panel` is weighed by the roots in its row `count − 2`. `scratch` holds `count` values. */
export function addLevelSums(
  sums: usize,
  rowStarts: Integers,
  panel: usize,
  stride: usize,
  count: usize,
  slots: usize,
  width: usize,
  rows: usize,
  tabled: Integers,
  scratch: usize,
): void {
  const pairs = (count & ~1) << 3
  for (let i: usize = 0; i < rows; i++, panel += 8, slots += width << 2) {
    const root = load<f64>(panel + (count - 2) * stride)
    const weight = root * root
    for (let j: usize = 0; j < count; j += 2) {
      const pair = v128.load64_lane(panel + min(j + 1, count - 1) * stride, v128.load64_zero(panel + j * stride), 1)
      v128.store(scratch + (j << 3), f64x2.mul(pair, f64x2.splat(root)))
    }
    for (let c: usize = 0; c < width; c++) {
      const row = sums + (rowStarts[load<u32>(slots + (c << 2))] << 3)
      for (let at: usize = 0; at < pairs; at += 16)
        v128.store(row + at, f64x2.add(v128.load(row + at), v128.load(scratch + at)))
      if (count & 1) store<f64>(row + pairs, load<f64>(row + pairs) + load<f64>(scratch + pairs))
      for (let other = slots, end = slots + (tabled[c] << 2); other < end; other += 4) {
        const cell = row + (load<u32>(other) << 3)
        store<f64>(cell, load<f64>(cell) + weight)
      }
    }
  }
}

export function addUntabled(
  out: Floats,
  effects: Floats,
  slots: usize,
  width: usize,
  rows: usize,
  weights: Floats,
  own: usize,
  firstOther: usize,
  factor: f64,
): void {
  for (let i: usize = 0; i < rows; i++, slots += width << 2) {
    let others: f64 = 0
    for (let c = firstOther; c < width; c++) if (c != own) others += effects[load<u32>(slots + (c << 2))]
    out[load<u32>(slots + (own << 2))] += factor * weights[i] * others
  }
}

/** Writes Σ share·effect to `results`, and then how fast that falls as `shift` rises. `length` is even. */
export function shrinkLevels(
  effects: usize,
  pulls: usize,
  shares: usize,
  sds: usize,
  length: usize,
  l1: f64,
  l2: f64,
  shift: f64,
  results: Floats,
): void {
  const zero = f64x2.splat(0)
  let mean = zero
  let slope = zero
  for (let at: usize = 0; at < length << 3; at += 16) {
    const share = v128.load(shares + at)
    const sd = v128.load(sds + at)
    const pull = f64x2.relaxed_nmadd(share, f64x2.splat(shift), v128.load(pulls + at))
    const bar = f64x2.mul(sd, f64x2.splat(l1))
    const excess = f64x2.sub(pull, f64x2.pmin(f64x2.pmax(pull, f64x2.neg(bar)), bar))
    const curvature = f64x2.relaxed_madd(f64x2.mul(sd, sd), f64x2.splat(l2), share)
    const isFree = v128.and(f64x2.gt(sd, zero), f64x2.gt(f64x2.abs(pull), bar))
    const inverse = v128.and(f64x2.div(f64x2.splat(1), curvature), isFree)
    const effect = f64x2.mul(excess, inverse)
    v128.store(effects + at, effect)
    mean = f64x2.relaxed_madd(share, effect, mean)
    slope = f64x2.relaxed_madd(f64x2.mul(share, share), inverse, slope)
  }
  results[0] = total(mean)
  results[1] = total(slope)
}
