export function range(from: number, to: number): number[] {
  // Many times quicker than `Array.from`.
  const values: number[] = []
  for (let value = from; value < to; value++) values.push(value)
  return values
}

export function sum(values: ArrayLike<number>): number {
  let total = 0
  for (let i = 0; i < values.length; i++) total += values[i]
  return total
}

export function largestSize(values: Float64Array, length = values.length): number {
  let largest = 0
  for (let i = 0; i < length; i++) largest = Math.max(largest, Math.abs(values[i]))
  return largest
}

export function extentOf(values: Float64Array): [least: number, most: number] {
  let [least, most] = [Infinity, -Infinity]
  for (const value of values) {
    if (value < least) least = value
    if (value > most) most = value
  }
  return [least, most]
}

/** Cuts 0 … count into at most `pieces` runs of nearly equal length. */
export function spans(count: number, pieces: number): [from: number, to: number][] {
  const total = Math.max(1, Math.min(count, Math.floor(pieces)))
  return range(0, total).map((i) => [Math.floor((i * count) / total), Math.floor(((i + 1) * count) / total)])
}

/** Arrays that reach other threads without being copied. */
export function sharedFloats(length: number): Float64Array {
  return new Float64Array(new SharedArrayBuffer(length * 8))
}

export function sharedIntegers(length: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(length * 4))
}
