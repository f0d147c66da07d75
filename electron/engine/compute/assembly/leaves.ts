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
