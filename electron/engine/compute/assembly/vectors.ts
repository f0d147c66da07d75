export function total(lanes: v128): f64 {
  return f64x2.extract_lane(lanes, 0) + f64x2.extract_lane(lanes, 1)
}

export function increase(address: usize, amount: f64): void {
  store<f64>(address, load<f64>(address) + amount)
}

/** Row `index`, or the row that `picks` names there. */
function rowAt(rows: usize, stride: usize, picks: usize, index: usize): usize {
  return rows + stride * (picks ? load<u32>(picks + (index << 2)) : index)
}

export function clear(address: usize, bytes: usize): void {
  memory.fill(address, 0, bytes)
}

export function copy(out: usize, x: usize, bytes: usize): void {
  memory.copy(out, x, bytes)
}

export function dot(a: usize, b: usize, length: usize): f64 {
  let even = f64x2.splat(0)
  let odd = even
  const end = length << 3
  let at: usize = 0
  for (; at + 32 <= end; at += 32) {
    even = f64x2.relaxed_madd(v128.load(a + at), v128.load(b + at), even)
    odd = f64x2.relaxed_madd(v128.load(a + at, 16), v128.load(b + at, 16), odd)
  }
  let sum = total(f64x2.add(even, odd))
  for (; at < end; at += 8) sum += load<f64>(a + at) * load<f64>(b + at)
  return sum
}

export function addScaled(out: usize, x: usize, scale: f64, length: usize): void {
  const scales = f64x2.splat(scale)
  const end = length << 3
  let at: usize = 0
  for (; at + 16 <= end; at += 16)
    v128.store(out + at, f64x2.relaxed_madd(v128.load(x + at), scales, v128.load(out + at)))
  if (at < end) increase(out + at, scale * load<f64>(x + at))
}

export function addRowDots(
  out: usize,
  rows: usize,
  stride: usize,
  picks: usize,
  count: usize,
  x: usize,
  length: usize,
  scale: f64,
): void {
  const end = length << 3
  let i: usize = 0
  for (; i + 4 <= count; i += 4) {
    const a = rowAt(rows, stride, picks, i)
    const b = rowAt(rows, stride, picks, i + 1)
    const c = rowAt(rows, stride, picks, i + 2)
    const d = rowAt(rows, stride, picks, i + 3)
    let sumA = f64x2.splat(0)
    let sumB = sumA
    let sumC = sumA
    let sumD = sumA
    let at: usize = 0
    for (; at + 16 <= end; at += 16) {
      const values = v128.load(x + at)
      sumA = f64x2.relaxed_madd(v128.load(a + at), values, sumA)
      sumB = f64x2.relaxed_madd(v128.load(b + at), values, sumB)
      sumC = f64x2.relaxed_madd(v128.load(c + at), values, sumC)
      sumD = f64x2.relaxed_madd(v128.load(d + at), values, sumD)
    }
    if (at < end) {
      const last = v128.load64_zero(x + at)
      sumA = f64x2.relaxed_madd(v128.load64_zero(a + at), last, sumA)
      sumB = f64x2.relaxed_madd(v128.load64_zero(b + at), last, sumB)
      sumC = f64x2.relaxed_madd(v128.load64_zero(c + at), last, sumC)
      sumD = f64x2.relaxed_madd(v128.load64_zero(d + at), last, sumD)
    }
    const to = out + (i << 3)
    increase(to, scale * total(sumA))
    increase(to + 8, scale * total(sumB))
    increase(to + 16, scale * total(sumC))
    increase(to + 24, scale * total(sumD))
  }
  for (; i < count; i++) increase(out + (i << 3), scale * dot(rowAt(rows, stride, picks, i), x, length))
}

export function addRows(
  out: usize,
  rows: usize,
  stride: usize,
  picks: usize,
  count: usize,
  weights: usize,
  length: usize,
  scale: f64,
): void {
  const end = length << 3
  let i: usize = 0
  for (; i + 4 <= count; i += 4) {
    const a = rowAt(rows, stride, picks, i)
    const b = rowAt(rows, stride, picks, i + 1)
    const c = rowAt(rows, stride, picks, i + 2)
    const d = rowAt(rows, stride, picks, i + 3)
    const from = weights + (i << 3)
    const weightA = f64x2.splat(scale * load<f64>(from))
    const weightB = f64x2.splat(scale * load<f64>(from, 8))
    const weightC = f64x2.splat(scale * load<f64>(from, 16))
    const weightD = f64x2.splat(scale * load<f64>(from, 24))
    for (let at: usize = 0; at < end; at += 16) {
      let sum = f64x2.relaxed_madd(v128.load(a + at), weightA, v128.load(out + at))
      sum = f64x2.relaxed_madd(v128.load(b + at), weightB, sum)
      sum = f64x2.relaxed_madd(v128.load(c + at), weightC, sum)
      sum = f64x2.relaxed_madd(v128.load(d + at), weightD, sum)
      // An odd length reads one value too many, which the workspace allows for, but must not write it.
      if (at + 8 < end) v128.store(out + at, sum)
      else v128.store64_lane(out + at, sum, 0)
    }
  }
  for (; i < count; i++) addScaled(out, rowAt(rows, stride, picks, i), scale * load<f64>(weights + (i << 3)), length)
}

/** As many rows as `addRows` takes in one sweep. */
const SWEEP_PICKS = memory.data(16)
const SWEEP_WEIGHTS = memory.data(32)

export function addSparseRows(
  out: usize,
  rows: usize,
  stride: usize,
  count: usize,
  weights: usize,
  length: usize,
): void {
  let held: usize = 0
  for (let i: usize = 0; i < count; i++) {
    const weight = load<f64>(weights + (i << 3))
    if (weight == 0) continue
    store<u32>(SWEEP_PICKS + (held << 2), i)
    store<f64>(SWEEP_WEIGHTS + (held << 3), weight)
    held = (held + 1) & 3
    if (!held) addRows(out, rows, stride, SWEEP_PICKS, 4, SWEEP_WEIGHTS, length, 1)
  }
  addRows(out, rows, stride, SWEEP_PICKS, held, SWEEP_WEIGHTS, length, 1)
}

export function gatherCentred(out: usize, values: usize, picks: usize, count: usize, mean: f64, factor: f64): void {
  const means = f64x2.splat(mean)
  const factors = f64x2.splat(factor)
  for (let i: usize = 0; i < count; i += 2) {
    const pair = v128.load64_lane(
      rowAt(values, 8, picks, min(i + 1, count - 1)),
      v128.load64_zero(rowAt(values, 8, picks, i)),
      1,
    )
    const centred = f64x2.mul(f64x2.sub(pair, means), factors)
    const filled = v128.and(centred, f64x2.eq(centred, centred))
    if (i + 1 < count) v128.store(out + (i << 3), filled)
    else v128.store64_lane(out + (i << 3), filled, 0)
  }
}

export function pickBeyond(picks: usize, values: usize, length: usize, limit: f64): usize {
  const limits = f64x2.splat(limit)
  let count: usize = 0
  // A bit for each of 32 values, so that the scan itself has no branch to guess.
  for (let start: usize = 0; start < length; start += 32) {
    const span = min(<usize>32, length - start)
    let bits: u32 = 0
    for (let i: usize = 0; i < span; i += 2) {
      const pair = v128.load(values + ((start + i) << 3))
      bits |= i64x2.bitmask(f64x2.gt(f64x2.abs(pair), limits)) << (<u32>i)
    }
    for (bits &= u32.MAX_VALUE >> (<u32>(32 - span)); bits; bits &= bits - 1)
      store<u32>(picks + (count++ << 2), start + ctz(bits))
  }
  return count
}
