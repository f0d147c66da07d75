// Values that stand for a group, a series or a moment.
import { sortedOrder } from './order'

/** Each row's rank among the different values, and how many rows have each. */
export interface Keys {
  keyOf: Int32Array
  sizes: Int32Array
}

/** There must be no NaN. */
export function keysOf(values: Float64Array): Keys {
  const [order, keyOf, sizes] = [sortedOrder(values), new Int32Array(values.length), new Int32Array(values.length)]
  let key = -1
  for (let i = 0; i < order.length; i++) {
    if (!i || values[order[i]] !== values[order[i - 1]]) key++
    keyOf[order[i]] = key
    sizes[key]++
  }
  return { keyOf, sizes: sizes.slice(0, key + 1) }
}

/** How many pairs of rows share a key. */
export function pairsIn({ sizes }: Keys): number {
  return sizes.reduce((pairs, size) => pairs + (size * (size - 1)) / 2, 0)
}

/** The chance that two rows share a key. */
export function chanceOfSharing(keys: Keys): number {
  const rows = keys.keyOf.length
  return (2 * pairsIn(keys)) / (rows * (rows - 1))
}

const cell = new Float64Array(1)
const words = new Int32Array(cell.buffer)

function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b)
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35)
  return twice ^ (twice >>> 16)
}

/**
 * Adds a column's 44-bit hashes to each row's signature, or with a `sign` of −1 takes them back out. Rows that agree on
 * all the columns added, blanks included, have one signature. Sums of up to 512 columns are exact.
 */
export function addToSignatures(signatures: Float64Array, values: Float64Array, salt: number, sign = 1): Float64Array {
  for (let i = 0; i < values.length; i++) {
    // One NaN, and one zero, whatever their bits.
    cell[0] = Number.isNaN(values[i]) ? Infinity : values[i] + 0
    const low = scramble(words[0] ^ scramble(words[1] + Math.imul(salt + 1, 0x9e3779b9)))
    signatures[i] += sign * ((low >>> 0) * 4096 + (scramble(low ^ words[1]) & 4095))
  }
  return signatures
}

export function signaturesOf(rows: number, columns: Iterable<Float64Array>): Float64Array {
  const signatures = new Float64Array(rows)
  let salt = 0
  for (const values of columns) addToSignatures(signatures, values, salt++)
  return signatures
}

/** The sum of the rows' values under each key. */
export function totalsBy({ keyOf, sizes }: Keys, values: Float64Array): Float64Array {
  const totals = new Float64Array(sizes.length)
  for (let i = 0; i < values.length; i++) totals[keyOf[i]] += values[i]
  return totals
}
