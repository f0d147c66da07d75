// Histograms of binned features, four features to a group. A group has a slot for each bin: the four features' sums of
// residuals and of curvatures, in pairs of float32. A slot holds the rows that stay when a split cuts at its bin.
import { Integers } from './indexed'

const SLOT: usize = 32
/** A group is int32s: four addresses of bins, four masks that are 0 where bins have no order, and two more. */
const GROUP: usize = 48
const MASKS: usize = 16
const SLOTS: usize = 32
/** One slot in so many is tried as a split. */
const SKIP: usize = 36
/** Adding this and taking it away leaves a multiple of 2⁻¹⁶, so a change of units hardly ever decides a tie. */
const ROUNDER: f64 = 103079215104

/** Lists the rows of a leaf that are in the bag, and says how many. `length` is a multiple of 64. */
export function listLeaf(list: Integers, leaves: usize, bag: usize, length: usize, leaf: i32): usize {
  const wanted = i8x16.splat(<i8>leaf)
  let count: usize = 0
  for (let first: usize = 0; first < length; first += 64) {
    const at = leaves + first
    let found =
      (<u64>i8x16.bitmask(i8x16.eq(v128.load(at), wanted))) |
      ((<u64>i8x16.bitmask(i8x16.eq(v128.load(at, 16), wanted))) << 16) |
      ((<u64>i8x16.bitmask(i8x16.eq(v128.load(at, 32), wanted))) << 32) |
      ((<u64>i8x16.bitmask(i8x16.eq(v128.load(at, 48), wanted))) << 48)
    for (found &= load<u64>(bag + (first >> 3)); found; found &= found - 1) list[count++] = <u32>first + <u32>ctz(found)
  }
  return count
}

/** Each row's residual and curvature, scaled, as a pair of float32. Residuals are rounded: see `ROUNDER`. */
export function pairUp(pairs: usize, residuals: usize, curvatures: usize, length: usize, a: f64, b: f64): void {
  for (let at: usize = 0; at < length << 3; at += 16) {
    const shifted = f64x2.add(f64x2.mul(v128.load(residuals + at), f64x2.splat(a)), f64x2.splat(ROUNDER))
    const first = f32x4.demote_f64x2_zero(f64x2.sub(shifted, f64x2.splat(ROUNDER)))
    const second = f32x4.demote_f64x2_zero(f64x2.mul(v128.load(curvatures + at), f64x2.splat(b)))
    v128.store(pairs + at, v128.shuffle<f32>(first, second, 0, 4, 1, 5))
  }
}

function addPair(address: usize, pair: v128, offset: usize): void {
  v128.store64_lane(address + offset, f32x4.add(v128.load64_zero(address + offset), pair), 0)
}

function fillGroup(out: usize, group: usize, list: usize, count: usize, pairs: usize): void {
  const end = out + load<u32>(group, SLOTS) * SLOT
  for (let at = out; at < end; at += SLOT) {
    v128.store(at, f32x4.splat(0))
    v128.store(at, f32x4.splat(0), 16)
  }
  const a = load<usize>(group)
  const b = load<usize>(group, 4)
  const c = load<usize>(group, 8)
  const d = load<usize>(group, 12)
  for (const last = list + (count << 2); list < last; list += 4) {
    const row = load<usize>(list)
    const pair = v128.load64_zero(pairs + (row << 3))
    addPair(out + <usize>load<u8>(a + row) * SLOT, pair, 0)
    addPair(out + <usize>load<u8>(b + row) * SLOT, pair, 8)
    addPair(out + <usize>load<u8>(c + row) * SLOT, pair, 16)
    addPair(out + <usize>load<u8>(d + row) * SLOT, pair, 24)
  }
}

/** Makes the histogram of the listed rows, and takes it from that of their `parent`, if given, to leave the sibling's. */
export function fillHistogram(
  out: usize,
  parent: usize,
  groups: usize,
  groupCount: usize,
  list: usize,
  count: usize,
  pairs: usize,
): void {
  for (let group = groups; group < groups + groupCount * GROUP; group += GROUP) {
    fillGroup(out, group, list, count, pairs)
    const masks = v128.load(group, MASKS)
    const firstMask = v128.shuffle<f32>(masks, masks, 0, 0, 1, 1)
    const secondMask = v128.shuffle<f32>(masks, masks, 2, 2, 3, 3)
    let first = f32x4.splat(0)
    let second = first
    for (const end = out + load<u32>(group, SLOTS) * SLOT; out < end; out += SLOT) {
      first = f32x4.add(v128.and(first, firstMask), v128.load(out))
      second = f32x4.add(v128.and(second, secondMask), v128.load(out, 16))
      v128.store(out, first)
      v128.store(out, second, 16)
      if (!parent) continue
      v128.store(parent, f32x4.sub(v128.load(parent), first))
      v128.store(parent, f32x4.sub(v128.load(parent, 16), second), 16)
      parent += SLOT
    }
  }
}

/**
 * The split that gains most over some leaves together, each given as its histogram's address and its two totals.
 * `found` gets the feature's place among the groups, and the bin. Where a side has less curvature than `least`, that
 * leaf gains nothing.
 */
export function findSplit(
  found: Integers,
  leaves: usize,
  leafCount: usize,
  groups: usize,
  groupCount: usize,
  ridge: f32,
  least: f32,
  seed: u32,
): f32 {
  const lastLeaf = leaves + (leafCount << 4)
  for (let leaf = leaves; leaf < lastLeaf; leaf += 16)
    store<f32>(leaf, (load<f32>(leaf, 4) * load<f32>(leaf, 4)) / (load<f32>(leaf, 8) + ridge), 12)
  const ridges = f32x4.splat(ridge)
  const floor = f32x4.splat(least)
  let best = f32x4.splat(0)
  let places = i32x4.splat(0)
  let start: usize = 0
  for (let index: usize = 0; index < groupCount; index++) {
    const slots = load<u32>(groups + index * GROUP, SLOTS)
    const skip = load<u32>(groups + index * GROUP, SKIP)
    seed = seed * 1664525 + 1013904223
    for (let slot = ((seed >> 16) * skip) >> 16; slot < slots; slot += skip) {
      let gain = f32x4.splat(0)
      for (let leaf = leaves; leaf < lastLeaf; leaf += 16) {
        const at = load<usize>(leaf) + start + slot * SLOT
        const sum = v128.shuffle<f32>(v128.load(at), v128.load(at, 16), 0, 2, 4, 6)
        const weight = v128.shuffle<f32>(v128.load(at), v128.load(at, 16), 1, 3, 5, 7)
        const otherSum = f32x4.sub(v128.load32_splat(leaf, 4), sum)
        const otherWeight = f32x4.sub(v128.load32_splat(leaf, 8), weight)
        const divisor = f32x4.add(weight, ridges)
        const otherDivisor = f32x4.add(otherWeight, ridges)
        const both = f32x4.div(
          f32x4.add(f32x4.mul(f32x4.mul(sum, sum), otherDivisor), f32x4.mul(f32x4.mul(otherSum, otherSum), divisor)),
          f32x4.mul(divisor, otherDivisor),
        )
        const isAllowed = f32x4.ge(f32x4.pmin(weight, otherWeight), floor)
        gain = f32x4.add(gain, v128.and(f32x4.sub(both, v128.load32_splat(leaf, 12)), isAllowed))
      }
      places = v128.bitselect(i32x4.splat(<i32>((index << 8) | slot)), places, f32x4.gt(gain, best))
      best = f32x4.pmax(best, gain)
    }
    start += slots * SLOT
  }
  v128.store(found.address, best)
  v128.store(found.address, places, 16)
  let lane: usize = 0
  for (let other: usize = 1; other < 4; other++) if (found[other] > found[lane]) lane = other
  const gain = reinterpret<f32>(found[lane])
  const place = found[4 + lane]
  found[0] = ((place >> 8) << 2) | (<u32>lane)
  found[1] = place & 255
  return gain
}
