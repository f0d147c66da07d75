const DIGIT_BITS = 8
const DIGIT_MASK = (1 << DIGIT_BITS) - 1

/**
 * The positions of `values` from the smallest value to the largest; there must be no NaN. A radix sort on the floats'
 * bits: about ten times faster than sorting positions with a comparison function.
 */
export function sortedOrder(values: Float64Array): Int32Array {
  const count = values.length
  const words = new Int32Array(values.buffer, values.byteOffset, 2 * count)
  let [order, nextOrder] = [new Int32Array(count), new Int32Array(count)]
  let [keys, nextKeys] = [new Int32Array(count), new Int32Array(count)]
  for (let i = 0; i < count; i++) order[i] = i
  const starts = new Int32Array(DIGIT_MASK + 2)
  for (const half of [0, 1]) {
    // With a negative number's bits inverted, and a positive one's sign bit, bits sort as the numbers do.
    for (let i = 0; i < count; i++)
      keys[i] = words[2 * order[i] + half] ^ ((words[2 * order[i] + 1] >> 31) | (half << 31))
    for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
      starts.fill(0)
      for (let i = 0; i < count; i++) starts[((keys[i] >>> shift) & DIGIT_MASK) + 1]++
      if (starts.includes(count)) continue
      for (let digit = 0; digit < DIGIT_MASK; digit++) starts[digit + 1] += starts[digit]
      for (let i = 0; i < count; i++) {
        const to = starts[(keys[i] >>> shift) & DIGIT_MASK]++
        nextOrder[to] = order[i]
        nextKeys[to] = keys[i]
      }
      ;[order, nextOrder, keys, nextKeys] = [nextOrder, order, nextKeys, keys]
    }
  }
  return order
}

/** R's default quantile (type 7) of values that are already sorted. */
export function quantile(sorted: Float64Array, share: number): number {
  const position = (sorted.length - 1) * share
  const below = Math.floor(position)
  return sorted[below] + (position - below) * (sorted[Math.ceil(position)] - sorted[below])
}
