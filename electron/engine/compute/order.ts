/** Up to this many positions, insertion is quicker than counting digits. */
const SHORT_RUN = 48

function sortByInsertion(order: Int32Array, keys: Int32Array, from: number, to: number): void {
  for (let i = from + 1; i < to; i++) {
    const key = keys[i]
    const position = order[i]
    let at = i
    for (; at > from && keys[at - 1] >>> 0 > key >>> 0; at--) {
      keys[at] = keys[at - 1]
      order[at] = order[at - 1]
    }
    keys[at] = key
    order[at] = position
  }
}

/** Sorts `order` by its `keys`, as unsigned numbers. Both change in place, and equal keys keep their order. */
function sortByDigits(order: Int32Array, keys: Int32Array): void {
  const count = order.length
  const bits = count > 4096 ? 11 : 8
  const mask = (1 << bits) - 1
  const starts = new Int32Array(mask + 2)
  let [from, fromKeys]: Int32Array[] = [order, keys]
  let [next, nextKeys]: Int32Array[] = [new Int32Array(count), new Int32Array(count)]
  for (let shift = 0; shift < 32; shift += bits) {
    starts.fill(0)
    for (let i = 0; i < count; i++) starts[((fromKeys[i] >>> shift) & mask) + 1]++
    if (starts.includes(count)) continue
    for (let digit = 0; digit < mask; digit++) starts[digit + 1] += starts[digit]
    for (let i = 0; i < count; i++) {
      const to = starts[(fromKeys[i] >>> shift) & mask]++
      next[to] = from[i]
      nextKeys[to] = fromKeys[i]
    }
    ;[from, next, fromKeys, nextKeys] = [next, from, nextKeys, fromKeys]
  }
  order.set(from)
  keys.set(fromKeys)
}

/**
 * The positions of `values` from the smallest value to the largest; there must be no NaN. A radix sort on the floats'
 * bits: over ten times faster than sorting positions with a comparison function. Their upper halves nearly always
 * decide, so the lower ones only settle ties.
 */
export function sortedOrder(values: Float64Array): Int32Array {
  const count = values.length
  const words = new Int32Array(values.buffer, values.byteOffset, 2 * count)
  const [order, keys] = [new Int32Array(count), new Int32Array(count)]
  for (let i = 0; i < count; i++) {
    order[i] = i
    // With a negative number's bits inverted, and a positive one's sign bit, bits sort as the numbers do.
    keys[i] = words[2 * i + 1] ^ ((words[2 * i + 1] >> 31) | (1 << 31))
  }
  sortByDigits(order, keys)
  for (let from = 0, to = 1; from < count; from = to++) {
    while (to < count && keys[to] === keys[from]) to++
    if (to - from === 1) continue
    const inversion = ~(keys[from] >> 31)
    for (let i = from; i < to; i++) keys[i] = words[2 * order[i]] ^ inversion
    if (to - from <= SHORT_RUN) sortByInsertion(order, keys, from, to)
    else sortByDigits(order.subarray(from, to), keys.subarray(from, to))
  }
  return order
}

/** R's default quantile (type 7) of values that are already sorted. */
export function quantile(sorted: Float64Array, share: number): number {
  const position = (sorted.length - 1) * share
  const below = Math.floor(position)
  return sorted[below] + (position - below) * (sorted[Math.ceil(position)] - sorted[below])
}
