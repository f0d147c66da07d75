import { Floats, Integers } from './indexed'

/** The first position at or after `from` whose value is above `bar`; or else the length. */
function nextAbove(values: Floats, from: usize, length: usize, bar: f64): usize {
  const bars = f64x2.splat(bar)
  for (; from + 4 <= length; from += 4) {
    const at = values.address + (from << 3)
    if (v128.any_true(f64x2.gt(f64x2.pmax(v128.load(at), v128.load(at, 16)), bars))) break
  }
  while (from < length && values[from] <= bar) from++
  return from
}

export function findNearest(
  rows: Integers,
  best: Floats,
  count: usize,
  nearness: Floats,
  length: usize,
  tie: f64,
): void {
  const last = count - 1
  for (let row: usize = 0; row < length;) {
    const value = nearness[row]
    let place = min(row, last)
    for (; place > 0 && value > best[place - 1]; place--) {
      best[place] = best[place - 1]
      rows[place] = rows[place - 1]
    }
    best[place] = value + tie
    rows[place] = <u32>row
    if (++row > last) row = inline.always(nextAbove(nearness, row, length, best[last]))
  }
}
