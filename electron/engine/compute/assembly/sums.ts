// Cross-products, as the lower triangle of the products between slots, row after row.
import { Floats, Integers } from './indexed'
import { addScaled } from './vectors'

function placeOf(a: usize, b: usize): usize {
  return ((max(a, b) * (max(a, b) + 1)) >> 1) + min(a, b)
}

/** total += block, once the target has become target + move·ones. */
export function addBlockSums(
  total: Floats,
  block: Floats,
  rowStarts: Integers,
  count: usize,
  target: usize,
  ones: usize,
  move: f64,
): void {
  addScaled(total.address, block.address, 1, rowStarts[count])
  for (let slot: usize = 0; slot < count; slot++)
    total[rowStarts[max(target, slot)] + min(target, slot)] +=
      move * block[rowStarts[max(ones, slot)] + min(ones, slot)]
  total[placeOf(target, target)] += move * (block[placeOf(target, ones)] + move * block[placeOf(ones, ones)])
}

/** Fills the lower triangle of `out`. `own` and `presence` give each term's slots; `companionRow` is scratch. */
export function standardiseSums(
  out: usize,
  stride: usize,
  size: usize,
  factor: f64,
  sums: Floats,
  own: Integers,
  presence: Integers,
  moves: Floats,
  scales: Floats,
  companionRow: Floats,
): void {
  for (let a: usize = 0; a < size; a++) {
    if (!a || presence[a] != presence[a - 1])
      for (let b: usize = 0; b < size; b++) companionRow[b] = sums[placeOf(presence[a], own[b])]
    const row = changetype<Floats>(out + a * stride)
    const move = moves[a]
    const scale = scales[a] * factor
    let withCompanion: f64 = 0
    for (let b: usize = 0; b <= a; b++) {
      if (!b || presence[b] != presence[b - 1])
        withCompanion = sums[placeOf(own[a], presence[b])] + move * sums[placeOf(presence[a], presence[b])]
      row[b] = (sums[placeOf(own[a], own[b])] + move * companionRow[b] + moves[b] * withCompanion) * scale * scales[b]
    }
  }
}
