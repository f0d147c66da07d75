// Each row's leaf is a byte, and so is its bin of a feature, so a split moves sixteen rows at a time.
import { Integers } from './indexed'

const EVERY_LEAF: u32 = 255
/** So many rows go through all the trees together, and stay in the cache. */
const BAND: usize = 2048

/**
 * `rule` is three bytes: a leaf, a first bin and a span. The leaf's rows outside that run of bins go to leaf `count`;
 * or every leaf's do, to the leaf that is `count` further on. Gives the new count of leaves.
 */
export function splitLeaves(leaves: usize, bins: usize, length: usize, rule: u32, count: u32): u32 {
  const leaf = rule >> 16
  const first = i8x16.splat(<i8>(rule >> 8))
  const span = i8x16.splat(<i8>rule)
  if (leaf == EVERY_LEAF) {
    const step = i8x16.splat(<i8>count)
    for (let at: usize = 0; at < length; at += 16) {
      const stays = i8x16.le_u(i8x16.sub(v128.load(bins + at), first), span)
      v128.store(leaves + at, i8x16.add(v128.load(leaves + at), v128.andnot(step, stays)))
    }
    return count << 1
  }
  const wanted = i8x16.splat(<i8>leaf)
  const step = i8x16.splat(<i8>(count - leaf))
  for (let at: usize = 0; at < length; at += 16) {
    const stays = i8x16.le_u(i8x16.sub(v128.load(bins + at), first), span)
    const own = v128.load(leaves + at)
    v128.store(leaves + at, i8x16.add(own, v128.and(v128.andnot(step, stays), i8x16.eq(own, wanted))))
  }
  return count + 1
}

/** sums[2 · byte] += the row's residual, and sums[2 · byte + 1] += its curvature. */
export function sumByByte(sums: usize, bytes: usize, residuals: usize, curvatures: usize, length: usize): void {
  for (let row: usize = 0; row < length; row++) {
    const at = sums + ((<usize>load<u8>(bytes + row)) << 4)
    const pair = v128.load64_lane(curvatures + (row << 3), v128.load64_zero(residuals + (row << 3)), 1)
    v128.store(at, f64x2.add(v128.load(at), pair))
  }
}

function addTwo(scores: usize, values: usize, bytes: u32): void {
  const pair = v128.load64_lane(
    values + (((bytes >> 8) & 255) << 3),
    v128.load64_zero(values + ((bytes & 255) << 3)),
    1,
  )
  v128.store(scores, f64x2.add(v128.load(scores), pair))
}

/** scores[row] += values[the row's byte], up to the next multiple of four rows. */
export function addByByte(scores: usize, bytes: usize, values: usize, length: usize): void {
  for (const end = bytes + length; bytes < end; bytes += 4, scores += 32) {
    const four = load<u32>(bytes)
    addTwo(scores, values, four)
    addTwo(scores + 16, values, four >> 16)
  }
}

/** Adds some trees to `scores`. `splits` has a feature and a rule for each, and `leaves` is scratch. */
export function addTrees(
  scores: usize,
  bins: usize,
  stride: usize,
  length: usize,
  sizes: Integers,
  treeCount: usize,
  splits: Integers,
  values: usize,
  leaves: usize,
): void {
  for (let first: usize = 0; first < length; first += BAND) {
    const rows = min(BAND, length - first)
    let split: usize = 0
    let value = values
    for (let tree: usize = 0; tree < treeCount; tree++) {
      for (let at: usize = 0; at < rows; at += 16) v128.store(leaves + at, i8x16.splat(0))
      let count: u32 = 1
      for (const end = split + 2 * sizes[tree]; split < end; split += 2)
        count = splitLeaves(leaves, bins + splits[split] * stride + first, rows, splits[split + 1], count)
      addByByte(scores + (first << 3), leaves, value, rows)
      value += count << 3
    }
  }
}

/**
 * Adds to each row of `out` its leaf's row of `table`, for every tree. Both rows are `width` bytes of float32. Four
 * trees are added at a time, so `leaves` is scratch for four strides.
 */
export function addTreeShares(
  out: usize,
  width: usize,
  bins: usize,
  stride: usize,
  length: usize,
  sizes: Integers,
  treeCount: usize,
  splits: Integers,
  table: usize,
  leaves: usize,
): void {
  let split: usize = 0
  for (let tree: usize = 0; tree < treeCount;) {
    const trees: usize = treeCount - tree < 4 ? 1 : 4
    let starts = i32x4.splat(0)
    for (let own = leaves; own < leaves + trees * stride; own += stride, tree++) {
      for (let at: usize = 0; at < length; at += 16) v128.store(own + at, i8x16.splat(0))
      let count: u32 = 1
      for (const end = split + 2 * sizes[tree]; split < end; split += 2)
        count = splitLeaves(own, bins + splits[split] * stride, length, splits[split + 1], count)
      starts = i32x4.shuffle(starts, i32x4.splat(<i32>table), 1, 2, 3, 4)
      table += count * width
    }
    if (trees == 4) addFourLeaves(out, width, leaves, stride, length, starts)
    else addLeaves(out, width, leaves, length, <usize>i32x4.extract_lane(starts, 3))
  }
}

function addLeaves(out: usize, width: usize, leaves: usize, length: usize, table: usize): void {
  for (const end = leaves + length; leaves < end; leaves++, out += width) {
    const own = table + load<u8>(leaves) * width
    for (let at: usize = 0; at < width; at += 16)
      v128.store(out + at, f32x4.add(v128.load(out + at), v128.load(own + at)))
  }
}

function addFourLeaves(out: usize, width: usize, leaves: usize, stride: usize, length: usize, tables: v128): void {
  for (const end = leaves + length; leaves < end; leaves++, out += width) {
    const a = <usize>i32x4.extract_lane(tables, 0) + load<u8>(leaves) * width
    const b = <usize>i32x4.extract_lane(tables, 1) + load<u8>(leaves + stride) * width
    const c = <usize>i32x4.extract_lane(tables, 2) + load<u8>(leaves + 2 * stride) * width
    const d = <usize>i32x4.extract_lane(tables, 3) + load<u8>(leaves + 3 * stride) * width
    for (let at: usize = 0; at < width; at += 16) {
      const first = f32x4.add(v128.load(a + at), v128.load(b + at))
      const second = f32x4.add(v128.load(c + at), v128.load(d + at))
      v128.store(out + at, f32x4.add(v128.load(out + at), f32x4.add(first, second)))
    }
  }
}
